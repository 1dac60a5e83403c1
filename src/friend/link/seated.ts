// Keeps one seat's copy of a duel in step with the server's, through lost lines and lost answers.
import type { GameTypes } from '../../play/rules.ts';
import { MOVE_SIZE, padded } from '../padding.ts';
import type { DuelState, Missed, MoveMade, Refusal, Requests, Seat, Seated } from '../protocol.ts';
import type { Gesture } from '../terms.ts';
import { after, progressOf } from './backlog.ts';
import type { Connection } from './connection.ts';

const RETRY_MS = 1000;
/** These say nothing of the request itself. */
const PASSING: readonly Refusal[] = ['unavailable', 'too-fast', 'too-many'];

type Change = 'move' | 'concede' | 'rematch';

export interface SeatListener {
  /** The next move, to be acted out. `state` already has it. */
  onMove(made: MoveMade): void;
  /** Any other change of `state`, which may have skipped moves. `missed` has the latest of those. */
  onChange(before: DuelState, missed?: Missed): void;
  /** One of the three answers below has changed. */
  onStatus(): void;
  onGesture(gesture: Gesture): void;
  /** The server no longer has the duel. */
  onGone(): void;
}

export interface SeatedDuel {
  state(): DuelState;
  isConnected(): boolean;
  isFriendHere(): boolean;
  /** A request of this page's is on its way. Until it is settled, no other is taken. */
  isSending(): boolean;
  move(move: GameTypes['move']): void;
  concede(): void;
  rematch(): void;
  gesture(gesture: Gesture): void;
  close(): void;
}

/** Takes over a connection that has just been seated. */
export function staySeated(connection: Connection, seat: Seat, first: Seated, listener: SeatListener): SeatedDuel {
  const { socket } = connection;
  let { state, isFriendHere } = first;
  let isConnected = socket.connected;
  let isClosed = false;
  let isSitting = false;
  /** The highest version that the server has spoken of. */
  let newest = state.version;
  let pending: { readonly name: Change; readonly request: Requests[Change][0] } | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function take(next: DuelState, missed?: Missed): void {
    if (next.version <= state.version) return;
    const before = state;
    state = next;
    listener.onChange(before, missed);
  }

  function takeMove(made: MoveMade): void {
    const { version, end } = made;
    newest = Math.max(newest, version);
    if (version > state.version + 1) void sit();
    if (version !== state.version + 1) return;
    state = { ...after(state, made), ...end, version };
    if (pending?.name === 'move') pending = undefined;
    listener.onMove(made);
  }

  function sitLater(): void {
    clearTimeout(retry);
    if (!isClosed) retry = setTimeout(sit, RETRY_MS);
  }

  async function sit(): Promise<void> {
    if (isSitting || !socket.connected) return;
    isSitting = true;
    const reply = await connection.ask('sit', { ...seat, seen: progressOf(state) });
    isSitting = false;
    if (isClosed) return;
    if ('refused' in reply) return PASSING.includes(reply.refused) ? sitLater() : listener.onGone();
    [isConnected, isFriendHere] = [socket.connected, reply.isFriendHere];
    take(reply.state, reply.missed);
    listener.onStatus();
    if (state.version < newest) sitLater();
    void sendPending();
  }

  /** The server does a request once, however often it is made. */
  async function sendPending(): Promise<void> {
    const sent = pending;
    if (!sent || !isConnected) return;
    const before = state.version;
    const reply = await connection.ask(sent.name, sent.request);
    if (isClosed) return;
    if ('made' in reply && reply.made) takeMove(reply.made);
    if (pending !== sent) return;
    if ('refused' in reply && PASSING.includes(reply.refused)) return sitLater();
    // With several processes, the answer can come before the news that it causes.
    if (state.version === before) sitLater();
    pending = undefined;
    listener.onStatus();
  }

  function request<Name extends Change>(name: Name, body: Requests[Name][0]): void {
    if (pending) return;
    pending = { name, request: body };
    listener.onStatus();
    void sendPending();
  }

  socket.on('connect', sit);
  socket.on('disconnect', () => {
    isConnected = false;
    if (!isClosed) listener.onStatus();
  });
  socket.on('changed', take);
  socket.on('moved', takeMove);
  socket.on('presence', (news) => {
    ({ isFriendHere } = news);
    listener.onStatus();
  });
  socket.on('gesture', ({ gesture }) => listener.onGesture(gesture));
  // Whatever was said between the seating and now has been missed.
  void sit();

  return {
    state: () => state,
    isConnected: () => isConnected,
    isFriendHere: () => isFriendHere,
    isSending: () => !!pending,
    move: (move) => request('move', padded({ ...progressOf(state), move }, MOVE_SIZE)),
    concede: () => request('concede', { match: state.match }),
    rematch: () => request('rematch', { match: state.match }),
    gesture: (gesture) => void (isConnected && connection.ask('gesture', { gesture })),
    close(): void {
      isClosed = true;
      clearTimeout(retry);
      connection.close();
    },
  };
}
