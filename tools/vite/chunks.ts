// Which source loads when. Paths are the start of a file's path under src/, and a test fails if one matches no file.
import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

export const SOURCE = normalizePath(fileURLToPath(new URL('../../src/', import.meta.url)));

/**
 * Each is one chunk, with all that it imports. Left alone, what start-up shares with code loaded on demand becomes some
 * sixty small requests. So does what the first table shares with the others, and with its own solver and review.
 */
export const CHUNKS: Readonly<Record<string, readonly string[]>> = {
  app: ['app/app.ts'],
  duel: ['ui/duel-', 'stage/rigging.ts', 'play/rules.ts', 'play/schemas.ts', 'play/table-chart.ts'],
  'chamber-deck': ['tables/chamber-deck/view/view.ts'],
  'bluff-and-blade': ['tables/bluff-and-blade/view/view.ts'],
};

/** Tools that a player may never open, as `import()` names them. Each is cached for offline use only once it is used. */
export const TOOLS: readonly string[] = [
  'app/edit/',
  'app/friend/link/arrival.ts',
  'app/inspect/',
  'inspector/',
  'modes/walk/',
  'rooms/designer.ts',
  'site/download-site.ts',
];

/** What only those tools use. Their libraries give them away wherever their own source is moved. */
export const TOOLS_ONLY =
  /\/src\/inspector\/|\/node_modules\/(preact|elkjs|d3-|@statelyai|fflate|socket\.io|navcat|draco3dgltf|@babylonjs\/loaders|@babylonjs\/core\/Materials\/PBR\/)/;

export function isUnder(paths: readonly string[], moduleId: string): boolean {
  return paths.some((path) => normalizePath(moduleId).startsWith(SOURCE + path));
}

export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'stage', tags: ['$initial'] },
  ...Object.entries(CHUNKS).map(([name, paths]) => ({ name, test: (id: string) => isUnder(paths, id) })),
];
