import { BALANCE_TABLES, type BalanceRow, type BalanceTable, balanceTables } from '../tables/poker-rogue/balance.ts';
import { columns, createProgress, percent, type Terminal } from './terminal.ts';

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

function cells({ name, winRate, hands, effect, error }: BalanceRow): string[] {
  return [
    name,
    percent(winRate / 100),
    `${effect > 0 ? '+' : ''}${effect.toFixed(1)}`,
    error.toFixed(1),
    hands?.toFixed(1) ?? '-',
  ];
}

/** PokerRogue's own tables, whose rows all play the same seeds. */
export async function printRogueBalance(
  tables: readonly BalanceTable[],
  runs: number,
  seed: string,
  terminal: Terminal,
): Promise<void> {
  const progress = createProgress(terminal.stderr, 'poker-rogue', 1);
  const rows = await balanceTables({
    runs,
    seed,
    tables,
    onProgress: (played, total) => progress.show(played / total),
  });
  progress.clear();
  for (const table of tables) {
    const lines = [
      ['name', 'wins', 'points', '±error', 'hands in a win'],
      ...rows.filter((row) => row.table === table).map(cells),
    ];
    terminal.stdout.write(
      `poker-rogue, ${table}: ${runs} runs a row, seed ${JSON.stringify(seed)}\n${columns(lines, 1)}\n`,
    );
  }
}
