import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { ServerOptions } from 'socket.io';
import type { Limits } from '../limits.ts';

export interface Entry {
  readonly id: string;
  readonly text: string;
  /** From this time on, it is as if it had never been. */
  readonly expires: number;
}

interface NewEntry extends Entry {
  readonly code: string;
  /** Whose limit it counts against. */
  readonly address: string;
}

/** What the processes that share a store must know of each other. A seat is named by its Socket.IO room. */
export interface Peers {
  readonly adapter: ServerOptions['adapter'];
  /** Says whether this process has a socket in a seat. */
  setHeld(seat: string, isHeld: boolean): Promise<void>;
  isHeldElsewhere(seat: string): Promise<boolean>;
  /** `onGap` is called when news may have been lost, because a process has died or been out of touch. */
  watch(heldSeats: () => string[], onGap: () => void): Promise<void>;
}

/** Each write is atomic, and settles only once it would survive the end of this process. */
export interface Store {
  read(id: string): Promise<string | undefined>;
  idOfCode(code: string): Promise<string | undefined>;
  /** `taken` if a duel has its id or its code. */
  create(entry: NewEntry, limits: Limits): Promise<'created' | 'taken' | 'too-many'>;
  /** Does nothing, and gives false, unless what is stored is still `before`. */
  replace(before: string, entry: Entry): Promise<boolean>;
  /** Counts by key, for all processes together. Each count starts again after so many seconds. */
  counter(name: string, seconds: number): Pick<RateLimiterAbstract, 'penalty' | 'reward'>;
  readonly peers?: Peers;
  close(): void;
}
