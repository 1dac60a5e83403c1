import type { ViewState } from '../../../../play/view-state.ts';
import type { Shape } from '../../../../ui/shape.ts';
import type { TableUi } from '../../../../ui/table-view.ts';
import type { Chamber, ChamberView } from '../../rules/types.ts';
import { prepare, SOLUTIONS } from '../../solver/solver.ts';
import { type Odds, oddsOf } from './odds.ts';
import { type Reviewed, reviewScreen } from './review.ts';

/** All that the screen takes from the solver. It is loaded on demand. */
export interface Aids {
  odds(viewState: ViewState<Chamber>, shape: Shape): Odds;
  review(viewState: ViewState<Chamber>, match: Reviewed, ui: TableUi<Chamber>): ReturnType<typeof reviewScreen>;
}

export async function aidsFor(view: ChamberView): Promise<Aids> {
  await prepare(view.rules, view);
  const solution = SOLUTIONS[view.rules].now();
  return {
    odds: (viewState, shape) => oddsOf(solution, viewState, shape),
    review: (viewState, match, ui) => reviewScreen(solution, match, ui, viewState),
  };
}
