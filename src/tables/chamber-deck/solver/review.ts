import { at } from '../../../play/lists.ts';
import type { Stages } from '../../../play/replay.ts';
import { includesMove, type Side } from '../../../play/rules.ts';
import { chamberRules } from '../rules/rules.ts';
import { cardOnShow } from '../rules/turn.ts';
import type { Chamber, ChamberEvent, ChamberMove, ChamberState, ChamberView } from '../rules/types.ts';
import { bestOf, type RatedMove, type Solution, TIE } from './solver.ts';

/** Each grade, and the most win chance that a move may cost to earn it. */
const GRADES = [
  ['best', TIE],
  ['good', 0.02],
  ['inaccuracy', 0.05],
  ['mistake', 0.12],
] as const;
export type Grade = (typeof GRADES)[number][0] | 'blunder';

export interface Decision {
  /** What the player knew when making it. */
  readonly view: ChamberView;
  readonly made: RatedMove;
  /** The move made, if no other beat it. */
  readonly best: RatedMove;
  readonly cost: number;
  readonly grade: Grade;
}

export interface Turn {
  readonly side: Side;
  /** How many moves came before it. */
  readonly from: number;
  /** The player's, as the turn began. */
  readonly winChance: number;
  /** What the player witnessed of it. */
  readonly events: readonly ChamberEvent[];
  /** The card and the target, and any use of the pocket. Empty on the dealer's turn. */
  readonly decisions: readonly Decision[];
}

export function gradeOf(cost: number): Grade {
  return GRADES.find(([, most]) => cost <= most)?.[0] ?? 'blunder';
}

/** Judges a move by what the player knew, never by how it turned out. */
export function judge(solution: Solution, state: ChamberState, move: ChamberMove): Decision {
  const view = chamberRules.view(state, 'player');
  const rated = solution.rate(view, chamberRules.legalMoves(state));
  const isMade = (each: RatedMove): boolean => includesMove([each.move], move);
  const made = at(rated.filter(isMade), 0);
  const best = bestOf(rated).find(isMade) ?? at(bestOf(rated), 0);
  const cost = best.winChance - made.winChance;
  return { view, made, best, cost, grade: gradeOf(cost) };
}

/** The turn whose decisions gave up the most between them. */
export function costliestTurn(turns: readonly Turn[]): number {
  const costs = turns.map(({ decisions }) => decisions.reduce((sum, { cost }) => sum + cost, 0));
  return costs.indexOf(Math.max(...costs));
}

export function reviewOf(solution: Solution, stages: Stages<Chamber>): Turn[] {
  const { moves, events } = at(stages, stages.length - 1);
  const starts = [...stages.entries()].flatMap(([index, { state }]) => (cardOnShow(state) ? [] : index));
  return starts.slice(0, -1).map((from, turn) => {
    const [{ state, events: before }, to] = [at(stages, from), at(starts, turn + 1)];
    const made = state.turn === 'player' ? moves.slice(from, to) : [];
    const decisions = made.map((move, step) => judge(solution, at(stages, from + step).state, move));
    return {
      side: state.turn,
      from,
      winChance: decisions[0]?.best.winChance ?? 1 - solution.startChance(chamberRules.view(state, 'player')),
      events: events
        .slice(before.length, at(stages, to).events.length)
        .flatMap((event) => chamberRules.eventFor(event, 'player') ?? []),
      decisions,
    };
  });
}
