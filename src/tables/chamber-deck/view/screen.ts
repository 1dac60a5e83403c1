import { includesMove, type Side } from '../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { withoutHand } from '../../../ui/close-up.ts';
import { logPanel } from '../../../ui/duel-hud.ts';
import { actionRow, actionSize, duelScreen, gapFor } from '../../../ui/duel-screen.ts';
import { button } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { isWatching } from '../../../ui/table-view.ts';
import { column, row, type Screen, type Widget } from '../../../ui/widget.ts';
import type { Chamber, ChamberMove } from '../rules/types.ts';
import { hand } from './hand.ts';
import { aidsOf, extrasOf } from './lazy.ts';
import { matchOver } from './match-over.ts';
import { overTable, sidePanel, titlePanel } from './panels.ts';
import type { Odds } from './solved/odds.ts';
import { hintFor, logOf, named, waitReason } from './words.ts';

const SHOTS = {
  opponent: { label: 'Shoot Dealer', tone: 'primary', hotkey: 'D' },
  player: { label: 'Shoot Yourself', tone: 'danger', hotkey: 'Y' },
} as const;

function actions(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, odds?: Odds): Widget {
  const { shape, send } = ui;
  const shoot = (target: Side): Widget => {
    const move: ChamberMove = { type: 'shoot', target };
    const disabled = includesMove(viewState.moves, move) ? undefined : waitReason(viewState);
    const control = button(
      shape,
      {
        ...SHOTS[target],
        label: named(viewState, SHOTS[target].label),
        move: true,
        disabled,
        onPress: () => send(move),
      },
      actionSize(shape, 4),
    );
    return odds?.mark(control, move) ?? control;
  };
  return actionRow(ui, [shoot('opponent'), shoot('player')]);
}

/** All but the dialogs. `hasVerdict` says that a verdict stands over it. */
export function tableScreen(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, hasVerdict: boolean): Widget {
  const extras = extrasOf(viewState, ui);
  const { odds, pockets } = extras;
  const { shape } = ui;
  const gap = gapFor(shape);
  const [dealer, you] = [sidePanel(viewState, ui, 'opponent'), sidePanel(viewState, ui, 'player')];
  const header = (titleWidth: number): Widget =>
    row({ gap }, [dealer, titlePanel(viewState, ui, { width: titleWidth }), you]);
  const footnote =
    pockets?.hint ?? odds?.caveat ?? (ui.isNewcomer && !isWatching(ui) ? hintFor(viewState, shape) : undefined);
  const log = (props?: Widget): Widget => logPanel(shape, logOf(viewState, isWatching(ui)), footnote, props);
  const table = overTable(viewState, ui, extras);
  // The verdict takes the place of the hand and the buttons. They keep their room, so that the table does not move.
  const opacity = hasVerdict ? 0 : 1;
  const cards = (props?: Widget): Widget => hand(viewState, ui, { gap, opacity, ...props }, extras);
  const panels = {
    tall: () => [titlePanel(viewState, ui, {}), row({ gap }, [dealer, you]), log(), table, cards()],
    flat: () => [
      header(shape.tight ? 304 : 360),
      row({ flex: 1, gap }, [column({ flex: 1 }, [log(), table]), cards({ width: shape.tight ? '42%' : '40%' })]),
    ],
    wide: () => [header(shape.tight ? 340 : 420), log({ width: 560, alignSelf: 'center' }), table, cards()],
  }[shape.form]();
  return duelScreen(shape, [...panels, { ...actions(viewState, ui, odds), opacity }]);
}

/** The next hand is dealt with the shot, which a friend at the same device may lean over to see. */
function isWatchedByBoth(viewState: ViewState<Chamber>): boolean {
  const isOwnShot = viewState.tags.includes('resolving') && lastEvent(viewState, 'aimed')?.side === 'player';
  return isOwnShot && !!viewState.isShared;
}

export function screen(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Screen {
  const isOver = viewState.tags.includes('over');
  const table = { base: tableScreen(viewState, ui, isOver) };
  if (!isOver) return isWatchedByBoth(viewState) ? withoutHand(table) : table;
  const match = ui.aside?.stages ?? ui.match;
  const review = match && ui.selection.page === 'review' && aidsOf(viewState, ui)?.review(viewState, match, ui);
  return { ...table, ...(review || { dialog: matchOver(viewState, ui) }) };
}
