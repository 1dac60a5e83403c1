// From an invitation, a code or a kept seat, to a seat at the server. It loads when one of those is first used.
import { progressOf } from '../../../friend/link/backlog.ts';
import { type Connection, connect } from '../../../friend/link/connection.ts';
import { staySeated } from '../../../friend/link/seated.ts';
import { type HeldSeats, newToken } from '../../../friend/link/seats.ts';
import type { DuelState, Invitation, Progress, Refusal, Reply, Requests, Seated } from '../../../friend/protocol.ts';
import type { Mask } from '../../../friend/terms.ts';
import { duelByLink } from '../../../modes/friend/by-link/duel.ts';
import type { Duel } from '../../../modes/friend/duel.ts';
import { otherSide } from '../../../play/rules.ts';
import { markTab } from './tab-title.ts';

export type Arrival =
  | { readonly state: DuelState; readonly open: () => Duel; readonly abandon: () => void }
  | { readonly invitation: Invitation }
  | { readonly refused: Refusal };

export interface Arrivals {
  invite(terms: Omit<Requests['invite'][0], 'token'>): Promise<Arrival>;
  /** Takes a duel's id or its code. Someone who has a seat there gets that. */
  open(invitation: string): Promise<Arrival>;
  join(invitation: Invitation, mask: Mask): Promise<Arrival>;
}

const START: Progress = { match: 1, moveCount: 0 };

/** Without the sender's own options. With the table, the friend's page loads the right one first. */
const linkTo = ({ duel, table }: DuelState): string => new URL(`?table=${table}&friend=${duel}`, location.href).href;

export function createArrivals(server: string, seats: HeldSeats): Arrivals {
  function seated(connection: Connection, token: string, reply: Reply<Seated>): Arrival {
    if ('refused' in reply) return reply;
    const { state } = reply;
    const { duel, table } = state;
    const keep = ({ masks, side }: DuelState, seen: Progress | undefined): void =>
      seats.keep({ duel, token, table, mask: masks[otherSide(side)], seen });
    keep(state, seats.find(duel)?.seen);
    const open = (): Duel =>
      duelByLink({
        missed: reply.missed,
        onShown: (shown) => keep(shown, progressOf(shown)),
        onNews: markTab,
        onGone: () => seats.forget(duel),
        link: linkTo(state),
        stay: (listener) => staySeated(connection, { duel, token }, reply, listener),
      });
    return { state, open, abandon: connection.close };
  }

  /** The line stays open only if it ends in a seat. */
  async function onLine(use: (connection: Connection) => Promise<Arrival>): Promise<Arrival> {
    const connection = connect(server);
    const isReached = await new Promise<boolean>((settle) => {
      connection.socket.once('connect', () => settle(true)).once('connect_error', () => settle(false));
    });
    const arrival: Arrival = isReached ? await use(connection) : { refused: 'unavailable' };
    if (!('state' in arrival)) connection.close();
    return arrival;
  }

  async function sitAt(connection: Connection, duel: string): Promise<Arrival | undefined> {
    const { token, seen = START } = seats.find(duel) ?? {};
    if (!token) return undefined;
    const reply = await connection.ask('sit', { duel, token, seen });
    if (!('refused' in reply) || reply.refused !== 'unknown') return seated(connection, token, reply);
    // The duel has expired, or the page closed before it could join.
    seats.forget(duel);
  }

  return {
    invite: (terms) =>
      onLine(async (connection) => {
        const token = newToken();
        return seated(connection, token, await connection.ask('invite', { ...terms, token }));
      }),
    open: (typed) =>
      onLine(async (connection) => {
        const own = await sitAt(connection, typed);
        if (own) return own;
        const invitation = await connection.ask('look', { invitation: typed });
        if ('refused' in invitation) return invitation;
        return (await sitAt(connection, invitation.duel)) ?? (invitation.isFull ? { refused: 'full' } : { invitation });
      }),
    join: ({ duel, table, mask: theirs }, mask) =>
      onLine(async (connection) => {
        // Kept first, so that a seat whose answer is lost is still this browser's.
        const token = seats.find(duel)?.token ?? newToken();
        seats.keep({ duel, token, table, mask: theirs });
        const reply = await connection.ask('join', { duel, token, mask });
        if ('refused' in reply && ['full', 'unknown'].includes(reply.refused)) seats.forget(duel);
        return seated(connection, token, reply);
      }),
  };
}
