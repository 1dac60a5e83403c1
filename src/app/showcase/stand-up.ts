import walkIcon from 'icon:walk';
import { button } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen, Widget } from '../../ui/widget.ts';

type Children = readonly Widget[];

function withChildren(widget: Widget, change: (parent: Widget, children: Children) => Children): Widget {
  const children = widget.children?.map((child) => withChildren(child, change));
  return children ? { ...widget, children: change(widget, children) } : widget;
}

/** Adds a Stand Up button to the menu's first page, and to the corner of a match's table, which is always free. */
export function withStandUp(shape: Shape, screen: Screen, hasNotice: boolean, onPress: () => void): Screen {
  const standUp = (props?: Widget): Widget =>
    button(shape, { label: 'Stand Up', icon: walkIcon, hotkey: 'W', onPress }, props);
  // On an upright phone a notice takes the whole width, at the top or the bottom.
  const pin = { left: 0, bottom: hasNotice && shape.form === 'tall' ? '40%' : 0 } as const;
  const isMenuHeading = (widget?: Widget): boolean => widget?.semantics?.role === 'heading' && widget.text === 'Menu';
  return {
    ...screen,
    base: withChildren(screen.base, ({ isTableArea, key }, children) =>
      isTableArea && key === 'table' ? [...children, standUp({ pin })] : children,
    ),
    dialog:
      screen.dialog &&
      withChildren(screen.dialog, (_, children) =>
        isMenuHeading(children[0]) ? children.toSpliced(1, 0, standUp()) : children,
      ),
  };
}
