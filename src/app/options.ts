import { SPEEDS, type Speed } from '../play/clock.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import { OPTIONS, visible } from '../site/query.ts';
import type { LinkOptions } from '../storage/saves.ts';
import { LISTINGS, type TableListing } from '../tables/browser.ts';
import type { LevelLink } from './preferences.ts';
import type { ModeStart } from './state.ts';

const LONGEST_QUOTE = 24;
/** The options that are on when they are named at all, unless their value says otherwise. */
const SWITCHES = ['demo', 'inspect', 'daily', 'walk', 'edit'];

export interface PageOptions {
  /** The player's own. A replay or a scenario brings its own table. */
  readonly table?: string;
  readonly speed?: Speed;
  readonly room?: string;
  readonly scenario?: string;
  readonly level?: LevelLink;
  readonly demo?: true;
  readonly walk?: true;
  readonly edit?: true;
  readonly replay?: string;
  /** An invitation, or `here` for the duel on this device. */
  readonly friend?: string;
}

type Complain = (complaint: string) => void;

/** So that `PokerRogue`, `poker_rogue` and `Bluff & Blade` are names too. */
const lettersOf = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s_+-]/g, '');

const quoted = (given: string): string => (given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given);

/** One of a fixed set of names, whatever its letter case, spaces and hyphens. */
export function named<T extends string>(
  query: URLSearchParams,
  option: string,
  allowed: readonly T[],
  complain: Complain,
): T | undefined {
  const given = query.get(option)?.trim();
  if (!given) return undefined;
  const match = allowed.find((name) => lettersOf(name) === lettersOf(given));
  if (!match) {
    complain(
      `${option}=${quoted(given)} was not understood. ${allowed.length ? `It can be: ${allowed.join(', ')}.` : 'This table has none.'}`,
    );
  }
  return match;
}

/** `demo=false` and the like are left out, and `demo=true` is plain `demo`. */
export function withPlainSwitches(given: URLSearchParams): URLSearchParams {
  const query = new URLSearchParams(given);
  for (const option of SWITCHES) {
    const value = query.get(option) ?? '';
    if (/^(0|false|no|off)$/i.test(value)) query.delete(option);
    if (/^(1|true|yes|on)$/i.test(value)) query.set(option, '');
  }
  return query;
}

/** A letter added, dropped, changed or out of order. */
function isSlipFor(option: string, typed: string): boolean {
  const without = (word: string): string[] => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  return Math.abs(typed.length - option.length) < 2 && without(typed).some((rest) => without(option).includes(rest));
}

/** Hosts and trackers add options of their own, so only what looks like one of ours is worth a word. */
function complainOfSlips(query: URLSearchParams, complain: Complain): void {
  for (const typed of query.keys()) {
    const meant = !OPTIONS.includes(typed) && OPTIONS.find((option) => isSlipFor(option, typed));
    if (meant) complain(`${typed}= is not an option. Did you mean ${meant}=?`);
  }
}

export function pageOptions(
  query: URLSearchParams,
  listings: readonly TableListing[],
  complain: Complain,
): PageOptions {
  complainOfSlips(query, complain);
  const replay = query.get('replay')?.trim().toLowerCase() || undefined;
  const friend = (!replay && visible(query.get('friend') ?? '')) || undefined;
  const level = !replay && !friend && query.get('level')?.trim();
  // A link to a game must mean the same for everyone, whichever table they played last.
  const namesAGame = !level && ['seed', 'rules', 'opponent'].some((option) => query.get(option));
  const isNamed = (option: string, names: readonly string[]): boolean => !!named(query, option, names, () => {});
  const implied =
    listings.find(({ opponents }) => isNamed('opponent', opponents)) ??
    listings.find(({ rules }) => isNamed('rules', rules)) ??
    listings[0];
  const tableIds = listings.map(({ id }) => id);
  const table = named(query, 'table', tableIds, complain) ?? (namesAGame ? implied?.id : undefined);
  return {
    table,
    replay,
    friend,
    speed: named(query, 'speed', SPEEDS, complain),
    room: query.get('room')?.trim() || undefined,
    // A replay is watched at the ordinary table, whatever else the address it was shared from named.
    scenario:
      (!replay && !friend && !level && (query.has('daily') ? 'daily' : query.get('scenario')?.trim())) || undefined,
    level: level ? { level, seed: visible(query.get('seed') ?? '') || undefined } : undefined,
    // A site that opens on its tour can still be edited.
    demo: (!replay && !friend && !query.has('edit') && query.has('demo')) || undefined,
    edit: query.has('edit') || undefined,
    walk: (!replay && !query.has('edit') && query.has('walk')) || undefined,
  };
}

/** `isSaved` finds a game that was begun under a seed with its spaces, which is then still that game. */
export function linkOptions(
  query: URLSearchParams,
  { choices }: Table<GameTypes>,
  complain: Complain,
  isSaved: (link: LinkOptions) => boolean,
): LinkOptions {
  const setup = {
    rules: named(query, 'rules', choices.rules, complain),
    opponent: named(query, 'opponent', choices.opponent, complain),
  };
  const typed = query.get('seed') ?? '';
  const seed = typed === visible(typed) || isSaved({ ...setup, seed: typed }) ? typed : visible(typed);
  const [mark] = seed.match(/[.,;)\]>"'’”]$/) ?? [];
  // It may be the seed's own, and links with such a seed must go on giving the same game.
  if (mark) complain(`This link’s seed ends in “${mark}”. If that came from the message around the link, remove it.`);
  return Object.fromEntries(Object.entries({ seed, ...setup }).filter(([, value]) => value));
}

/** The event that opens a replay. A link's first letter says which table it needs. */
export function replayStart(link: string, from?: number | 'end'): Extract<ModeStart, { type: 'openReplay' }> {
  const { id } = LISTINGS.find(({ replays }) => replays?.mark === link[0]) ?? LISTINGS[0];
  return { type: 'openReplay', tableId: id, link, from };
}
