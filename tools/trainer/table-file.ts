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
import { type Policies, USUAL } from './solver.ts';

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

/** The divisor of `SHARES` to which a row of one of the policies is rounded. */
export type PartsOf = (row: Row<BluffState>, turnsLeft: number) => number;

/** A row's cell in each of the policies. It is empty where a last turn plays as usual. */
function cellsOf(row: Row<BluffState>, policies: Policies, partsOf: PartsOf): string[] {
  const chancesIn = (policy: Float64Array): Float64Array => policy.subarray(row.start, row.start + row.size);
  const usual = chancesIn(at(policies, USUAL));
  return policies.map(chancesIn).map((chances, turnsLeft) => {
    if (turnsLeft !== USUAL && chances.every((chance, move) => chance === usual[move])) return '';
    const parts = partsOf(row, turnsLeft);
    return makeCell(toShares(chances, parts).map((share) => (share * SHARES) / parts));
  });
}

function lineOf([usual = [], ...closing]: readonly string[][]): string {
  const changes = closing.map((cells) => cells.map((cell, index) => (cell === usual[index] ? '' : cell)));
  const lists = [usual.join(','), ...changes.map((cells) => cells.join(',').replace(/,+$/, ''))];
  return lists.join('|').replace(/\|+$/, '');
}

export function encode(rows: readonly Row<BluffState>[], policies: Policies, partsOf: PartsOf): MasterTable {
  const situations = new Map<string, string[][]>();
  for (const row of rows.filter(({ size }) => size > 1)) {
    const seen = view(row.state, LEARNER);
    const blank = (): string[] => Array<string>(RULE_SETS[seen.rules].health ** 2).fill('');
    const lists = situations.get(situationOf(seen)) ?? policies.map(blank);
    for (const [turnsLeft, cell] of cellsOf(row, policies, partsOf).entries())
      at(lists, turnsLeft)[cellOf(seen)] = cell;
    situations.set(situationOf(seen), lists);
  }
  // Sorted, neighbouring lines are alike and compress well.
  const sorted = [...situations].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([situation, lists]) => [situation, lineOf(lists)]));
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
