import type { Chance } from '../../../../play/chance.ts';
import { at } from '../../../../play/lists.ts';
import { everyOutcome } from '../../../../play/outcomes.ts';
import { otherSide } from '../../../../play/rules.ts';
import { loadsGiven } from '../../rules/drum.ts';
import { chamberRules } from '../../rules/rules.ts';
import type { CardId, ChamberMove, ChamberState, ChamberView } from '../../rules/types.ts';
import { bestOf, type RatedMove, SOLUTIONS } from '../../solver/solver.ts';

/** What is settled about a shot before any odds are weighed. The rest is played perfectly. */
export interface Plan {
  /** Played if it is in hand. */
  readonly card?: CardId;
  readonly aim?: 'self' | 'rival';
}

function movesUnder({ card, aim }: Plan, { side }: ChamberView, moves: readonly ChamberMove[]): readonly ChamberMove[] {
  const wanted = moves.find((move) => move.type === 'play' && move.card === card);
  if (wanted) return [wanted];
  const spared = aim && (aim === 'self' ? otherSide(side) : side);
  return moves.filter((move) => move.type !== 'shoot' || move.target !== spared);
}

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

/** The solver's rating of a card assumes the better aim. With the aim settled, a card is worth what that shot then is. */
function rate(plan: Plan, view: ChamberView, moves: readonly ChamberMove[]): RatedMove[] {
  const allowed = movesUnder(plan, view, moves);
  const solution = SOLUTIONS[view.rules].now();
  if (!plan.aim) return solution.rate(view, allowed);

  function bestFrom(state: ChamberState): number {
    const rated = rate(plan, chamberRules.view(state, view.side), chamberRules.legalMoves(state));
    return Math.max(...rated.map(({ winChance }) => winChance));
  }
  return allowed.flatMap((move) => {
    if (move.type === 'shoot') return solution.rate(view, [move]);
    let winChance = 0;
    for (const { share, state } of statesBehind(view)) {
      const outcomes = everyOutcome((chance) => chamberRules.apply(state, move, chance).state, ['load']);
      for (const { probability, result } of outcomes) winChance += share * probability * bestFrom(result);
    }
    return { move, winChance };
  });
}

/** A best move among those that keep to the plan. */
export function moveUnder(plan: Plan, view: ChamberView, moves: readonly ChamberMove[], chance: Chance): ChamberMove {
  return chance.pick('move', bestOf(rate(plan, view, moves))).move;
}
