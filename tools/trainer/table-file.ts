import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { at } from '../../src/play/lists.ts';
import {
  CELLS,
  cellOf,
  type MasterTable,
  makeCell,
  SHARES,
  situationOf,
} from '../../src/tables/bluff-and-blade/opponents/master-table.ts';
import type { BluffState } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { view } from '../../src/tables/bluff-and-blade/rules/view.ts';
import { LEARNER } from './model.ts';
import type { Row } from './positions.ts';

/** Whole shares that add up exactly, by largest remainder. */
function toShares(chances: Float64Array): number[] {
  const shares = Array.from(chances, (chance) => Math.floor(chance * SHARES));
  const spare = shares.reduce((left, share) => left - share, SHARES);
  const remainder = (move: number): number => at(chances, move) * SHARES - at(shares, move);
  const roundedUp = [...shares.keys()].sort((a, b) => remainder(b) - remainder(a)).slice(0, spare);
  return shares.map((share, move) => share + (roundedUp.includes(move) ? 1 : 0));
}

export function encode(rows: readonly Row<BluffState>[], policy: Float64Array): MasterTable {
  const situations = new Map<string, string[]>();
  for (const { start, size, state } of rows.filter((row) => row.size > 1)) {
    const seen = view(state, LEARNER);
    const cells = situations.get(situationOf(seen)) ?? Array<string>(CELLS).fill('');
    cells[cellOf(seen)] = makeCell(toShares(policy.subarray(start, start + size)));
    situations.set(situationOf(seen), cells);
  }
  // Sorted, neighbouring lines are alike and compress well.
  const sorted = [...situations].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([situation, cells]) => [situation, cells.join(',')]));
}

export const TABLE_FILE = new URL('../../src/tables/bluff-and-blade/opponents/master.generated.ts', import.meta.url);

/** A module rather than JSON, which Node and browsers do not import in the same way. */
export function toSource(table: MasterTable): string {
  const lines = Object.entries(table).map(([situation, cells]) => `  '${situation}': '${cells}',\n`);
  return `// Written by \`npm run master:train\`. Do not edit.
import type { MasterTable } from './master-table.ts';

export const TRAINED: MasterTable = {
${lines.join('')}};
`;
}

export function compressedBytes(): number {
  return gzipSync(readFileSync(TABLE_FILE)).length;
}
