import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { playedCard } from '../../../ui/duel-card.ts';
import { callout, tableArea } from '../../../ui/duel-screen.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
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

export function overTable(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, odds?: Odds): Widget {
  const { view } = viewState;
  const { shape } = ui;
  const roomy = shape.form === 'wide';
  const shot = viewState.tags.includes('fired') && lastEvent(viewState, 'fired');
  const pin = { top: roomy ? SPACE.l : 0, bottom: 0, left: roomy && !shape.tight ? '22%' : 0 } as const;
  return tableArea(ui, {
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
