import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { vi } from 'vitest';
import { FONTS } from '../../../assets/source/fonts.ts';
import { lineHeightOf, widthOf } from '../../../src/ui/text.ts';

const SLACK = 0.6;

/** Has `ui/text.ts` measure with the game's own fonts, as a browser would. */
export function measureWithRealFonts() {
  const load = ({ file }) => {
    const bytes = readFileSync(createRequire(import.meta.url).resolve(file.replace(/woff2$/, 'woff')));
    const font = opentype.parse(new Uint8Array(bytes).buffer);
    const known = new Map();
    return (content) => {
      if (known.has(content)) return known.get(content);
      const glyphs = [...content].map((character) => font.charToGlyph(character));
      const advance = (glyph, index) => glyph.advanceWidth + (index && font.getKerningValue(glyphs[index - 1], glyph));
      known.set(content, glyphs.map(advance).reduce((sum, each) => sum + each, 0) / font.unitsPerEm);
      return known.get(content);
    };
  };
  const [display, plain] = [load(FONTS.cinzel), load(FONTS.barlow)];
  const ruler = {
    measureText(content) {
      const ems = (this.font.includes('Cinzel') ? display : plain)(content);
      return { width: ems * Number.parseFloat(this.font) + content.length * Number.parseFloat(this.letterSpacing) };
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
  const width = Math.max(...lines.map((line) => widthOf(line, style)));
  const height = (lines.length - 1) * lineHeightOf(style) + style.size;
  const lead = { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'];
  return { x: rect.x + (rect.width - width) * lead, y: rect.y + (rect.height - height) / 2, width, height };
}

const across = (a, b) => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
const down = (a, b) => Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
export const overlap = (a, b) => across(a, b) > SLACK && down(a, b) > SLACK;
const isWithin = (inner, outer) =>
  across(inner, outer) > inner.width - SLACK && (outer.scrolls || down(inner, outer) > inner.height - SLACK);

/** An address or a pasted seed is one word, which has to break somewhere. */
const LONGEST_WORD = 20;
const breaksAWord = (content, lines) =>
  lines.length > 1 &&
  content.split(/\s+/).some((word) => word.length <= LONGEST_WORD && !lines.some((line) => line.includes(word)));

/**
 * What is wrong with a laid-out tree: anything that leaves its panel or the frame, lies on something else or breaks a word,
 * a control smaller than `touch`, and a list with no room to be read in.
 */
export function misfitsIn(tree, frame, touch = 0) {
  const faults = [];

  function visit(placed, panel, ancestors, neighbours) {
    const { id, widget, rect, lines, children, scroll } = placed;
    if (widget.opacity === 0) return;
    // What is pinned and moves by itself floats over its parent on purpose.
    const floats = widget.pin && widget.motion;
    const isPanel = widget.skin || widget.control || widget.scroll;
    const isPicture = widget.art && !widget.children?.length && typeof widget.width === 'number' && !widget.pin;
    const name = widget.text ? `"${widget.text}"` : (widget.control?.label ?? id.replace(/.*\//, ''));
    if (widget.text || isPanel || isPicture) {
      const area = widget.text ? inkOf(placed) : rect;
      if (!isWithin(area, floats ? frame : panel)) faults.push(`${name} is clipped`);
      // A chip may be pinned on a picture.
      const mayCover = (other) => ancestors.includes(other.placed) || (widget.pin && other.isPicture);
      const under = neighbours.find((other) => overlap(area, other.area) && !mayCover(other));
      if (under && !floats) faults.push(`${name} lies on ${under.name}`);
      if (!floats) neighbours.push({ placed, area, name, isPicture: isPicture && !widget.control });
    }
    if (widget.text && breaksAWord(widget.text, lines)) faults.push(`${name} breaks a word`);
    if (widget.control && Math.min(rect.width, rect.height) < touch - SLACK) faults.push(`${name} is too small`);
    if (scroll?.range > 0 && rect.height < touch) faults.push(`${name} has no room to scroll in`);
    const inside = isPanel ? { ...rect, scrolls: !!scroll } : panel;
    // Once a panel is known to lie on nothing, its contents need only be compared with each other.
    const company = isPanel || floats ? [] : neighbours;
    for (const child of children) visit(child, inside, [...ancestors, placed], company);
  }

  visit(tree, frame, [], []);
  return faults;
}
