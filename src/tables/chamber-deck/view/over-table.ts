import type { Frame } from '../../../play/frame.ts';
import { hint } from '../../../ui/kit.ts';
import type { Host } from '../../../ui/table-view.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../../ui/theme.ts';
import { column, text, type Widget } from '../../../ui/widget.ts';
import type { Chamber, EventOf } from '../rules/types.ts';
import { dealersCard } from './hand.ts';
import { drumText, lastEvent } from './words.ts';

/** For a newcomer's first turns: what to read while picking a card, and while picking a target. */
const HINTS = [
  {
    cardPick: 'Tap a card to play it. Hold one to read more.',
    targetPick: 'The gold pointer marks the chamber that fires.',
  },
  { cardPick: 'On the drum, struck out is blank and red is live.', dealerThink: 'Tap anywhere to hurry the dealer.' },
] as const satisfies readonly Record<string, string>[];

function hintFor({ events, phase }: Frame<Chamber>): string | undefined {
  const shots = events.filter((event) => event.type === 'fired' && event.side === 'player').length;
  const hints: Readonly<Record<string, string>> | undefined = HINTS[shots];
  return hints?.[phase];
}

function callout({ live, effect }: EventOf<'fired'>, size: number): Widget {
  const [word, color] = {
    none: ['Click', COLOR.blue],
    blocked: ['Blocked', COLOR.green],
    hit: [live ? 'Bang' : 'Wager', COLOR.red],
  }[effect] as [string, string];
  const skin = { ...glassOf(color, 0.8), radius: RADIUS.round };
  // The log says the same in full.
  return column(
    { key: word, skin, padding: [2, SPACE.xl], motion: { enter: 'pop', exit: 'fade' }, semantics: { role: 'none' } },
    [text(word, { ...TYPE.banner, size, color })],
  );
}

/** The gap in the HUD where the table shows, and what floats at its edges. */
export function overTable(frame: Frame<Chamber>, { shape, notices, isNewcomer }: Host<Chamber>): Widget {
  const { view } = frame;
  const roomy = shape.form === 'wide';
  const shot = frame.states.includes('fired') && lastEvent(frame, 'fired');
  const advice = isNewcomer && notices.length === 0 && hintFor(frame);
  return column({ key: 'table', flex: 1, opening: true }, [
    column({ flex: 1, semantics: { role: 'img', label: drumText(view) } }),
    view.turn === 'opponent' &&
      !!view.played &&
      column({ pin: { top: roomy ? SPACE.l : 0, left: roomy && !shape.tight ? '22%' : 0 } }, [
        dealersCard(view.played, roomy),
      ]),
    column({ pin: { bottom: 0, left: 0, right: 0 }, align: 'center', gap: SPACE.s }, [
      !!shot && callout(shot, roomy ? 28 : 20),
      !!advice && hint(advice),
      ...notices,
    ]),
  ]);
}
