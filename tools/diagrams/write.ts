import { mkdir, rm, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { iconPlugin } from '../vite/icon-plugin.ts';

// Through Vite, since some machines come with screens, and those import icons.
const { module } = await runnerImport<typeof import('./diagrams.tsx')>(
  fileURLToPath(import.meta.resolve('./diagrams.tsx')),
  {
    plugins: [iconPlugin()],
  },
);
const { DOCS, FOLDER, statechartFiles } = module;
const files = await statechartFiles();
await rm(new URL(FOLDER, DOCS), { recursive: true, force: true });
await mkdir(new URL(FOLDER, DOCS));
for (const [path, text] of files) await writeFile(new URL(path, DOCS), text);
