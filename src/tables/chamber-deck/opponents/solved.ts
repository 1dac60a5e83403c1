import type { Chance } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import type { FairStrategy } from '../../../play/seats.ts';
import { slotKnowledge } from '../rules/drum.ts';
import type { Chamber, ChamberSetup, ChamberView } from '../rules/types.ts';
import { bestOf, prepare, type RatedMove, SOLUTIONS } from '../solver/solver.ts';

/** Each time a move is this much worse in win chance, the sharp dealer is e times less likely to make it. */
const SLOPPINESS = 0.07;

type MovePicker = (rated: readonly RatedMove[], chance: Chance, view: ChamberView) => RatedMove;

function dealer({ rules }: ChamberSetup, pick: MovePicker): FairStrategy<Chamber> {
  const solution = SOLUTIONS[rules];
  return {
    sees: 'view',
    warmUp: (view) => prepare(rules, view),
    choose: (view, moves, chance) => pick(solution.now().rate(view, moves), chance, view).move,
  };
}

/** Never gives up any win chance. */
export function perfect(setup: ChamberSetup): FairStrategy<Chamber> {
  return dealer(setup, (rated, chance) => chance.pick('move', bestOf(rated)));
}

/** To a side that is nearly beaten these cost little, but nobody makes them by mistake. */
function isBlunder({ move, winChance }: RatedMove, best: RatedMove, view: ChamberView): boolean {
  const isAtSelf = move.type === 'shoot' && move.target === view.side;
  const isKnownHit = isAtSelf && slotKnowledge(view.possibleLoads, view.slot) === 'live';
  if (best.winChance === 0) return isKnownHit;
  return winChance === 0 || (isKnownHit && winChance < best.winChance);
}

/** Errs as a good player does: often between close moves, and seldom by much. */
export function sharp(setup: ChamberSetup): FairStrategy<Chamber> {
  const weightOf = ({ winChance }: RatedMove): number => Math.exp(winChance / SLOPPINESS);
  return dealer(setup, (rated, chance, view) => {
    // It may slip over which card or which target, but never forgets its pocket.
    const best = at(bestOf(rated), 0);
    const alike = rated.filter((each) => each.move.type === best.move.type && !isBlunder(each, best, view));
    return chance.pick('move', alike, alike.map(weightOf));
  });
}
