import type { Chance } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import type { FairStrategy } from '../../../play/seats.ts';
import type { Chamber, ChamberSetup } from '../rules/types.ts';
import { bestOf, prepare, type RatedMove, SOLUTIONS } from '../solver/solver.ts';

/** Each time a move is this much worse in win chance, the sharp dealer is e times less likely to make it. */
const SLOPPINESS = 0.07;

type MovePicker = (rated: readonly RatedMove[], chance: Chance) => RatedMove;

function dealer({ rules }: ChamberSetup, pick: MovePicker): FairStrategy<Chamber> {
  const solution = SOLUTIONS[rules];
  return {
    sees: 'view',
    warmUp: (view) => prepare(rules, view),
    choose: (view, moves, chance) => pick(solution.now().rate(view, moves), chance).move,
  };
}

/** Never gives up any win chance. */
export function perfect(setup: ChamberSetup): FairStrategy<Chamber> {
  return dealer(setup, (rated, chance) => chance.pick('move', bestOf(rated)));
}

/** Errs as a good player does: often between close moves, and seldom by much. */
export function sharp(setup: ChamberSetup): FairStrategy<Chamber> {
  const weightOf = ({ winChance }: RatedMove): number => Math.exp(winChance / SLOPPINESS);
  return dealer(setup, (rated, chance) => {
    // It may slip over which card or which target, but never forgets its pocket.
    const { type } = at(bestOf(rated), 0).move;
    const alike = rated.filter(({ move }) => move.type === type);
    return chance.pick('move', alike, alike.map(weightOf));
  });
}
