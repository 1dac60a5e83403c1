import { SPEEDS, type Speed } from '../play/clock.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { LinkOptions } from '../storage/saves.ts';
import type { TableListing } from '../tables/browser.ts';

const LONGEST_QUOTE = 24;

export interface PageOptions {
  readonly table?: string;
  readonly speed?: Speed;
  readonly room?: string;
  readonly scenario?: string;
  readonly demo?: true;
  readonly replay?: string;
}

type Complain = (complaint: string) => void;

/** One of a fixed set of names, in any letter case and with any surrounding spaces. */
export function named<T extends string>(
  query: URLSearchParams,
  option: string,
  allowed: readonly T[],
  complain: Complain,
): T | undefined {
  const given = query.get(option)?.trim();
  if (!given) return undefined;
  const match = allowed.find((name) => name === given.toLowerCase());
  if (!match) {
    const quote = given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given;
    complain(
      `${option}=${quote} was not understood. ${allowed.length ? `It can be: ${allowed.join(', ')}.` : 'This table has none.'}`,
    );
  }
  return match;
}

export function pageOptions(
  query: URLSearchParams,
  listings: readonly TableListing[],
  complain: Complain,
): PageOptions {
  // A link to a game must mean the same for everyone, whichever table they played last.
  const namesAGame = ['seed', 'rules', 'opponent'].some((option) => query.get(option));
  const opponent = query.get('opponent')?.trim().toLowerCase() ?? '';
  const implied = listings.find(({ opponents }) => opponents.includes(opponent)) ?? listings[0];
  const tableIds = listings.map(({ id }) => id);
  const table = named(query, 'table', tableIds, complain) ?? (namesAGame ? implied?.id : undefined);
  const replay = query.get('replay')?.trim().toLowerCase() || undefined;
  const replayed = listings.find(({ replays }) => replays?.mark === replay?.[0]) ?? listings[0];
  return {
    table: replay ? replayed?.id : table,
    replay,
    speed: named(query, 'speed', SPEEDS, complain),
    room: query.get('room')?.trim() || undefined,
    // A replay is watched at the ordinary table, whatever else the address it was shared from named.
    scenario: (!replay && query.get('scenario')?.trim()) || undefined,
    demo: (!replay && query.has('demo')) || undefined,
  };
}

export function linkOptions(query: URLSearchParams, { choices }: Table<GameTypes>, complain: Complain): LinkOptions {
  const options = {
    seed: query.get('seed') || undefined,
    rules: named(query, 'rules', choices.rules, complain),
    opponent: named(query, 'opponent', choices.opponent, complain),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
