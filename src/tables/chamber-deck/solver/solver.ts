import { seededChance } from '../../../play/chance.ts';
import { includesMove, seenFrom } from '../../../play/rules.ts';
import { type SlicedWork, sliced } from '../../../play/slices.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { chamberRules } from '../rules/rules.ts';
import type { ChamberMove, ChamberView } from '../rules/types.ts';
import { type Node, solveFrom } from './graph.ts';
import { keyOf, type Position, positionOf } from './position.ts';

/** Values nearer than this are equal but for rounding. */
export const TIE = 1e-9;

export interface RatedMove {
  readonly move: ChamberMove;
  readonly winChance: number;
}

/** One rule set, solved. Every value is the mover's win chance if both sides play perfectly and neither cheats. */
export interface Solution {
  /** How many positions a match can reach between turns. */
  positions(): number;
  winChance(position: Position): number;
  /** For the side to move, from its own view. */
  rate(view: ChamberView, moves: readonly ChamberMove[]): RatedMove[];
}

function* solve(rules: RuleSetId): Generator<void, Solution> {
  // What the opening draws is all secret, so any seed gives the same position.
  const { state } = chamberRules.start({ rules, opponent: 'perfect' }, seededChance());
  const graph = yield* solveFrom(rules, positionOf(chamberRules.view(state, state.turn)));

  function nodeAt(position: Position): Node {
    const key = keyOf(position);
    // A position made by hand may lie off the graph. What it adds is not kept, so that asking never grows the heap.
    const node =
      graph.get(key) ??
      sliced(solveFrom(rules, position, graph))
        .now()
        .get(key);
    if (!node) throw new Error('The solver lost a position');
    return node;
  }

  return {
    positions: () => [...graph.values()].filter(({ position }) => !position.played).length,
    winChance: (position) => nodeAt(position).value,
    // The graph calls whoever is to move `player`.
    rate: (view, moves) =>
      nodeAt(positionOf(view))
        .options.map(({ move, value }) => ({ move: seenFrom(view.turn, move), winChance: value }))
        .filter(({ move }) => includesMove(moves, move)),
  };
}

/** Nothing is worked out until it is asked for. */
export const SOLUTIONS: Readonly<Record<RuleSetId, SlicedWork<Solution>>> = {
  standard: sliced(solve('standard')),
  'high-stakes': sliced(solve('high-stakes')),
  'three-live': sliced(solve('three-live')),
};

/** The moves that no other beats. */
export function bestOf(rated: readonly RatedMove[]): RatedMove[] {
  const most = Math.max(...rated.map(({ winChance }) => winChance));
  return rated.filter(({ winChance }) => winChance > most - TIE);
}
