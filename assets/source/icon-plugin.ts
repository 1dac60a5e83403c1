import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import type { Plugin } from 'vite';

const PREFIX = 'icon:';

/** `import eye from 'icon:third-eye'` gives that game-icons.net glyph as SVG path data, so only used icons ship. */
export function iconPlugin(): Plugin {
  const glyphs: Record<string, { body: string } | undefined> = icons.icons;
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const paths = [...(glyphs[name]?.body.matchAll(/ d="([^"]+)"/g) ?? [])].map(([, data]) => data);
      if (paths.length !== 1) this.error(`game-icons has no single-path icon named "${name}"`);
      return `export default ${JSON.stringify(paths[0])};`;
    },
  };
}
