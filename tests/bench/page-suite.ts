import path from 'node:path';
import { build } from 'vite';
import { type Comparison, compareSites } from './meter/compare.ts';
import { comparisonTable } from './meter/table.ts';
import type { Suite } from './suite.ts';
import type { Verdict } from './verdict.ts';

const GAME_ROOT = path.resolve(import.meta.dirname, '../..');
const BASELINE_ROOT = path.resolve(import.meta.dirname, 'baseline');

export interface GamePage {
  /** Heads its column and names its screenshots. */
  name: string;
  query?: string;
  /** A script that runs before the page's own, to leave a saved game for it. */
  prelude?: string;
  judge(comparison: Comparison): Verdict[];
}

let builds: Promise<void> | undefined;

/** The folder of the game's build. All suites share one. */
export async function builtGame(): Promise<string> {
  builds ??= buildBoth();
  await builds;
  return path.join(GAME_ROOT, 'dist');
}

/** A suite that measures one page of the game against the baseline. */
export function pageSuite({ name, query, prelude, judge }: GamePage): Suite {
  return async (options) => {
    const folder = await builtGame();
    const baseline = { name: 'baseline', folder: path.join(BASELINE_ROOT, 'dist') };
    const comparison = await compareSites(baseline, { name, folder, query, prelude }, options);
    return { figures: comparison, table: comparisonTable(comparison), verdicts: judge(comparison) };
  };
}

async function buildBoth(): Promise<void> {
  await build({ root: GAME_ROOT, logLevel: 'error' });
  await build({ root: BASELINE_ROOT, base: './', configFile: false, logLevel: 'error' });
}
