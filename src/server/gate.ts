// Holds connections and their messages to the limits, before the referee or the store is troubled with them.
import type { IncomingMessage } from 'node:http';
import type { Reply } from '../friend/protocol.ts';
import { addressOf } from './address.ts';
import type { Limits } from './limits.ts';
import { perSecond } from './per-second.ts';
import type { Referee } from './referee.ts';
import { Refused } from './refused.ts';
import type { DuelSocket } from './seats.ts';

/** A connection that sends this many times its limit is closed, since even a refusal costs something. */
const FLOOD = 5;
/** So is one that asks for more while this many messages wait for it to read them. */
const MOST_UNREAD = 100;

type Connection = DuelSocket['conn'];

export interface Gate {
  /** Whether a request may become a connection. If so, it counts as one until it closes. */
  admit(request: IncomingMessage): boolean;
  /** Closes a connection that floods the server, with anything at all, or that does not read. */
  guard(connection: Connection): void;
  /** Has a socket's requests answered, one at a time. */
  serve(socket: DuelSocket, referee: Referee): void;
}

export function createGate(limits: Limits, proxies: number, warn: (message: string) => void): Gate {
  const addresses = new WeakMap<IncomingMessage, string>();
  const openFrom = new Map<string, number>();
  let open = 0;
  const countPacket = perSecond<Connection>();
  const countRequest = perSecond<DuelSocket | string>();
  const isAddressTooFast = (address: string): boolean => countRequest(address) > limits.requestsPerSecondPerAddress;

  function countOpen(address: string, change: number): void {
    const count = (openFrom.get(address) ?? 0) + change;
    if (count > 0) openFrom.set(address, count);
    else openFrom.delete(address);
    open += change;
  }

  function refusalFor(error: unknown): Reply<never> {
    if (error instanceof Refused) return error;
    warn(`A request could not be answered: ${error instanceof Error ? error.message : error}`);
    return { refused: 'unavailable' };
  }

  return {
    admit(request): boolean {
      const address = addressOf(request, proxies);
      if (proxies === 0 && request.headers['x-forwarded-for'])
        warn('A request came through a proxy. Without --proxies, all who use it share the limits of one address.');
      const isFull = open >= limits.connections || (openFrom.get(address) ?? 0) >= limits.connectionsPerAddress;
      if (isFull || isAddressTooFast(address) || request.socket.destroyed) return false;
      addresses.set(request, address);
      countOpen(address, 1);
      request.socket.once('close', () => countOpen(address, -1));
      return true;
    },

    guard(connection): void {
      let unread = 0;
      connection.on('packetCreate', () => unread++);
      connection.on('flush', () => {
        unread = 0;
      });
      connection.on('packet', () => {
        if (countPacket(connection) > FLOOD * limits.requestsPerSecond || unread > MOST_UNREAD)
          connection.request.socket.destroy();
      });
    },

    serve(socket, referee): void {
      const caller = { socket, address: addresses.get(socket.request) ?? '' };
      let queue: Promise<unknown> = Promise.resolve();
      let waiting = 0;
      socket.onAny((name: unknown, ...values: unknown[]) => {
        const answer = values.at(-1);
        if (typeof answer !== 'function') return;
        const isTooFast = Math.max(countRequest(socket), waiting) > limits.requestsPerSecond;
        if (isTooFast || isAddressTooFast(caller.address)) return answer({ refused: 'too-fast' });
        if (typeof name !== 'string' || !Object.hasOwn(referee, name) || values.length !== 2)
          return answer({ refused: 'malformed' });
        waiting++;
        queue = queue.then(async () => {
          answer(await referee[name as keyof Referee](caller, values[0]).catch(refusalFor));
          waiting--;
        });
      });
    },
  };
}
