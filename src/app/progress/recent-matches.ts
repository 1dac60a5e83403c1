import * as v from 'valibot';
import { ReplayError, writeReplay } from '../../play/replay.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import type { Format } from '../../storage/format.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { pageSlot } from '../../storage/page-slot.ts';
import type { LabelledGame } from '../../storage/saves.ts';
import type { Slot } from '../../storage/slot.ts';
import { LISTINGS } from '../../tables/browser.ts';

export const RECENT_KEY = 'recent';
const MATCHES_KEPT = 20;

const recentMatch = v.looseObject({
  /** Its save's. */
  id: v.string(),
  tableId: v.string(),
  setup: v.looseObject({ opponent: v.optional(v.string()), rules: v.optional(v.string()) }),
  result: v.picklist(['player', 'opponent', 'draw']),
  /** Milliseconds since 1970. */
  endedAt: v.number(),
  /** The whole match, as `replay=` takes it. */
  link: v.string(),
});

export type RecentMatch = v.InferOutput<typeof recentMatch>;

/** The newest first. */
export const RECENT_FORMAT: Format<RecentMatch[]> = {
  name: 'recent matches',
  version: 1,
  schema: v.array(recentMatch),
};

const slotOn = (localStore: LocalStore): Slot<RecentMatch[]> => pageSlot(localStore, RECENT_KEY, RECENT_FORMAT);

export function recentMatches(localStore: LocalStore): readonly RecentMatch[] {
  return slotOn(localStore).load() ?? [];
}

/** Does nothing for a match that is listed already, or that no link can tell. */
export async function addRecentMatch(
  localStore: LocalStore,
  { id: tableId, rules }: Table<GameTypes>,
  game: LabelledGame<GameTypes>,
): Promise<void> {
  const { id, setup, state } = game;
  const result = rules.result(state);
  const notation = await LISTINGS.find((listing) => listing.id === tableId)?.replays?.load();
  const slot = slotOn(localStore);
  const earlier = slot.load() ?? [];
  if (!result || !notation || earlier.some((match) => match.id === id)) return;
  try {
    const link = writeReplay(rules, notation, game);
    slot.save(
      [{ id, tableId, setup: { ...setup }, result, endedAt: Date.now(), link }, ...earlier].slice(0, MATCHES_KEPT),
    );
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
  }
}
