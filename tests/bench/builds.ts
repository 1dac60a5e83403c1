import { execSync } from 'node:child_process';
import path from 'node:path';
import { build } from 'vite';

export const ROOT = path.resolve(import.meta.dirname, '../..');
const BASELINE = path.resolve(import.meta.dirname, 'baseline');
const VIEWER = path.resolve(import.meta.dirname, 'plain-viewer');

/** Builds when first asked, so that all suites share one build. Gives its folder. */
function once(folder: string, make: () => unknown): () => Promise<string> {
  let made: unknown;
  return async () => {
    made ??= make();
    await made;
    return folder;
  };
}

export const builtGame = once(path.join(ROOT, 'dist'), () => build({ root: ROOT, logLevel: 'error' }));
export const builtPackage = once(path.join(ROOT, 'lib'), () => execSync('npx tsc -p tsconfig.lib.json', { cwd: ROOT }));
export const builtBaseline = once(path.join(BASELINE, 'dist'), () =>
  build({ root: BASELINE, base: './', configFile: false, logLevel: 'error' }),
);
export const builtViewer = once(path.join(VIEWER, 'dist'), () =>
  build({ root: VIEWER, base: './', configFile: false, logLevel: 'error' }),
);
