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

/**
 * `import eye from 'icon:third-eye'` gives that game-icons.net glyph as SVG path data, so only used icons ship.
 * `import icons from 'icons-named-in:..'` gives, by name, each glyph that the folder's source names as `icon: 'name'`.
 */
export function iconPlugin(): Plugin {
  return {
    name: 'game-icons',
    resolveId(id, importer = '') {
      if (id.startsWith(MANY)) return `\0${MANY}${path.resolve(path.dirname(importer), id.slice(MANY.length))}`;
      return id.startsWith(ONE) ? `\0${id}` : undefined;
    },
    load(id) {
      if (id.startsWith(`\0${ONE}`)) return `export default ${JSON.stringify(pathOf(id.slice(ONE.length + 1)))};`;
      if (!id.startsWith(`\0${MANY}`)) return undefined;
      const folder = id.slice(MANY.length + 1);
      const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
      const names = sources.flatMap((file) => {
        this.addWatchFile(path.join(folder, file));
        return readFileSync(path.join(folder, file), 'utf8').match(/(?<=\bicon: ')[^']+/g) ?? [];
      });
      return `export default ${JSON.stringify(Object.fromEntries(names.sort().map((name) => [name, pathOf(name)])))};`;
    },
  };
}
