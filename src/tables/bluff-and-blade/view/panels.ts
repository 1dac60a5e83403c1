import type { Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { duellistPanel } from '../../../ui/duel-hud.ts';
import { pill } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { isWatching } from '../../../ui/watching.ts';
import { row, text, type Widget } from '../../../ui/widget.ts';
import { type Bluff, MAX_HEALTH, TURN_LIMIT } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';
import { willMeters } from './will.ts';
import { nameOf, promptOf } from './words.ts';

export function sidePanel(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, side: Side): Widget {
  return duellistPanel(ui.shape, {
    name: nameOf(viewState, side),
    ...(side === 'player'
      ? { accent: COLOR.green, edge: 'right', onTurn: viewState.tags.includes('picking') }
      : { accent: COLOR.blue, edge: 'left', onTurn: viewState.tags.includes('opponentsTurn') }),
    health: viewState.view.sides[side].health,
    maxHealth: MAX_HEALTH,
    status: willMeters(viewState, ui, side),
    badges: [],
  });
}

export function titlePanel(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Widget {
  const { form, tight, width } = ui.shape;
  const { turn, attacker } = viewState.view;
  const role = CARD_FACES[attacker === 'player' ? 'attack' : 'defend'];
  const roomy = form === 'wide' && !tight;
  const size = roomy ? 20 : tight ? 13 : 15;
  return row(
    {
      key: 'title',
      skin: SKIN.glass,
      padding: [form === 'flat' || tight ? 3 : 7, roomy ? SPACE.l : 8],
      gap: tight ? SPACE.xs : 8,
      align: 'center',
      grow: form === 'tall' ? 0 : 1,
    },
    [
      text('BLUFF & BLADE', { ...TYPE.title, size, spacing: tight ? 0 : 1 }, { semantics: { role: 'title' }, grow: 1 }),
      // On the very smallest phone on its side, the log's count has to do.
      (form !== 'flat' || width >= 620) && text(`Turn ${turn}/${TURN_LIMIT}`, roomy ? TYPE.detail : TYPE.small),
      pill(promptOf(viewState, isWatching(ui)), role.hue, tight ? undefined : role.icon),
    ],
  );
}
