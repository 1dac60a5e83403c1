// Which sockets sit where, and what they are told. Each seat is a Socket.IO room, which reaches every tab on every process.
import type { Server, Socket } from 'socket.io';
import type { Seated, ServerEvents } from '../friend/protocol.ts';
import { otherSide, SIDES, type Side } from '../play/rules.ts';
import type { Duel } from './duel.ts';
import type { Duels } from './duels.ts';
import type { Peers } from './stores/store.ts';
import { stateFor } from './views.ts';

export interface Place {
  readonly id: string;
  readonly side: Side;
  readonly tokenHash: string;
}

interface Sitter {
  place?: Place;
  /** As it was last told. */
  isFriendHere?: boolean;
}

/** Clients may send anything at all. */
type Unchecked = Record<string, (...values: unknown[]) => void>;
type BetweenProcesses = { seatsChanged(id: string): void };
export type DuelServer = Server<Unchecked, ServerEvents, BetweenProcesses, Sitter>;
export type DuelSocket = Socket<Unchecked, ServerEvents, BetweenProcesses, Sitter>;

export interface Seats {
  /** Moves a socket to a seat, out of any that it had. */
  take(socket: DuelSocket, duel: Duel, place: Place): Promise<Seated>;
  leave(socket: DuelSocket): void;
  to(id: string, side: Side): ReturnType<DuelServer['to']>;
  /** The seat's other sockets. Undefined if it is known to have none, since a message is encoded even for nobody. */
  besides(socket: DuelSocket, id: string, side: Side): ReturnType<DuelSocket['to']> | undefined;
}

const roomOf = (id: string, side: Side): string => `${id}:${side}`;

export async function createSeats(io: DuelServer, duels: Duels, peers: Peers | undefined): Promise<Seats> {
  const { adapter, sockets } = io.sockets;
  /** Counts each duel's sockets in this process. */
  const sitters = new Map<string, number>();

  const socketsIn = (id: string, side: Side): DuelSocket[] =>
    [...(adapter.rooms.get(roomOf(id, side)) ?? [])].flatMap((socket) => sockets.get(socket) ?? []);
  const isHeldHere = (id: string, side: Side): boolean => adapter.rooms.has(roomOf(id, side));

  async function isHeld(id: string, side: Side): Promise<boolean> {
    // Asked even when a socket is here, so that answers are acted on in the order that they were asked for.
    const isElsewhere = await peers?.isHeldElsewhere(roomOf(id, side));
    return isHeldHere(id, side) || !!isElsewhere;
  }

  async function tellPresence(id: string, side: Side): Promise<void> {
    if (!isHeldHere(id, side)) return;
    const isFriendHere = await isHeld(id, otherSide(side));
    for (const socket of socketsIn(id, side).filter(({ data }) => data.isFriendHere !== isFriendHere)) {
      socket.data.isFriendHere = isFriendHere;
      socket.emit('presence', { isFriendHere });
    }
  }

  /** A failure here means that Redis is away, and everyone is told again when it is back. */
  const refreshPresence = (id: string): Promise<unknown> =>
    Promise.allSettled(SIDES.map((side) => tellPresence(id, side)));

  /** Other processes are told only to look, since news of a coming and of a going could pass each other. */
  async function seatChanged({ id, side }: Place): Promise<void> {
    await peers?.setHeld(roomOf(id, side), isHeldHere(id, side));
    if (peers) io.serverSideEmit('seatsChanged', id);
    await refreshPresence(id);
  }

  function count(id: string, change: number): void {
    const total = (sitters.get(id) ?? 0) + change;
    if (total > 0) {
      sitters.set(id, total);
      duels.keep(id);
    } else {
      sitters.delete(id);
      duels.release(id);
    }
  }

  function leave(socket: DuelSocket): void {
    const { place } = socket.data;
    if (!place) return;
    socket.data = {};
    void socket.leave(roomOf(place.id, place.side));
    count(place.id, -1);
    void seatChanged(place);
  }

  /** Sends a duel to its sockets in this process, if it has gone past the version that they are known to have. */
  async function catchUp(id: string, version = 0): Promise<void> {
    const duel = await duels.read(id);
    if (duel.version <= version) return;
    for (const side of SIDES) for (const socket of socketsIn(id, side)) socket.emit('changed', stateFor(duel, side));
  }

  /** One duel at a time, so that moves are still answered meanwhile. */
  async function catchUpAll(): Promise<void> {
    for (const id of [...sitters.keys()]) await Promise.allSettled([catchUp(id), refreshPresence(id)]);
  }

  io.on('seatsChanged', refreshPresence);
  const heldSeats = (): string[] =>
    [...sitters.keys()].flatMap((id) => SIDES.filter((side) => isHeldHere(id, side)).map((side) => roomOf(id, side)));
  await peers?.watch(heldSeats, catchUpAll);

  return {
    async take(socket, duel, place): Promise<Seated> {
      const { id, side } = place;
      const isFriendHere = await isHeld(id, otherSide(side));
      const seated = { state: stateFor(duel, side), isFriendHere };
      if (!socket.connected) return seated;
      const before = socket.data.place;
      if (before?.id !== id || before.side !== side) {
        leave(socket);
        void socket.join(roomOf(id, side));
        count(id, 1);
      }
      socket.data = { place, isFriendHere };
      // Once the answer has gone, the socket is told whatever has happened since the duel was read.
      setImmediate(() => Promise.allSettled([seatChanged(place), catchUp(id, duel.version)]));
      return seated;
    },
    leave,
    to: (id, side) => io.to(roomOf(id, side)),
    besides: (socket, id, side) =>
      peers || socketsIn(id, side).some((each) => each !== socket) ? socket.to(roomOf(id, side)) : undefined,
  };
}
