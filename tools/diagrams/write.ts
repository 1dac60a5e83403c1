import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'vite';
import { iconPlugin } from '../vite/icon-plugin.ts';

// Through Vite, since some machines come with screens, and those import icons.
const vite = await createServer({
  configFile: false,
  plugins: [iconPlugin()],
  server: { middlewareMode: true, ws: false },
  optimizeDeps: { noDiscovery: true },
});
try {
  const loaded = await vite.ssrLoadModule('/tools/diagrams/diagrams.tsx');
  const { DOCS, FOLDER, statechartFiles } = loaded as typeof import('./diagrams.tsx');
  const files = await statechartFiles();
  await rm(new URL(FOLDER, DOCS), { recursive: true, force: true });
  await mkdir(new URL(FOLDER, DOCS));
  for (const [path, text] of files) await writeFile(new URL(path, DOCS), text);
} finally {
  await vite.close();
}
