// What a tooltip says when the widget's own will not do. Each gives the widget with that as its tooltip.
import type { Placed } from './layout.ts';
import { gesturesFor, type Shape } from './shape.ts';
import { isReadable } from './targets.ts';
import { SPACE, TYPE } from './theme.ts';
import { type Child, column, text } from './widget.ts';

const advice = (words: string): Child => text(words, { ...TYPE.detail, color: TYPE.title.color });

function withTooltip(placed: Placed, lines: readonly Child[]): Placed {
  const tooltip = column({ gap: SPACE.xs }, lines);
  return { ...placed, widget: { control: { label: '', onPress() {}, tooltip } } };
}

/** Whether a hold would show anything: controls and pictures all have words. */
export function answersHold({ widget: { control, semantics } }: Placed): boolean {
  return !!control || semantics?.role === 'img';
}

/** A hold never presses, so where there is no tooltip it gives the full name, and says what does. */
export function asHeld(placed: Placed, shape: Shape): Placed {
  if (isReadable(placed)) return placed;
  const { control, semantics } = placed.widget;
  const press = gesturesFor(shape).press.toLowerCase();
  return withTooltip(placed, [
    text(control?.label ?? semantics?.label ?? '', { ...TYPE.detail, color: TYPE.body.color }),
    control && advice(`A quick ${press} ${control.move ? 'plays' : 'chooses'} it.`),
  ]);
}

export function asRefused(placed: Placed): Placed {
  return withTooltip(placed, [advice('Wait a second, then press to choose this.')]);
}
