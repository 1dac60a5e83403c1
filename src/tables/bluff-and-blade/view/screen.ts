import type { ViewState } from '../../../play/view-state.ts';
import { logPanel } from '../../../ui/duel-hud.ts';
import { actionRow, duelScreen, gapFor } from '../../../ui/duel-screen.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { isWatching } from '../../../ui/watching.ts';
import { column, row, type Screen, type Widget } from '../../../ui/widget.ts';
import type { Bluff } from '../rules/types.ts';
import { actionButtons, hand } from './hand.ts';
import { hintFor } from './hints.ts';
import { matchOver } from './match-over.ts';
import { overTable } from './over-table.ts';
import { sidePanel, titlePanel } from './panels.ts';
import { logOf } from './words.ts';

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
  const panels = {
    tall: () => [title, row({ gap }, [rival, you]), log, table, hand(viewState, ui)],
    flat: () => [
      header(shape.tight ? Math.min(320, shape.width - 324) : 380),
      row({ flex: 1, gap }, [table, hand(viewState, ui, { width: shape.tight ? 312 : 372 })]),
    ],
    wide: () => [header(shape.tight ? 380 : 500), table, hand(viewState, ui)],
  }[shape.form]();
  return duelScreen(shape, [...panels, actionRow(ui, actionButtons(viewState, ui))]);
}

export function screen(viewState: ViewState<Bluff>, ui: TableUi<Bluff>): Screen {
  const { result, review } = viewState.view;
  // A forced move is never offered against a strategy, and so is not in a replay of that match either.
  const shown = isWatching(ui) && viewState.tags.includes('forced') ? { ...viewState, moves: [] } : viewState;
  return { base: base(shown, ui), dialog: result && review ? matchOver(viewState, ui, result, review) : undefined };
}
