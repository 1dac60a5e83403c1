// Answers each request of the protocol. Nobody hears of a change until it has been stored.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { type Requests, TOKEN_LENGTH } from '../friend/protocol.ts';
import { DUEL_TABLES, GESTURES, MASKS } from '../friend/terms.ts';
import { otherSide, SIDES, type Side } from '../play/rules.ts';
import { between } from '../play/schemas.ts';
import * as changes from './changes.ts';
import { codeFinder, newCode } from './codes.ts';
import { type Duel, sideOf } from './duel.ts';
import type { Change, Duels } from './duels.ts';
import type { Limits } from './limits.ts';
import { TABLES } from './match.ts';
import { perSecond } from './per-second.ts';
import { Refused } from './refused.ts';
import type { DuelSocket, Place, Seats } from './seats.ts';
import type { Store } from './stores/store.ts';
import { invitationTo, missedBy, moveFor, stateFor } from './views.ts';

const ID_LENGTH = 24;
const ADDRESS_LENGTH = 16;
const ID = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);

const token = v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${TOKEN_LENGTH}}$`, 'i')));
const mask = v.picklist(MASKS);
const match = between(1, Number.MAX_SAFE_INTEGER);
const progress = { match, moveCount: between(0, Number.MAX_SAFE_INTEGER) };
const seat = { duel: v.string(), token };

/** A token is too long to guess, so its hash needs neither salt nor slowness. Each purpose gives another hash. */
const hash = (purpose: string, text: string): string => createHash('sha256').update(`${purpose}:${text}`).digest('hex');

interface Caller {
  readonly socket: DuelSocket;
  readonly address: string;
}

type Handler<Answer> = (caller: Caller, request: unknown) => Promise<Answer>;
export type Referee = { readonly [Name in keyof Requests]: Handler<Requests[Name][1]> };

function handler<Request, Answer>(
  schema: v.GenericSchema<unknown, Request>,
  answer: (caller: Caller, request: Request) => Promise<Answer>,
): Handler<Answer> {
  return async (caller, request) => {
    const parsed = v.safeParse(schema, request, { abortEarly: true });
    if (!parsed.success) throw new Refused('malformed');
    return answer(caller, parsed.output);
  };
}

function placeOf({ socket }: Caller): Place {
  if (!socket.data.place) throw new Refused('unknown');
  return socket.data.place;
}

function seatOf(duel: Duel, tokenHash: string): Place {
  const side = sideOf(duel, tokenHash);
  if (!side) throw new Refused('unknown');
  return { id: duel.id, side, tokenHash };
}

export function createReferee(store: Store, duels: Duels, seats: Seats, limits: Limits): Referee {
  const findCode = codeFinder(store, limits);
  const countGesture = perSecond<string>();
  const sit = ({ socket }: Caller, duel: Duel, typed: string) =>
    seats.take(socket, duel, seatOf(duel, hash('seat', typed)));
  const storedAddress = ({ address }: Caller): string => hash('address', address).slice(0, ADDRESS_LENGTH);

  /** The seat is checked each time, since a duel may expire under a socket. */
  function act(caller: Caller, edit: (duel: Duel, side: Side) => Duel): Promise<Change> {
    const { id, tokenHash } = placeOf(caller);
    return duels.change(id, (duel) => edit(duel, seatOf(duel, tokenHash).side));
  }

  function announce({ before, after }: Change): object {
    if (after !== before) for (const side of SIDES) seats.to(after.id, side).emit('changed', stateFor(after, side));
    return {};
  }

  function announceMove({ before, after }: Change, { socket }: Caller, side: Side): Requests['move'][1] {
    if (after === before) return {};
    seats.to(after.id, otherSide(side)).emit('moved', moveFor(after, before, otherSide(side)));
    const made = moveFor(after, before, side);
    seats.besides(socket, after.id, side)?.emit('moved', made);
    return { made };
  }

  return {
    invite: handler(
      v.object({ token, table: v.picklist(DUEL_TABLES), rules: v.string(), mask }),
      async (caller, { token, table, rules, mask }) => {
        if (!TABLES[table].choices.rules.includes(rules)) throw new Refused('malformed');
        // The id follows from the token, so an invitation that is made twice finds the same duel.
        const id = hash('duel', token).slice(0, ID_LENGTH);
        const make = (): Duel => changes.newDuel(id, newCode(), table, rules, { tokenHash: hash('seat', token), mask });
        return sit(caller, await duels.open(make, storedAddress(caller)), token);
      },
    ),
    look: handler(v.object({ invitation: v.string() }), async (caller, { invitation }) => {
      const typed = invitation.trim().toLowerCase();
      return invitationTo(await duels.read(ID.test(typed) ? typed : await findCode(typed, storedAddress(caller))));
    }),
    join: handler(v.object({ ...seat, mask }), async (caller, { duel, token, mask }) => {
      const joined = await duels.change(duel, (open) => changes.join(open, { tokenHash: hash('seat', token), mask }));
      announce(joined);
      return sit(caller, joined.after, token);
    }),
    sit: handler(
      v.object({ ...seat, seen: v.optional(v.object(progress)) }),
      async (caller, { duel: id, token, seen }) => {
        const duel = await duels.read(id);
        const seated = await sit(caller, duel, token);
        return { ...seated, missed: seen && missedBy(duel, seated.state.side, seen) };
      },
    ),
    move: handler(v.object({ ...progress, move: v.unknown() }), async (caller, request) => {
      const { side } = placeOf(caller);
      const change = await act(caller, (duel) => changes.move(duel, side, request, limits.movesPerMatch));
      return announceMove(change, caller, side);
    }),
    concede: handler(v.object({ match }), (caller, request) =>
      act(caller, (duel, side) => changes.concede(duel, side, request.match)).then(announce),
    ),
    rematch: handler(v.object({ match }), (caller, request) =>
      act(caller, (duel, side) => changes.rematch(duel, side, request.match)).then(announce),
    ),
    gesture: handler(v.object({ gesture: v.picklist(GESTURES) }), async (caller, news) => {
      const { id, side, tokenHash } = placeOf(caller);
      if (countGesture(tokenHash) > limits.gesturesPerSecond) throw new Refused('too-fast');
      seats.to(id, otherSide(side)).emit('gesture', news);
      return {};
    }),
  };
}
