import { mkdir, rm, writeFile } from 'node:fs/promises';
import { DOCS, FOLDER, statechartFiles } from './diagrams.tsx';

const files = await statechartFiles();
await rm(new URL(FOLDER, DOCS), { recursive: true, force: true });
await mkdir(new URL(FOLDER, DOCS));
for (const [path, text] of files) await writeFile(new URL(path, DOCS), text);
