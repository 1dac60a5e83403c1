import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import type { Plugin } from 'vite';

const ONE = 'icon:';
const MANY = 'icons-named-in:';

function pathOf(name: string): string {
  const glyphs: Record<string, { body: string } | undefined> = icons.icons;
  const [only, ...others] = glyphs[name]?.body.matchAll(/ d="([^"]+)"/g) ?? [];
  if (!only?.[1] || others.length > 0) throw new Error(`game-icons has no single-path icon named "${name}"`);
  return only[1];
}

function sourcesAt(place: string): string[] {
  if (place.endsWith('.ts')) return [place];
  const files = readdirSync(place, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.ts')).map((file) => path.join(place, file));
}

/**
 * `import eye from 'icon:third-eye'` gives that game-icons.net glyph as SVG path data, so only used icons ship.
 * `import icons from 'icons-named-in:./a,../b.ts'` gives, by name, each glyph that those folders and files name as `icon: 'name'`.
 */
export function iconPlugin(): Plugin {
  return {
    name: 'game-icons',
    resolveId(id, importer = '') {
      if (id.startsWith(MANY)) {
        const places = id.slice(MANY.length).split(',');
        return `\0${MANY}${places.map((place) => path.resolve(path.dirname(importer), place)).join(path.delimiter)}`;
      }
      return id.startsWith(ONE) ? `\0${id}` : undefined;
    },
    load(id) {
      if (id.startsWith(`\0${ONE}`)) return `export default ${JSON.stringify(pathOf(id.slice(ONE.length + 1)))};`;
      if (!id.startsWith(`\0${MANY}`)) return undefined;
      const places = id.slice(MANY.length + 1).split(path.delimiter);
      const names = places.flatMap(sourcesAt).flatMap((file) => {
        this.addWatchFile(file);
        return readFileSync(file, 'utf8').match(/(?<=\bicon: ')[^']+/g) ?? [];
      });
      return `export default ${JSON.stringify(Object.fromEntries(names.sort().map((name) => [name, pathOf(name)])))};`;
    },
  };
}
