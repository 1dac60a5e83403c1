import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { MasterTable } from '../../src/tables/bluff-and-blade/opponents/master-table.ts';

export const TABLE_FILE = new URL('../../src/tables/bluff-and-blade/opponents/master.generated.ts', import.meta.url);

/** A module rather than JSON, which Node and browsers do not import in the same way. */
export function toSource(table: MasterTable): string {
  const lines = Object.entries(table).map(([situation, cells]) => `  '${situation}': '${cells}',\n`);
  return `// Written by \`npm run master:train\`. Do not edit.
import type { MasterTable } from '../../assets/source/master/master-table.ts';

export const TRAINED: MasterTable = {
${lines.join('')}};
`;
}

export function compressedBytes(): number {
  return gzipSync(readFileSync(TABLE_FILE)).length;
}
