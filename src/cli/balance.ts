import { findTable, joinBatches, type SimulateResult } from '../package/simulate.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import { TABLES } from '../tables/headless.ts';
import type { BalanceTable } from '../tables/poker-rogue/balance.ts';
import { pokerRogue } from '../tables/poker-rogue/table.ts';
import {
  DEFAULT_COMPARISONS,
  DEFAULT_RUNS,
  MEASURE_HEADINGS,
  measureCells,
  printRogueBalance,
} from './rogue-balance.ts';
import { columns, createProgress, percent, type Terminal } from './terminal.ts';
import type { Threads } from './threads.ts';

export const DEFAULT_MATCHES = 2000;

/** A name that is left out stands for all of its kind. */
export interface BalanceRequest {
  readonly table?: string;
  readonly player?: string;
  readonly opponent?: string;
  readonly rules?: string;
  /** PokerRogue's own tables. Naming any prints those alone. */
  readonly compare?: readonly BalanceTable[];
  readonly matches?: number;
  readonly seed: string;
}

function offers({ strategies, choices }: Table<GameTypes>, { player, opponent, rules }: BalanceRequest): boolean {
  const seats = (name?: string): boolean => name === undefined || Object.hasOwn(strategies, name);
  if (opponent !== undefined && choices.opponent.length === 0) return false;
  return seats(player) && seats(opponent) && (rules === undefined || choices.rules.includes(rules));
}

function tablesFor(request: BalanceRequest): readonly Table<GameTypes>[] {
  if (request.table !== undefined) return [findTable(request.table)];
  const tables = TABLES.filter((table) => offers(table, request));
  if (tables.length > 0) return tables;
  const names = [request.player, request.opponent, request.rules].filter((name) => name !== undefined);
  throw new Error(`No table has ${names.map((name) => `"${name}"`).join(' with ')}. See chamber-deck --help.`);
}

/** The one that was asked for, else all there are. Where a table has none to choose from, it still plays once. */
function chosen(asked: string | undefined, all: readonly string[]): readonly (string | undefined)[] {
  return asked !== undefined || all.length === 0 ? [asked] : all;
}

/** Those with habits are there to be played against, and each one's counter is no use against another. */
function playersAgainst({ strategies }: Table<GameTypes>, opponent: string | undefined): string[] {
  const counterTo = (name?: string): string => `counter-${name}`;
  const names = Object.keys(strategies);
  const others = names.flatMap((name) => (names.includes(counterTo(name)) ? [name, counterTo(name)] : []));
  return names.filter((name) => name === counterTo(opponent) || !others.includes(name));
}

function figures({ wins, losses, draws, moves, measures }: SimulateResult, matches: number): string[] {
  // Half the width of Wilson's 95% interval, which stays honest near 0% and 100%.
  const z = 1.96;
  const margin = (z * Math.sqrt((wins * (matches - wins)) / matches + z ** 2 / 4)) / (matches + z ** 2);
  const shares = [wins / matches, margin, losses / matches, draws / matches];
  return [...shares.map(percent), (moves / matches).toFixed(1), ...(measures ? measureCells(measures) : [])];
}

async function printPairings(
  table: Table<GameTypes>,
  request: BalanceRequest,
  terminal: Terminal,
  threads: Threads,
): Promise<void> {
  const { rules, matches = DEFAULT_MATCHES, seed } = request;
  const title = rules === undefined ? table.id : `${table.id}, ${rules} rules`;
  const pairings = chosen(request.opponent, table.choices.opponent).flatMap((opponent) =>
    (request.player === undefined ? playersAgainst(table, opponent) : [request.player]).map((player) => ({
      player,
      opponent,
    })),
  );
  const progress = createProgress(terminal.stderr, title, pairings.length * matches);
  const measures = table.id === pokerRogue.id ? MEASURE_HEADINGS : [];
  const rows = [['player', 'opponent', 'wins', '±95%', 'losses', 'draws', 'moves', ...measures]];
  for (const [index, { player, opponent }] of pairings.entries()) {
    const onProgress = (played: number): void => progress.show(index * matches + played);
    const pairing = { table: table.id, player, opponent, rules, seed };
    const result = joinBatches(await threads.share('playBatch', pairing, matches, onProgress));
    rows.push([player, opponent ?? '-', ...figures(result, matches)]);
  }
  progress.clear();
  terminal.stdout.write(`${title}: ${matches} matches a row, seed ${JSON.stringify(seed)}\n${columns(rows, 2)}\n`);
}

/** For each table and rule set, the strategies against every opponent that a player can meet. */
export async function printBalance(request: BalanceRequest, terminal: Terminal, threads: Threads): Promise<void> {
  const { compare, player, opponent, rules, matches, seed } = request;
  const namesAPairing = [player, opponent, rules].some((name) => name !== undefined);
  const tables = tablesFor(compare ? { table: pokerRogue.id, ...request } : request);
  if (compare && (namesAPairing || tables[0]?.id !== pokerRogue.id))
    throw new Error(`--compare is for ${pokerRogue.id}, and takes no --player, --opponent or --rules.`);
  for (const table of tables) {
    if (table.id === pokerRogue.id && !namesAPairing) {
      await printRogueBalance(compare ?? DEFAULT_COMPARISONS, matches ?? DEFAULT_RUNS, seed, terminal, threads);
      continue;
    }
    for (const ruleSet of chosen(rules, table.choices.rules)) {
      await printPairings(table, { ...request, rules: ruleSet }, terminal, threads);
    }
  }
}
