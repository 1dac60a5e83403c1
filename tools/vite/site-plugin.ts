import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { type Build, CONTENTS_FILE, type Contents, MANIFEST_FILE, WORKER_FILE } from '../../src/site/build.ts';
import { isUnder, SOURCE, TOOLS, TOOLS_ONLY } from './chunks.ts';

const ICON_SIZES = [192, 512];
const ICONS = new URL('../../assets/icons/', import.meta.url);

function manifest(): string {
  return JSON.stringify({
    name: 'Chamber Deck',
    description: 'Games of cards and nerve in one browser parlour.',
    start_url: './',
    display: 'standalone',
    background_color: '#060911',
    theme_color: '#060911',
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  });
}

/** What is cached for offline play: all that the entry reaches, except through a tool or through what a library loads on demand. */
function coreFiles(bundle: Rolldown.OutputBundle, entry: string): string[] {
  const chunkOf = (file: string): Rolldown.OutputChunk | undefined =>
    bundle[file]?.type === 'chunk' ? bundle[file] : undefined;
  function isForPlay(file: string): boolean {
    const { moduleIds = [], facadeModuleId } = chunkOf(file) ?? {};
    return moduleIds.some((id) => id.startsWith(SOURCE)) && !isUnder(TOOLS, facadeModuleId ?? '');
  }
  // A set's iterator also visits what is added on the way.
  const files = new Set([entry]);
  for (const file of files) {
    const { imports = [], dynamicImports = [], viteMetadata } = chunkOf(file) ?? {};
    const assets = [...(viteMetadata?.importedAssets ?? []), ...(viteMetadata?.importedCss ?? [])];
    for (const next of [...imports, ...dynamicImports.filter(isForPlay), ...assets]) files.add(next);
  }
  const stray = [...files].flatMap((file) => chunkOf(file)?.moduleIds ?? []).find((id) => TOOLS_ONLY.test(id));
  if (stray)
    throw new Error(
      `Every player would download ${stray}. Load its tool with import(), from one of chunks.ts's TOOLS.`,
    );
  return [...files];
}

function describeBuild(bundle: Rolldown.OutputBundle): Build {
  const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)?.fileName;
  if (!entry) throw new Error('The build has no entry.');
  const hashed = Object.keys(bundle).filter((file) => /^assets\//.test(file));
  const id = createHash('sha256').update(hashed.sort().join()).digest('hex').slice(0, 12);
  return { id, entry, hashed, core: coreFiles(bundle, entry) };
}

async function writeWorker(outDir: string, described: Build): Promise<void> {
  const entry = `${SOURCE}site/service-worker.ts`;
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { BUILD: JSON.stringify(described) },
    build: { outDir, emptyOutDir: false, lib: { entry, name: 'sw', formats: ['iife'], fileName: () => WORKER_FILE } },
  });
}

async function writeContents(outDir: string): Promise<void> {
  const written = (await readdir(outDir, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => normalizePath(relative(outDir, join(parentPath, name))));
  const contents: Contents = {
    page: await readFile(join(outDir, 'index.html'), 'utf8'),
    files: [...new Set([...written, CONTENTS_FILE])].filter((file) => file !== 'index.html').sort(),
  };
  await writeFile(join(outDir, CONTENTS_FILE), JSON.stringify(contents));
}

/** Makes the built site one that can be installed, played offline and copied by Download Site. */
export function sitePlugin(): Plugin {
  return {
    name: 'site',
    apply: 'build',
    async generateBundle(): Promise<void> {
      this.emitFile({ type: 'asset', fileName: MANIFEST_FILE, source: manifest() });
      for (const fileName of ICON_SIZES.map((size) => `icon-${size}.png`)) {
        this.emitFile({ type: 'asset', fileName, source: await readFile(new URL(fileName, ICONS)) });
      }
    },
    async writeBundle({ dir = 'dist' }, bundle): Promise<void> {
      await writeWorker(dir, describeBuild(bundle));
      await writeContents(dir);
    },
  };
}
