import { BALANCE_TABLES, type BalanceRow, type BalanceTable, balanceRows } from '../tables/poker-rogue/balance.ts';
import type { RogueMeasures } from '../tables/poker-rogue/measures.ts';
import { columns, createProgress, percent, type Terminal } from './terminal.ts';
import type { Threads } from './threads.ts';

/** A whole run takes far longer than a duel, so by default fewer are played, for only two comparisons. */
export const DEFAULT_RUNS = 100;
export const DEFAULT_COMPARISONS: readonly BalanceTable[] = ['players', 'loadouts'];

/** Reads names between commas, or `all`. */
export function parseComparisons(typed: string): readonly BalanceTable[] {
  if (typed === 'all') return BALANCE_TABLES;
  return [...new Set(typed.split(/\s*,\s*/))].map((name) => {
    const table = BALANCE_TABLES.find((each) => each === name);
    if (!table) throw new Error(`--compare takes all, or any of ${BALANCE_TABLES.join(', ')}, not "${name}".`);
    return table;
  });
}

export const MEASURE_HEADINGS = ['hands in a win', 'growth', 'top', 'empty', 'credit', 'strike', 'guard', 'dodge'];

export function measureCells(measures: RogueMeasures): string[] {
  const { handsInWin, growth, growthTop, emptyHands, creditHands, actions } = measures;
  return [
    ...[handsInWin, growth, growthTop].map((figure) => figure?.toFixed(1) ?? '-'),
    ...[emptyHands, creditHands, actions.strike, actions.guard, actions.dodge].map(percent),
  ];
}

function cells({ name, winRate, measures, effect, error }: BalanceRow): string[] {
  return [
    name,
    percent(winRate / 100),
    `${effect > 0 ? '+' : ''}${effect.toFixed(1)}`,
    error.toFixed(1),
    ...measureCells(measures),
  ];
}

/** PokerRogue's own tables, whose rows all play the same seeds. */
export async function printRogueBalance(
  tables: readonly BalanceTable[],
  runs: number,
  seed: string,
  terminal: Terminal,
  threads: Threads,
): Promise<void> {
  const progress = createProgress(terminal.stderr, 'poker-rogue', runs);
  const played = await threads.share('playTrials', { tables, seed }, runs, progress.show);
  const rows = balanceRows(tables, played.flat());
  progress.clear();
  for (const table of tables) {
    const lines = [
      ['name', 'wins', 'points', '±error', ...MEASURE_HEADINGS],
      ...rows.filter((row) => row.table === table).map(cells),
    ];
    terminal.stdout.write(
      `poker-rogue, ${table}: ${runs} runs a row, seed ${JSON.stringify(seed)}\n${columns(lines, 1)}\n`,
    );
  }
}
