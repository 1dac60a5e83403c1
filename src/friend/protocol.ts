// What a page and the server say to each other, over Socket.IO. A duel is two seats and all the matches played in them.
// Sides are named as the game names them: whoever invites is `player`.
import type { GameTypes, Result, Side } from '../play/rules.ts';
import type { DuelTable, Gesture, Mask } from './terms.ts';

/** From the server's address. Only WebSockets are used, so a load balancer need not keep a client on one process. */
export const SOCKET_PATH = 'duels';

/** The page makes its own token, of this many hexadecimal digits, so that a request whose answer is lost can be repeated. */
export const TOKEN_LENGTH = 32;

export interface Seat {
  readonly duel: string;
  readonly token: string;
}

/** What is seen of a duel by someone who has its invitation, and no seat. */
export interface Invitation {
  /** Its id, which is also what the link's `friend=` holds. */
  readonly duel: string;
  readonly table: DuelTable;
  readonly rules: string;
  readonly mask: Mask;
  readonly isFull: boolean;
}

/** A duel as one side may know it. */
export interface DuelState {
  readonly duel: string;
  /** Rises by one with each change. A page that finds a gap sits down again. */
  readonly version: number;
  readonly side: Side;
  readonly table: DuelTable;
  /** To be typed in place of the link. It ends when the second seat is taken. */
  readonly code?: string;
  /** `opponent` has none until the second seat is taken. */
  readonly masks: { readonly player: Mask; readonly opponent?: Mask };
  /** With this match, once it has ended. */
  readonly score: Readonly<Record<Result, number>>;
  /** Counts from 1. */
  readonly match: number;
  readonly setup: GameTypes['setup'];
  readonly moveCount: number;
  readonly view: GameTypes['view'];
  /** All that this side has witnessed of the match. */
  readonly events: readonly GameTypes['event'][];
  /** What `replay=` takes, once the match is over. */
  readonly replay?: string;
  readonly conceded?: Side;
  readonly wantsRematch: readonly Side[];
}

/** One move, as one side may know it. */
export interface SeenMove extends Pick<DuelState, 'view'> {
  /** The move's type, which is no secret. */
  readonly type: string;
  /** Only the new ones. */
  readonly events: DuelState['events'];
}

export interface MoveMade extends SeenMove, Pick<DuelState, 'duel' | 'version'> {
  /** With the last move of a match. */
  readonly end?: Pick<DuelState, 'score' | 'replay'>;
}

/** A point in a duel. */
export type Progress = Pick<DuelState, 'match' | 'moveCount'>;

/** A match's latest moves, and the view before the first of them. */
export interface Missed extends Pick<DuelState, 'view'> {
  readonly moves: readonly SeenMove[];
}

export type Refusal =
  /** No such duel, code or seat, or one that has expired. */
  | 'unknown'
  | 'full'
  | 'malformed'
  | 'illegal'
  /** It is for another point of the duel than the one that it has reached. */
  | 'stale'
  | 'too-fast'
  | 'too-many'
  /** The store could not be reached. The same request may be made again. */
  | 'unavailable';

export type Reply<T> = T | { readonly refused: Refusal };

export interface Seated {
  readonly state: DuelState;
  readonly isFriendHere: boolean;
  readonly missed?: Missed;
}

type Done = Record<never, never>;

/** Each request and its answer. All but `gesture` can be repeated without being done twice. */
export interface Requests {
  /** This, `join` and `sit` seat the socket. It has one seat at a time, for which it makes the requests after them. */
  invite: [{ readonly token: string; readonly table: DuelTable; readonly rules: string; readonly mask: Mask }, Seated];
  /** Takes a duel's id, or its code as it was typed. */
  look: [{ readonly invitation: string }, Invitation];
  join: [Seat & { readonly mask: Mask }, Seated];
  /** With `seen`, the answer has the moves that have been made since. */
  sit: [Seat & { readonly seen?: Progress }, Seated];
  /**
   * `moveCount` is the number of moves before it. Every other socket of the duel is sent `moved`. This one has that in its
   * answer, which saves a third of the server's writes, unless the move had been made already.
   */
  move: [Progress & { readonly move: GameTypes['move'] }, { readonly made?: MoveMade }];
  concede: [Pick<DuelState, 'match'>, Done];
  /** The next match is dealt when both have asked. */
  rematch: [Pick<DuelState, 'match'>, Done];
  gesture: [{ readonly gesture: Gesture }, Done];
}

export type ClientEvents = {
  [Name in keyof Requests]: (request: Requests[Name][0], answer: (reply: Reply<Requests[Name][1]>) => void) => void;
};

export interface ServerEvents {
  moved(move: MoveMade): void;
  /** Any change that is not a move. */
  changed(state: DuelState): void;
  presence(news: { readonly isFriendHere: boolean }): void;
  gesture(news: { readonly gesture: Gesture }): void;
}
