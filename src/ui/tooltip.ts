import type { Rect } from '../stage/viewport.ts';
import { enlargeText } from './enlarge.ts';
import { layOut, type Placed } from './layout.ts';
import { SKIN, SPACE, TYPE } from './theme.ts';
import { column, text } from './widget.ts';

const WIDEST = 300;

/** A control's tooltip, led by the reason if it is disabled: above it where there is room, else beside or below it. */
export function placeTooltip({ id, widget, rect }: Placed, frame: Rect, textScale = 1): Placed | undefined {
  const { disabled, tooltip } = widget.control ?? {};
  if (!disabled && !tooltip) return undefined;
  const bubble = column(
    {
      key: id,
      skin: { ...SKIN.dialog, radius: SPACE.m },
      padding: [SPACE.m, SPACE.l],
      gap: SPACE.s,
      maxWidth: Math.min(WIDEST, frame.width - 2 * SPACE.s),
      motion: { enter: 'rise' },
      // The mirror has these words as the control's description.
      semantics: { role: 'none' },
    },
    [!!disabled && text(disabled, { ...TYPE.detail, color: TYPE.title.color }), tooltip],
  );
  const tree = enlargeText(column({ align: 'start' }, [bubble]), textScale, frame.width, frame.height - 2 * SPACE.s);
  const at = (x: number, y: number): Placed => layOut('tooltip', tree, { ...frame, x, y }, new Map());

  const { width, height } = at(0, 0).children[0]?.rect ?? frame;
  const clamp = (value: number, start: number, room: number): number =>
    Math.max(start + SPACE.s, Math.min(value, start + room - SPACE.s));
  const centred = clamp(rect.x + (rect.width - width) / 2, frame.x, frame.width - width);
  const above = rect.y - height - SPACE.m;
  const left = rect.x - width - SPACE.m;
  if (above >= frame.y) return at(centred, clamp(above, frame.y - SPACE.s, frame.height + SPACE.s - height));
  if (left >= frame.x) return at(left, clamp(rect.y, frame.y, frame.height - height));
  return at(centred, clamp(rect.y + rect.height + SPACE.m, frame.y, frame.height - height));
}
