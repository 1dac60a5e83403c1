import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { vi } from 'vitest';
import { FONTS } from '../../../assets/source/fonts.ts';
import { lineHeightOf, wrap } from '../../../src/ui/text.ts';

const SLACK = 0.6;

/** Has `ui/text.ts` measure with the game's own fonts, as a browser would. */
export function measureWithRealFonts() {
  const load = ({ file }) => {
    const bytes = readFileSync(createRequire(import.meta.url).resolve(file.replace(/woff2$/, 'woff')));
    return opentype.parse(new Uint8Array(bytes).buffer);
  };
  const [display, plain] = [load(FONTS.cinzel), load(FONTS.barlow)];
  const ruler = {
    measureText(content) {
      const font = this.font.includes('Cinzel') ? display : plain;
      const glyphs = [...content].map((character) => font.charToGlyph(character));
      const advance = (glyph, index) => glyph.advanceWidth + (index && font.getKerningValue(glyphs[index - 1], glyph));
      const ems = glyphs.map(advance).reduce((sum, each) => sum + each, 0) / font.unitsPerEm;
      return { width: ems * Number.parseFloat(this.font) + glyphs.length * Number.parseFloat(this.letterSpacing) };
    },
  };
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => ruler;
    },
  );
}

/** Where a text's letters lie, which may be more or less than the room that it was given. */
function inkOf({ widget: { style }, rect, lines }) {
  const { width } = wrap(lines.join('\n'), style, Number.POSITIVE_INFINITY);
  const height = (lines.length - 1) * lineHeightOf(style) + style.size;
  const lead = { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'];
  return { x: rect.x + (rect.width - width) * lead, y: rect.y + (rect.height - height) / 2, width, height };
}

const across = (a, b) => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
const down = (a, b) => Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
const wordsIn = (content) => content.split(/\s+/).filter(Boolean).length;

/** What is wrong with the text of a laid-out tree: any that leaves its panel, breaks a word or lies on other text. */
export function misfitsIn(tree, frame) {
  const faults = [];

  function visit(placed, panel, neighbours) {
    const { widget, rect, lines, children } = placed;
    if (widget.opacity === 0) return;
    // What is pinned and moves by itself floats over its parent on purpose.
    const floats = widget.pin && widget.motion;
    if (widget.text) {
      const ink = inkOf(placed);
      const fits = across(ink, panel) > ink.width - SLACK && (panel.scrolls || down(ink, panel) > ink.height - SLACK);
      if (!fits) faults.push(`"${widget.text}" is clipped`);
      if (wordsIn(lines.join(' ')) > wordsIn(widget.text)) faults.push(`"${widget.text}" breaks a word`);
      const under = !floats && neighbours.find((other) => across(ink, other) > SLACK && down(ink, other) > SLACK);
      if (under) faults.push(`"${widget.text}" lies on "${under.text}"`);
      neighbours.push({ ...ink, text: widget.text });
    }
    const inside = widget.skin || widget.control || widget.scroll ? { ...rect, scrolls: !!widget.scroll } : panel;
    const spills = inside !== panel && !widget.pin && !panel.scrolls && down(rect, panel) < rect.height - SLACK;
    if (spills) faults.push(`${placed.id} is taller than its panel`);
    const company = floats || widget.scroll || (panel === frame && inside !== panel) ? [] : neighbours;
    for (const child of children) visit(child, inside, company);
  }

  visit(tree, frame, []);
  return faults;
}
