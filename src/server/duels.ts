// Reads and changes stored duels. Every change is a compare-and-set, so there are no locks, and a kept copy may be stale.
import { type Duel, readDuel, writeDuel } from './duel.ts';
import type { Limits } from './limits.ts';
import { Refused } from './refused.ts';
import type { Entry, Store } from './stores/store.ts';

const DAY_MS = 86_400_000;

interface Copy {
  readonly duel: Duel;
  /** As it was stored. */
  readonly text: string;
}

export interface Change {
  readonly before: Duel;
  /** The same object, if there was nothing to do. */
  readonly after: Duel;
}

export interface Duels {
  /** From the store, never from a kept copy. */
  read(id: string): Promise<Duel>;
  /** Stores a new duel, unless one has its id. `make` is called again if the code that it chose is taken. */
  open(make: () => Duel, address: string): Promise<Duel>;
  /** Settles once the change is stored. `edit` is called again if another change came first. */
  change(id: string, edit: (duel: Duel) => Duel): Promise<Change>;
  /** Keeps a copy in memory, from the next time that it is read until `release`. */
  keep(id: string): void;
  release(id: string): void;
}

export function createDuels(store: Store, limits: Limits, warn: (message: string) => void): Duels {
  const kept = new Map<string, Copy | undefined>();

  function remember(copy: Copy): Copy {
    if (kept.has(copy.duel.id)) kept.set(copy.duel.id, copy);
    return copy;
  }

  function entryOf(duel: Duel): Entry {
    const days = duel.seats.opponent ? limits.duelDays : limits.invitationDays;
    return { id: duel.id, text: writeDuel(duel), expires: Date.now() + Math.ceil(days * DAY_MS) };
  }

  async function find(id: string): Promise<Copy | undefined> {
    const text = await store.read(id);
    if (text === undefined) return undefined;
    const known = kept.get(id);
    if (known?.text === text) return known;
    const duel = readDuel(id, text, known?.duel);
    if (typeof duel === 'object') return remember({ duel, text });
    warn(`A stored duel is ${duel === 'damaged' ? duel : 'from a newer release'}, and has been left as it is.`);
    // During an upgrade, another process may be able to read it.
    throw new Refused(duel === 'damaged' ? 'unknown' : 'unavailable');
  }

  async function load(id: string): Promise<Copy> {
    const copy = await find(id);
    if (!copy) throw new Refused('unknown');
    return copy;
  }

  /** Undefined if the store has moved on from this copy. */
  async function commit({ duel: before, text }: Copy, after: Duel): Promise<Change | undefined> {
    const entry = entryOf(after);
    if (!(await store.replace(text, entry))) return undefined;
    remember({ duel: after, text: entry.text });
    return { before, after };
  }

  /** Only a change can be settled from a kept copy: nothing would check a refusal against the store. */
  function changeKept(id: string, edit: (duel: Duel) => Duel): Promise<Change | undefined> | undefined {
    const copy = kept.get(id);
    try {
      const after = copy && edit(copy.duel);
      return after && after !== copy.duel ? commit(copy, after) : undefined;
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
  }

  return {
    read: async (id) => (await load(id)).duel,
    async open(make, address): Promise<Duel> {
      for (;;) {
        const duel = make();
        const outcome = await store.create({ ...entryOf(duel), code: duel.code, address }, limits);
        if (outcome === 'too-many') throw new Refused(outcome);
        const stored = outcome === 'created' ? duel : (await find(duel.id))?.duel;
        if (stored) return stored;
      }
    },
    async change(id, edit): Promise<Change> {
      let change = await changeKept(id, edit);
      while (!change) {
        const copy = await load(id);
        const after = edit(copy.duel);
        change = after === copy.duel ? { before: after, after } : await commit(copy, after);
      }
      return change;
    },
    keep: (id) => void kept.set(id, kept.get(id)),
    release: (id) => void kept.delete(id),
  };
}
