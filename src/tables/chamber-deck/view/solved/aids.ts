import type { Game } from '../../../../play/game.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import type { Shape } from '../../../../ui/shape.ts';
import type { TableUi } from '../../../../ui/table-view.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import type { Chamber } from '../../rules/types.ts';
import { SOLUTIONS } from '../../solver/solver.ts';
import { type Odds, oddsOf } from './odds.ts';
import { reviewScreen } from './review.ts';

/** All that the screen takes from the solver. It is loaded on demand. */
export interface Aids {
  odds(viewState: ViewState<Chamber>, shape: Shape): Odds;
  review(
    viewState: ViewState<Chamber>,
    match: Game<Chamber> | string,
    ui: TableUi<Chamber>,
  ): ReturnType<typeof reviewScreen>;
}

export async function aidsFor(rules: RuleSetId): Promise<Aids> {
  const solution = await SOLUTIONS[rules].soon();
  return {
    odds: (viewState, shape) => oddsOf(solution, viewState, shape),
    review: (viewState, match, ui) => reviewScreen(solution, match, ui, viewState),
  };
}
