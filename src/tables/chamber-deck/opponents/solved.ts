import type { FairStrategy } from '../../../play/seats.ts';
import type { Chamber, ChamberSetup } from '../rules/types.ts';
import { bestOf, SOLUTIONS } from '../solver/solver.ts';

/** Each time a move is this much worse in win chance, the sharp dealer is e times less likely to make it. */
const SLOPPINESS = 0.07;

/** Never gives up any win chance. */
export async function perfect({ rules }: ChamberSetup): Promise<FairStrategy<Chamber>> {
  const solution = await SOLUTIONS[rules].soon();
  return {
    sees: 'view',
    choose: (view, moves, chance) => chance.pick('move', bestOf(solution.rate(view, moves))).move,
  };
}

/** Errs as a good player does: often between close moves, and hardly ever by much. */
export async function sharp({ rules }: ChamberSetup): Promise<FairStrategy<Chamber>> {
  const solution = await SOLUTIONS[rules].soon();
  return {
    sees: 'view',
    choose(view, moves, chance) {
      const rated = solution.rate(view, moves);
      const weights = rated.map(({ winChance }) => Math.exp(winChance / SLOPPINESS));
      return chance.pick('move', rated, weights).move;
    },
  };
}
