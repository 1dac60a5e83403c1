import { seededChance } from '../../src/play/chance.ts';
import { at } from '../../src/play/lists.ts';
import type { Result } from '../../src/play/rules.ts';
import { atOnce } from '../../src/play/seats.ts';
import { candidateMoves, cellOf, situationOf } from '../../src/tables/bluff-and-blade/opponents/master-table.ts';
import { type Mix, playing } from '../../src/tables/bluff-and-blade/opponents/mixed.ts';
import { legalMoves, toMove } from '../../src/tables/bluff-and-blade/rules/actions.ts';
import { leaderOf } from '../../src/tables/bluff-and-blade/rules/clash.ts';
import { apply, openingState } from '../../src/tables/bluff-and-blade/rules/rules.ts';
import type { BluffEvent, BluffMove, BluffState } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { TURN_LIMIT } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { eventFor, view } from '../../src/tables/bluff-and-blade/rules/view.ts';
import { type BestResponse, bestResponse } from './best-response.ts';
import { LEARNER, type Model, RESPONDER } from './model.ts';
import { policyOf, type Solver } from './solver.ts';

const RESPONDER_SCORE: Readonly<Record<Result, number>> = { opponent: 1, draw: 0.5, player: 0 };

/** The responder may make any legal move. */
function movesAt(state: BluffState): readonly BluffMove[] {
  return toMove(state) === LEARNER ? candidateMoves(view(state, LEARNER), legalMoves(state)) : legalMoves(state);
}

/** The cards as the responder sees them. The other events of a move follow from these. */
function signalOf(events: readonly BluffEvent[]): string {
  const witnessed = events.map((event) => eventFor(event, RESPONDER));
  return witnessed.map((event) => ('card' in event ? `${event.type}:${event.card}` : '')).join('');
}

/** The game's own rules, with the turn counter stopped: the solver counts turns itself. */
export const bluffModel: Model<BluffState> = {
  openings: [openingState('standard', LEARNER), openingState('standard', RESPONDER)],
  mover: toMove,
  branches: (from) =>
    movesAt(from).map((move) => {
      const { state, events } = apply(from, move);
      return { state: { ...state, turn: 1, past: [] }, signal: signalOf(events) };
    }),
  key(state, side) {
    const seen = view(state, side);
    return `${situationOf(seen)}#${cellOf(seen)}`;
  },
  beginsTurn: ({ step }) => step === 'attack',
  score: (state) => RESPONDER_SCORE[leaderOf(state)],
};

export function respondTo(solver: Solver<BluffState>, mix: Mix, detail: number): BestResponse {
  const policy = policyOf(solver, ({ state }) => mix(view(state, LEARNER), legalMoves(state)));
  return bestResponse(solver, policy, { turns: TURN_LIMIT, detail });
}

/** The responder's mean score in real matches, seats alternated. It is told nothing but the events of its own side. */
export function playResponder(
  openings: readonly BluffState[],
  response: BestResponse,
  mix: Mix,
  matches: number,
  seed: string,
): number {
  const strategy = playing(mix);
  let total = 0;
  for (let match = 0; match < matches; match++) {
    const chance = seededChance(seed, match);
    const opening = match % openings.length;
    const responder = response.sit(opening);
    let state = at(openings, opening);
    while (toMove(state)) {
      const moves = legalMoves(state);
      const move =
        toMove(state) === LEARNER
          ? atOnce(strategy.choose(view(state, LEARNER), moves, chance, () => []))
          : at(moves, responder.choose());
      const step = apply(state, move);
      responder.witness(signalOf(step.events));
      state = step.state;
    }
    total += bluffModel.score(state);
  }
  return total / matches;
}
