import type { Result } from '../../src/play/rules.ts';
import { candidateMoves, cellOf, situationOf } from '../../src/tables/bluff-and-blade/opponents/master-table.ts';
import { legalMoves, toMove } from '../../src/tables/bluff-and-blade/rules/actions.ts';
import { leaderOf } from '../../src/tables/bluff-and-blade/rules/clash.ts';
import { apply, openingState } from '../../src/tables/bluff-and-blade/rules/rules.ts';
import type { BluffEvent, BluffMove, BluffState } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { eventFor, view } from '../../src/tables/bluff-and-blade/rules/view.ts';
import { type Model, RESPONDER, TABLE } from './model.ts';

const RESPONDER_SCORE: Readonly<Record<Result, number>> = { opponent: 1, draw: 0.5, player: 0 };

/** The responder may make any legal move. */
function movesAt(state: BluffState): readonly BluffMove[] {
  return toMove(state) === TABLE ? candidateMoves(view(state, TABLE), legalMoves(state)) : legalMoves(state);
}

/** The cards as the responder sees them. The other events of a move follow from these. */
export function signalOf(events: readonly BluffEvent[]): string {
  const witnessed = events.map((event) => eventFor(event, RESPONDER));
  return witnessed.map((event) => ('card' in event ? `${event.type}:${event.card}` : '')).join('');
}

/** The game's own rules, with the turn counter stopped: the solver counts turns itself. */
export const bluffModel: Model<BluffState> = {
  openings: [openingState(TABLE), openingState(RESPONDER)],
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
