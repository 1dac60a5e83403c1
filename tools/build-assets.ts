// Writes every built asset: `npm run assets`, or `npm run assets -- parlour` for those whose path holds that word.
import { writeFile } from 'node:fs/promises';
import { ASSETS } from '../assets/source/catalogue.ts';
import { scenarioSchema } from './scenario-schema.ts';

const FILES: typeof ASSETS = {
  ...ASSETS,
  '../public/scenario.schema.json': async () => new TextEncoder().encode(await scenarioSchema()),
};

const [only = ''] = process.argv.slice(2);
for (const [path, make] of Object.entries(FILES).filter(([name]) => name.includes(only))) {
  const bytes = await make();
  await writeFile(new URL(`../assets/${path}`, import.meta.url), bytes);
  console.log(`${path}: ${bytes.length} bytes`);
}
