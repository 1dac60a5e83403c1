import type { Rect } from '../stage/viewport.ts';
import { enlargeText } from './enlarge.ts';
import { layOut, type Placed } from './layout.ts';
import { gesturesFor, type Shape } from './shape.ts';
import { isReadable } from './targets.ts';
import { SKIN, SPACE, TYPE } from './theme.ts';
import { type Child, column, text } from './widget.ts';

const WIDEST = 300;

/** A control's tooltip, led by the reason if it is disabled: above it where there is room, else beside or below it. */
export function placeTooltip({ id, widget, rect }: Placed, bounds: Rect, textScale = 1): Placed | undefined {
  const { disabled, tooltip } = widget.control ?? {};
  if (!disabled && !tooltip) return undefined;
  const bubble = column(
    {
      key: id,
      skin: { ...SKIN.dialog, radius: SPACE.m },
      padding: [SPACE.m, SPACE.l],
      gap: SPACE.s,
      maxWidth: Math.min(WIDEST, bounds.width - 2 * SPACE.s),
      motion: { enter: 'rise' },
      // The mirror has these words as the control's description.
      semantics: { role: 'none' },
    },
    [!!disabled && text(disabled, { ...TYPE.detail, color: TYPE.title.color }), tooltip],
  );
  const tree = enlargeText(column({ align: 'start' }, [bubble]), textScale, bounds.width, bounds.height - 2 * SPACE.s);
  const at = (x: number, y: number): Placed => layOut('tooltip', tree, { ...bounds, x, y }, new Map());

  const { width, height } = at(0, 0).children[0]?.rect ?? bounds;
  const clamp = (value: number, start: number, room: number): number =>
    Math.max(start + SPACE.s, Math.min(value, start + room - SPACE.s));
  const centred = clamp(rect.x + (rect.width - width) / 2, bounds.x, bounds.width - width);
  const above = rect.y - height - SPACE.m;
  const left = rect.x - width - SPACE.m;
  if (above >= bounds.y) return at(centred, clamp(above, bounds.y - SPACE.s, bounds.height + SPACE.s - height));
  if (left >= bounds.x) return at(left, clamp(rect.y, bounds.y, bounds.height - height));
  return at(centred, clamp(rect.y + rect.height + SPACE.m, bounds.y, bounds.height - height));
}

const advice = (words: string): Child => text(words, { ...TYPE.detail, color: TYPE.title.color });

function withTooltip(placed: Placed, lines: readonly Child[]): Placed {
  const tooltip = column({ gap: SPACE.xs }, lines);
  return { ...placed, widget: { control: { label: '', onPress() {}, tooltip } } };
}

/** Whether a hold would show anything: controls and pictures all have words. */
export function hasHoldTooltip({ widget: { control, semantics } }: Placed): boolean {
  return !!control || semantics?.role === 'img';
}

/** A long press never activates a control. One with no tooltip shows its full name, and how to activate it. */
export function withHoldTooltip(placed: Placed, shape: Shape): Placed {
  if (isReadable(placed)) return placed;
  const { control, semantics } = placed.widget;
  const press = gesturesFor(shape).press.toLowerCase();
  return withTooltip(placed, [
    text(control?.label ?? semantics?.label ?? '', { ...TYPE.detail, color: TYPE.body.color }),
    control && advice(`A quick ${press} ${control.move ? 'plays' : 'chooses'} it.`),
  ]);
}

/** For a control whose press was taken as hurrying a pause. */
export function withRefusalTooltip(placed: Placed): Placed {
  return withTooltip(placed, [advice('Wait a second, then press to choose this.')]);
}
