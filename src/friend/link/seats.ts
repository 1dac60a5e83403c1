// The seats that this browser holds. Each is stored apart, so that two tabs never write over each other's.
import * as v from 'valibot';
import { between } from '../../play/schemas.ts';
import { type Format, makeStored, parseStored } from '../../storage/format.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { parsePlace, placeOf } from '../../storage/places.ts';
import { TOKEN_LENGTH } from '../protocol.ts';
import { DUEL_TABLES } from '../terms.ts';

/** Backups leave out what starts with `duel:`, so no token travels in one. */
const PREFIX = 'duel:seat:';
/** Far longer than a server keeps a duel that nobody comes back to. */
const KEPT_MS = 90 * 24 * 3600_000;

const count = between(0, Number.MAX_SAFE_INTEGER);
const schema = v.object({
  duel: v.string(),
  token: v.string(),
  table: v.picklist(DUEL_TABLES),
  /** The friend's. Absent until they have joined. */
  mask: v.optional(v.string()),
  /** How far its table has been shown. */
  seen: v.optional(v.object({ match: count, moveCount: count })),
  /** When it was last sat in, in milliseconds since 1970. */
  at: v.number(),
});

export type HeldSeat = v.InferOutput<typeof schema>;

const SEAT_FORMAT: Format<HeldSeat> = { name: 'seat', version: 1, schema };

export interface HeldSeats {
  /** The latest first. */
  all(): HeldSeat[];
  find(duel: string): HeldSeat | undefined;
  keep(seat: Omit<HeldSeat, 'at'>): void;
  forget(duel: string): void;
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_LENGTH / 2));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function openHeldSeats(localStore: LocalStore, now: () => number = Date.now): HeldSeats {
  const placeFor = (duel: string): string => placeOf(PREFIX + duel, localStore.site);
  /** Where storage is refused, a seat lasts as long as the page. */
  const unstored = new Map<string, HeldSeat>();

  function read(place: string): HeldSeat[] {
    const parsed = parseStored(SEAT_FORMAT, localStore.read(place) ?? '');
    return 'data' in parsed ? [parsed.data] : [];
  }

  const seats: HeldSeats = {
    all() {
      const isOwn = (place: string): boolean => place.startsWith(PREFIX) && parsePlace(place).site === localStore.site;
      return [...localStore.keys().filter(isOwn).flatMap(read), ...unstored.values()].sort((a, b) => b.at - a.at);
    },
    find: (duel) => unstored.get(duel) ?? read(placeFor(duel))[0],
    keep(seat): void {
      const held = { ...seat, at: now() };
      if (localStore.write(placeFor(seat.duel), makeStored(SEAT_FORMAT, held))) unstored.delete(seat.duel);
      else unstored.set(seat.duel, held);
    },
    forget(duel): void {
      unstored.delete(duel);
      localStore.remove(placeFor(duel));
    },
  };
  for (const { duel, at } of seats.all()) if (now() - at > KEPT_MS) seats.forget(duel);
  return seats;
}
