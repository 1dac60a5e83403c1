import walkIcon from 'icon:walk';
import { button } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Screen, Widget } from '../../ui/widget.ts';

/** Adds a Stand Up button to a table's screen, in a corner of the gap where the table shows. */
export function withStandUp(shape: Shape, screen: Screen, onPress: () => void): Screen {
  const standUp = button(
    shape,
    { label: 'Stand Up', icon: walkIcon, hotkey: 'W', onPress },
    { pin: { left: 0, bottom: 0 } },
  );
  const within = (widget: Widget): Widget => ({
    ...widget,
    children: widget.isTableArea ? [...(widget.children ?? []), standUp] : widget.children?.map(within),
  });
  return { ...screen, base: within(screen.base) };
}
