// Writes every built asset: `npm run assets`, or `npm run assets -- parlour` for those whose path holds that word.
import { writeFile } from 'node:fs/promises';
import { ASSETS } from './catalogue.ts';

const [only = ''] = process.argv.slice(2);
for (const [path, make] of Object.entries(ASSETS).filter(([name]) => name.includes(only))) {
  const bytes = await make();
  await writeFile(new URL(`../${path}`, import.meta.url), bytes);
  console.log(`${path}: ${bytes.length} bytes`);
}
