import { type Frame, lastEvent } from '../../../play/frame.ts';
import { callout, tableOpening } from '../../../ui/duel-screen.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { Host } from '../../../ui/table-view.ts';
import { COLOR, SPACE } from '../../../ui/theme.ts';
import { column, type Widget } from '../../../ui/widget.ts';
import type { Chamber, EventOf } from '../rules/types.ts';
import { dealersCard } from './hand.ts';
import type { Odds } from './solved/odds.ts';
import { drumText } from './words.ts';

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

function shotCallout(shape: Shape, { live, effect }: EventOf<'fired'>): Widget {
  const [word, color] = {
    none: ['Click', COLOR.blue],
    blocked: ['Blocked', COLOR.green],
    hit: [live ? 'Bang' : 'Wager', COLOR.red],
  }[effect] as [string, string];
  return callout(shape, word, color);
}

export function overTable(frame: Frame<Chamber>, host: Host<Chamber>, odds?: Odds): Widget {
  const { view } = frame;
  const { shape } = host;
  const roomy = shape.form === 'wide';
  const shot = frame.states.includes('fired') && lastEvent(frame, 'fired');
  const pin = { top: roomy ? SPACE.l : 0, left: roomy && !shape.tight ? '22%' : 0 } as const;
  return tableOpening(host, {
    description: drumText(view) + (odds?.spoken ?? ''),
    floating: [
      odds?.bores,
      odds?.caveat,
      view.turn === 'opponent' && !!view.played && column({ pin }, [dealersCard(view.played, roomy)]),
    ],
    callout: shot && shotCallout(shape, shot),
    // A hint would cover the odds of the nearest bores.
    advice: odds ? undefined : hintFor(frame),
  });
}
