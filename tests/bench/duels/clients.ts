// Two seated clients for either server. Both kinds use the same socket library, and do the same work for a move.
import { io, type Socket } from 'socket.io-client';
import { MOVE_SIZE, padded } from '../../../src/friend/padding.ts';
import { type DuelState, type MoveMade, SOCKET_PATH } from '../../../src/friend/protocol.ts';
import type { DuelTable } from '../../../src/friend/terms.ts';
import type { Chance } from '../../../src/play/chance.ts';
import { at } from '../../../src/play/lists.ts';
import { type GameTypes, type Move, SIDES } from '../../../src/play/rules.ts';
import { movesIn, newToken } from '../../duels/player.ts';

const PATIENCE_MS = 60_000;

export interface Pair {
  /** Settles once both sides have been sent the move. False if the match is over. */
  move(chance: Chance): Promise<boolean>;
  close(): void;
}

export interface OwnPair extends Pair {
  /** By side. */
  readonly sockets: readonly Socket[];
  /** Makes this move, which is that of the side with this index. */
  make(mover: number, move: Move): Promise<void>;
  rematch(): Promise<void>;
  match(): number;
}

/** The arguments of the next such event. */
export function next<T extends unknown[]>(socket: Socket, event: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The server did not send "${event}".`)), PATIENCE_MS).unref();
    socket.once(event, (...values) => {
      clearTimeout(timer);
      resolve(values as T);
    });
  });
}

let clientCount = 0;

async function connectTwo(url: string, path?: string): Promise<Socket[]> {
  const sockets = SIDES.map(() => {
    const address = [10, (++clientCount >> 16) & 255, (clientCount >> 8) & 255, clientCount & 255].join('.');
    const extraHeaders = { 'x-forwarded-for': address };
    return io(url, { path, transports: ['websocket'], forceNew: true, reconnection: false, extraHeaders });
  });
  await Promise.all(sockets.map((socket) => next(socket, 'connect')));
  return sockets;
}

export async function ask<T>(socket: Socket, name: string, request: object): Promise<T> {
  const reply = await socket.emitWithAck(name, request);
  if (reply.refused) throw new Error(`The server refused ${name} as ${reply.refused}.`);
  return reply;
}

function pairOf(table: DuelTable, sockets: Socket[], views: () => GameTypes['view'][], make: OwnPair['make']): Pair {
  return {
    async move(chance): Promise<boolean> {
      for (const [mover, side] of SIDES.entries()) {
        const moves = movesIn({ table, side, view: at(views(), mover) });
        if (moves.length === 0) continue;
        await make(mover, chance.pick('move', moves));
        return true;
      }
      return false;
    },
    close(): void {
      for (const socket of sockets) socket.disconnect();
    },
  };
}

export async function ownPair(url: string, table: DuelTable): Promise<OwnPair> {
  const sockets = await connectTwo(url, `/${SOCKET_PATH}`);
  const [host, guest] = [at(sockets, 0), at(sockets, 1)];
  type Seated = { state: DuelState };
  const invited = await ask<Seated>(host, 'invite', { token: newToken(), table, rules: 'standard', mask: 'witch' });
  const [joined] = await Promise.all([
    ask<Seated>(guest, 'join', { duel: invited.state.duel, token: newToken(), mask: 'harlequin' }),
    next(host, 'changed'),
  ]);
  let views = [invited.state.view, joined.state.view];
  let [match, moveCount] = [1, 0];

  async function make(mover: number, move: Move): Promise<void> {
    const request = padded({ match, moveCount: moveCount++, move }, MOVE_SIZE);
    const [[heard], { made }] = await Promise.all([
      next<[MoveMade]>(at(sockets, 1 - mover), 'moved'),
      ask<{ made: MoveMade }>(at(sockets, mover), 'move', request),
    ]);
    views = sockets.map((_, index) => (index === mover ? made : heard).view);
  }

  return {
    ...pairOf(table, sockets, () => views, make),
    sockets,
    make,
    match: () => match,
    async rematch(): Promise<void> {
      for (const asker of sockets) {
        const news = Promise.all(sockets.map((socket) => next<[DuelState]>(socket, 'changed')));
        views = (await Promise.all([news, ask(asker, 'rematch', { match })]))[0].map(([{ view }]) => view);
      }
      [match, moveCount] = [match + 1, 0];
    },
  };
}

interface RivalState {
  readonly G: { readonly view: GameTypes['view'] };
  readonly _stateID: number;
}

/** Says what boardgame.io's own client says, without running its reducer as well. */
export async function rivalPair(url: string, table: DuelTable): Promise<Pair> {
  async function post(path: string, body: object): Promise<Record<string, string>> {
    const headers = { 'content-type': 'application/json' };
    return (
      await fetch(`${url}games/${table}/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
  }
  const { matchID } = await post('create', { numPlayers: 2 });
  const sockets = await connectTwo(url + table);
  const secrets: unknown[] = [];
  let states: RivalState[] = [];
  for (const [index, socket] of sockets.entries()) {
    const { playerCredentials } = await post(`${matchID}/join`, { playerID: `${index}`, playerName: 'Guest' });
    secrets.push(playerCredentials);
    socket.emit('sync', matchID, `${index}`, playerCredentials, 2);
    states.push((await next<[string, { state: RivalState }]>(socket, 'sync'))[1].state);
  }

  async function make(mover: number, move: Move): Promise<void> {
    const payload = { type: 'move', args: [move], playerID: `${mover}`, credentials: secrets[mover] };
    const news = Promise.all(sockets.map((socket) => next<[string, RivalState]>(socket, 'update')));
    at(sockets, mover).emit('update', { type: 'MAKE_MOVE', payload }, at(states, mover)._stateID, matchID, `${mover}`);
    states = (await news).map(([, state]) => state);
  }
  return pairOf(table, sockets, () => states.map(({ G }) => G.view), make);
}

/** Does the work for each item, this many at a time. */
export async function inPool<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  // The workers share one iterator.
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const [index, item] of queue) results[index] = await work(item);
    }),
  );
  return results;
}
