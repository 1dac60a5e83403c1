import { type Frame, lastEvent } from '../../../play/frame.ts';
import { playedCard } from '../../../ui/duel-card.ts';
import { callout, tableOpening } from '../../../ui/duel-screen.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { Host } from '../../../ui/table-view.ts';
import { COLOR, SPACE } from '../../../ui/theme.ts';
import { column, type Widget } from '../../../ui/widget.ts';
import type { Chamber, EventOf } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';
import type { Odds } from './solved/odds.ts';
import { drumText } from './words.ts';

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
  const pin = { top: roomy ? SPACE.l : 0, bottom: 0, left: roomy && !shape.tight ? '22%' : 0 } as const;
  return tableOpening(host, {
    description: drumText(view) + (odds?.spoken ?? ''),
    overlay: odds?.bores,
    floating: [
      view.turn === 'opponent' &&
        !!view.played &&
        column({ pin }, [playedCard(`dealer plays ${view.played}`, CARD_FACES[view.played], roomy)]),
    ],
    callout: shot && shotCallout(shape, shot),
  });
}
