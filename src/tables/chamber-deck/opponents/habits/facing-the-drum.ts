import { at } from '../../../../play/lists.ts';
import { everyOutcome } from '../../../../play/outcomes.ts';
import { loadsGiven } from '../../rules/drum.ts';
import { chamberRules } from '../../rules/rules.ts';
import type { ChamberMove, ChamberState, ChamberView } from '../../rules/types.ts';
import { type RatedMove, SOLUTIONS } from '../../solver/solver.ts';

/** The states that a view could be of, as far as one card can tell them apart, each with its chance. */
function statesBehind(view: ChamberView): { share: number; state: ChamberState }[] {
  const { rules, round, slot, turn, played, fromPocket, possibleLoads, hand } = view;
  const sides = { player: { ...view.sides.player, hand }, opponent: { ...view.sides.opponent, hand } };
  return [true, false]
    .map((live) => loadsGiven(possibleLoads, slot, live))
    .filter((loads) => loads.length > 0)
    .map((loads) => ({
      share: loads.length / possibleLoads.length,
      state: { rules, round, slot, turn, played, fromPocket, possibleLoads, sides, load: at(loads, 0) },
    }));
}

/**
 * Rates the moves of a side that is bound to shoot itself. The solver's own rating of a card assumes the better aim, and
 * would have it stack a live round under the pointer first.
 */
export function rateFacingTheDrum(view: ChamberView, moves: readonly ChamberMove[]): RatedMove[] {
  function bestFrom(state: ChamberState): number {
    const rated = rateFacingTheDrum(chamberRules.view(state, view.side), chamberRules.legalMoves(state));
    return Math.max(...rated.map(({ winChance }) => winChance));
  }
  return moves.flatMap((move) => {
    if (move.type === 'shoot') return move.target === view.side ? SOLUTIONS[view.rules].now().rate(view, [move]) : [];
    let winChance = 0;
    for (const { share, state } of statesBehind(view)) {
      const outcomes = everyOutcome((chance) => chamberRules.apply(state, move, chance).state, ['load']);
      for (const { probability, result } of outcomes) winChance += share * probability * bestFrom(result);
    }
    return { move, winChance };
  });
}
