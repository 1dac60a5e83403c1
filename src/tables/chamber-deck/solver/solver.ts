import { seededChance } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import { type SlicedWork, sliced } from '../../../play/slices.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { chamberRules } from '../rules/rules.ts';
import { hasPockets, isWagering } from '../rules/turn.ts';
import type { ChamberMove, ChamberView } from '../rules/types.ts';
import { type Drum, drumsUnder } from './drums.ts';
import { pocketEstimates } from './pocket.ts';
import { type Position, positionOf } from './position.ts';
import { type Stakes, stakesIndex, stakesUnder } from './stakes.ts';
import { aimsOf, aimValue, countFrom, exact, solveFrom, turnValue, type Valuer } from './values.ts';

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
  /** What a match with a pocket needs besides. */
  readonly estimates: SlicedWork<unknown>;
  /** As a turn begins, from either side's view. */
  startChance(view: ChamberView): number;
  /** Without pockets. */
  winChance(position: Position): number;
  /** Some of the legal moves of the side to move, from its own view. Exact, unless a side has a pocket. */
  rate(view: ChamberView, moves: readonly ChamberMove[]): RatedMove[];
}

function* solve(rules: RuleSetId): Generator<void, Solution> {
  // A card acts on the drum or on the stakes, whatever the other is, so each half's moves need finding only once.
  const drums = drumsUnder(rules);
  const allStakes = yield* stakesUnder(rules);
  const halvesOf = (position: Position): [Drum, Stakes] => [
    drums.at(position.slot, position.loads),
    at(allStakes, stakesIndex(position)),
  ];
  // What the opening draws is all secret, so any seed gives the same position.
  const { state } = chamberRules.start({ rules, opponent: 'perfect' }, seededChance());
  const [fresh, even] = halvesOf(positionOf(chamberRules.view(state, state.turn)));
  const solved = yield* solveFrom(fresh, allStakes);
  drums.keepAll();

  const atEvenHearts = allStakes.filter(({ health }) => health.join() === even.health.join());
  const estimates = sliced(pocketEstimates(rules, solved, atEvenHearts));
  const valuerFor = (view: ChamberView): Valuer => (hasPockets(view) ? estimates.now() : exact);

  return {
    estimates,
    startChance: (view) => valuerFor(view).startValue(view, ...halvesOf(positionOf(view))),
    positions: () => countFrom(fresh, even),
    winChance(position): number {
      const [drum, stakes] = halvesOf(position);
      return position.played
        ? aimValue(drum, aimsOf(stakes, isWagering(position)), turnValue)
        : turnValue(drum, stakes);
    },
    rate(view, moves): RatedMove[] {
      const [valuer, [drum, stakes]] = [valuerFor(view), halvesOf(positionOf(view))];
      // In one order for both seats, so that a seed means the same to a dealer in either.
      const atSelf = (move: ChamberMove): number => Number(move.type === 'shoot' && move.target === view.turn);
      return moves
        .toSorted((a, b) => atSelf(a) - atSelf(b))
        .map((move) => ({ move, winChance: valuer.moveValue(view, drum, stakes, move) }));
    },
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

/** Does in slices the work that rating this view would otherwise do at once. Undefined if there is none left. */
export function prepare(rules: RuleSetId, view?: ChamberView): Promise<unknown> | undefined {
  const solution = SOLUTIONS[rules];
  if (!solution.isDone()) return solution.soon().then(() => prepare(rules, view));
  const { estimates } = solution.now();
  return view && hasPockets(view) && !estimates.isDone() ? estimates.soon() : undefined;
}
