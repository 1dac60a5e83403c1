import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { at } from '../../src/play/lists.ts';
import {
  cellOf,
  type MasterTable,
  makeCell,
  SHARES,
  situationOf,
} from '../../src/tables/bluff-and-blade/opponents/master-table.ts';
import { RULE_SETS, type RuleSetId } from '../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import type { BluffState } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { view } from '../../src/tables/bluff-and-blade/rules/view.ts';
import { LEARNER } from './model.ts';
import type { Row } from './positions.ts';

/** Whole shares of `parts` that add up exactly, by largest remainder. */
function toShares(chances: Float64Array, parts: number): number[] {
  const shares = Array.from(chances, (chance) => Math.floor(chance * parts));
  const spare = shares.reduce((left, share) => left - share, parts);
  const remainder = (move: number): number => at(chances, move) * parts - at(shares, move);
  const roundedUp = [...shares.keys()].sort((a, b) => remainder(b) - remainder(a)).slice(0, spare);
  return shares.map((share, move) => share + (roundedUp.includes(move) ? 1 : 0));
}

const COARSEST = 4;

/** Rounding costs in proportion to a row's use, so a row that play seldom reaches is kept coarsely, which compresses well. */
export function partsFor(use: number, fineness: number): number {
  return Math.min(SHARES, Math.max(COARSEST, 2 ** Math.round(Math.log2(use * fineness))));
}

/** `partsOf` gives the divisor of `SHARES` to which a row's chances are rounded. */
export function encode(
  rows: readonly Row<BluffState>[],
  policy: Float64Array,
  partsOf: (row: Row<BluffState>) => number,
): MasterTable {
  const situations = new Map<string, string[]>();
  for (const row of rows.filter(({ size }) => size > 1)) {
    const { start, size, state } = row;
    const parts = partsOf(row);
    const seen = view(state, LEARNER);
    const cells = situations.get(situationOf(seen)) ?? Array<string>(RULE_SETS[state.rules].health ** 2).fill('');
    cells[cellOf(seen)] = makeCell(
      toShares(policy.subarray(start, start + size), parts).map((share) => (share * SHARES) / parts),
    );
    situations.set(situationOf(seen), cells);
  }
  // Sorted, neighbouring lines are alike and compress well.
  const sorted = [...situations].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([situation, cells]) => [situation, cells.join(',')]));
}

export function tableFile(rules: RuleSetId): URL {
  return new URL(`../../src/tables/bluff-and-blade/opponents/master-${rules}.generated.ts`, import.meta.url);
}

/** A module rather than JSON, which Node and browsers do not import in the same way. */
export function toSource(table: MasterTable): string {
  const lines = Object.entries(table).map(([situation, cells]) => `  '${situation}': '${cells}',\n`);
  return `// Written by \`npm run master:train\`. Do not edit.
import type { MasterTable } from './master-table.ts';

// biome-ignore format: a line for each situation
export const TRAINED: MasterTable = {
${lines.join('')}};
`;
}

export function compressedBytes(rules: RuleSetId): number {
  return gzipSync(readFileSync(tableFile(rules))).length;
}
