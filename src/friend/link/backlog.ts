// The table may be behind the server: it takes time to act out a move, and its player may have been away.
import type { DuelState, Missed, Progress, SeenMove } from '../protocol.ts';

export interface Backlog {
  /** The duel as it stood after the last move that was taken. */
  shown(): DuelState;
  isEmpty(): boolean;
  add(moves: readonly SeenMove[]): void;
  take(): SeenMove | undefined;
}

export const progressOf = ({ match, moveCount }: Progress): Progress => ({ match, moveCount });

export function after(state: DuelState, { view, events }: SeenMove): DuelState {
  return { ...state, view, moveCount: state.moveCount + 1, events: [...state.events, ...events] };
}

function before(state: DuelState, { view, moves }: Missed): DuelState {
  const events = state.events.slice(0, state.events.length - moves.flatMap((move) => move.events).length);
  return { ...state, view, events, moveCount: state.moveCount - moves.length };
}

export function backlogOf(state: DuelState, missed?: Missed): Backlog {
  let shown = missed ? before(state, missed) : state;
  const queue = [...(missed?.moves ?? [])];
  return {
    shown: () => shown,
    isEmpty: () => queue.length === 0,
    add: (moves) => void queue.push(...moves),
    take(): SeenMove | undefined {
      const move = queue.shift();
      if (move) shown = after(shown, move);
      return move;
    },
  };
}
