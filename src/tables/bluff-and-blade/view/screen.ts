import type { Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { duellistPanel, logPanel } from '../../../ui/duel-hud.ts';
import { actionRow, duelScreen, gapFor } from '../../../ui/duel-screen.ts';
import { flatPanelWidth } from '../../../ui/duel-verdict.ts';
import { pill } from '../../../ui/kit.ts';
import { isWatching, type TableUi } from '../../../ui/table-view.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../ui/theme.ts';
import { column, row, type Screen, text, type Widget } from '../../../ui/widget.ts';
import { fullHealthOf, type RuleSetId } from '../rules/rule-sets.ts';
import { type Bluff, TURN_LIMIT } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';
import { actionButtons, hand } from './hand.ts';
import { ledger } from './ledger.ts';
import { matchOver } from './match-over.ts';
import { overTable } from './over-table.ts';
import type { Reviewer } from './review/review.ts';
import { willMeters } from './will.ts';
import { hintFor, logOf, nameOf, promptOf } from './words.ts';

const reviewer = (rules: RuleSetId) => async (): Promise<Reviewer> =>
  (await import('./review/review.ts')).reviewerFor(rules);
const REVIEWERS = { standard: reviewer('standard'), 'bare-steel': reviewer('bare-steel') };

function sidePanel(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, side: Side): Widget {
  return duellistPanel(ui.shape, {
    name: nameOf(viewState, side),
    ...(side === 'player'
      ? { accent: COLOR.green, edge: 'right', onTurn: viewState.tags.includes('picking') }
      : { accent: COLOR.blue, edge: 'left', onTurn: viewState.tags.includes('opponentsTurn') }),
    health: viewState.view.sides[side].health,
    maxHealth: fullHealthOf(viewState.view.rules, viewState.view.sides[side]),
    status: willMeters(viewState, ui, side),
    badges: [],
  });
}

function titlePanel(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Widget {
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
      // The smallest phone on its side has no room for this, and the log gives the turn too.
      (form !== 'flat' || width >= 620) && text(`Turn ${turn}/${TURN_LIMIT}`, roomy ? TYPE.detail : TYPE.small),
      pill(promptOf(viewState, isWatching(ui)), role.hue, tight ? undefined : role.icon),
    ],
  );
}

function base(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Widget {
  const { shape } = ui;
  const gap = gapFor(shape);
  const [rival, you] = [sidePanel(viewState, ui, 'opponent'), sidePanel(viewState, ui, 'player')];
  const log = logPanel(
    shape,
    logOf(viewState),
    ui.isNewcomer && !isWatching(ui) ? hintFor(viewState, shape) : undefined,
  );
  const [title, table] = [titlePanel(viewState, ui), overTable(viewState, ui)];
  const header = (width: number): Widget => row({ gap }, [rival, column({ width, gap }, [title, log]), you]);
  // At the end the verdict takes their place. They keep their room, so that the table does not move.
  const opacity = viewState.view.result ? 0 : 1;
  const panels = {
    tall: () => [title, row({ gap }, [rival, you]), log, table, hand(viewState, ui, { opacity })],
    flat: () => [
      header(shape.tight ? Math.min(320, shape.width - 324) : 380),
      row({ flex: 1, gap }, [table, hand(viewState, ui, { width: flatPanelWidth(shape), opacity })]),
    ],
    wide: () => [header(shape.tight ? 380 : 500), table, hand(viewState, ui, { opacity })],
  }[shape.form]();
  return duelScreen(shape, [...panels, { ...actionRow(ui, actionButtons(viewState, ui)), opacity }]);
}

export function screen(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Screen {
  const { rules, result, review } = viewState.view;
  // A forced move is never offered against a strategy, and so is not in a replay of that match either.
  const shown = isWatching(ui) && viewState.tags.includes('forced') ? { ...viewState, moves: [] } : viewState;
  const screen = { base: base(shown, ui) };
  if (!result || !review) return screen;
  if (ui.selection.page === 'ledger') return { ...screen, ...ledger(viewState, ui, review) };
  const reviewed = ui.selection.page === 'review' && ui.need(REVIEWERS[rules])?.(viewState, ui, review);
  return { ...screen, ...(reviewed || { dialog: matchOver(viewState, ui, result) }) };
}
