import classic from '../../assets/cast/classic.glb?url';
import croupier from '../../assets/cast/croupier.glb?url';
import house from '../../assets/cast/house.glb?url';
import bluffAndBladeProps from '../../assets/props/bluff-and-blade.glb?url';
import chamberDeckProps from '../../assets/props/chamber-deck.glb?url';
import pokerRogueProps from '../../assets/props/poker-rogue.glb?url';
import type { CharacterId } from '../cast/ids.ts';
import type { Notation } from '../play/replay.ts';
import type { GameTypes } from '../play/rules.ts';
import { anyView, type TableView } from '../ui/table-view.ts';

export interface TableListing {
  readonly id: string;
  readonly name: string;
  /** What kind of game it is, for the menu. */
  readonly tagline: string;
  /** So that `opponent=` or `rules=` alone finds its table. */
  readonly opponents: readonly string[];
  readonly rules: readonly string[];
  /** Named here, so that it downloads alongside the table's code. */
  readonly propsUrl: string;
  /** Who is in the chair on the first screen. */
  readonly host: { readonly id: CharacterId; readonly url: string };
  load(): Promise<TableView<GameTypes>>;
  /** For a table whose matches can be shared. Its links start with `mark`, which is how `replay=` finds it. */
  readonly replays?: { readonly mark: string; load(): Promise<Notation<GameTypes>> };
}

/** Every table, the default first. A table's code loads only when it is chosen. */
export const LISTINGS: readonly [TableListing, ...TableListing[]] = [
  {
    id: 'chamber-deck',
    name: 'Chamber Deck',
    tagline: 'Roulette duel',
    opponents: ['house', 'sharp', 'perfect', 'abbess', 'showman', 'magistrate'],
    rules: ['standard', 'high-stakes', 'three-live'],
    propsUrl: chamberDeckProps,
    host: { id: 'house', url: house },
    load: async () => anyView((await import('./chamber-deck/view/view.ts')).chamberDeckView),
    replays: { mark: 'c', load: async () => (await import('./chamber-deck/notation.ts')).notation },
  },
  {
    id: 'bluff-and-blade',
    name: 'Bluff & Blade',
    tagline: 'Bluffing duel',
    opponents: ['classic', 'master', 'cadet', 'colonel', 'harlequin', 'inquisitor', 'miser'],
    rules: ['standard', 'bare-steel'],
    propsUrl: bluffAndBladeProps,
    host: { id: 'classic', url: classic },
    load: async () => anyView((await import('./bluff-and-blade/view/view.ts')).bluffAndBladeView),
    replays: { mark: 'b', load: async () => (await import('./bluff-and-blade/notation.ts')).notation },
  },
  {
    id: 'poker-rogue',
    name: 'PokerRogue',
    tagline: 'Poker roguelike',
    opponents: [],
    rules: [],
    propsUrl: pokerRogueProps,
    host: { id: 'croupier', url: croupier },
    load: async () => anyView((await import('./poker-rogue/view/view.ts')).pokerRogueView),
  },
];

/** What it takes to put a table in the room. */
export type TableSource = Pick<TableListing, 'id' | 'propsUrl' | 'host' | 'load'>;

/** An id that names no table gets the first. */
export function listingOf(id: string | undefined): TableListing {
  return LISTINGS.find((each) => each.id === id) ?? LISTINGS[0];
}

/** Starts a table's downloads, so that they run while the engine starts. A failure is reported when it is really loaded. */
export function preloadTable({ propsUrl, host, load }: TableListing): void {
  for (const href of [propsUrl, host.url])
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'preload', as: 'fetch', crossOrigin: '', href }),
    );
  load().catch(() => {});
}
