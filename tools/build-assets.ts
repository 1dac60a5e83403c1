// `npm run assets` writes every built asset that differs from its source, and `npm run assets:check` only lists them.
// Either takes a word, as in `npm run assets -- parlour`, to look only at the paths that hold it.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ASSETS } from '../assets/source/catalogue.ts';
import { levelJsonSchema, scenarioJsonSchema } from './json-schemas.ts';
import { roomJsonSchema } from './room-schema.ts';
import { isSameAsset } from './same-asset.ts';

const FOLDER = new URL('../assets/', import.meta.url);
const FILES: typeof ASSETS = {
  ...ASSETS,
  '../public/scenario.schema.json': async () => new TextEncoder().encode(await scenarioJsonSchema()),
  '../public/room.schema.json': async () => new TextEncoder().encode(roomJsonSchema()),
  '../public/level.schema.json': async () => new TextEncoder().encode(await levelJsonSchema()),
};

const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });
const [word = ''] = positionals;
const wanted = Object.entries(FILES).filter(([path]) => path.includes(word));

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

if (wanted.length === 0) fail(`No asset has "${word}" in its path.`);

for (const [path, make] of wanted) {
  const file = new URL(path, FOLDER);
  const [built, kept] = await Promise.all([make(), readFile(file).catch(() => undefined)]);
  if (kept && (await isSameAsset(path, built, kept))) continue;
  if (values.check) fail(`${join('assets', path)} does not match its source. Run "npm run assets".`);
  else await writeFile(file, built).then(() => console.log(`${path}: ${built.length} bytes`));
}

for (const path of await readdir(FOLDER, { recursive: true })) {
  if (/\.(glb|woff2|png)$/.test(path) && !(path.replaceAll('\\', '/') in FILES))
    fail(`assets/${path} has no source. List it in assets/source/catalogue.ts, or delete it.`);
}
