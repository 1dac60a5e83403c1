import walkIcon from 'icon:walk';
import { button } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen, Widget } from '../../ui/widget.ts';

/** Adds a Stand Up button to a table's screen, in a corner of the gap where the table shows. */
export function withStandUp(shape: Shape, screen: Screen, hasNotice: boolean, onPress: () => void): Screen {
  // On an upright phone a notice takes the whole width, at the top or the bottom.
  const pin = { left: 0, bottom: hasNotice && shape.form === 'tall' ? '40%' : 0 } as const;
  const standUp = button(shape, { label: 'Stand Up', icon: walkIcon, hotkey: 'W', onPress }, { pin });
  const within = (widget: Widget): Widget => ({
    ...widget,
    children: widget.isTableArea ? [...(widget.children ?? []), standUp] : widget.children?.map(within),
  });
  return { ...screen, base: within(screen.base) };
}
