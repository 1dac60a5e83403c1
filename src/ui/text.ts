import { FONT, LINE_HEIGHT } from './theme.ts';
import type { TextStyle } from './widget.ts';

const MOST_REMEMBERED = 4000;

/** In ems, so that one measurement serves every size. */
const widths = new Map<string, number>();
let ruler: OffscreenCanvasRenderingContext2D | null = null;

/** For when the fonts change. */
export function forgetWidths(): void {
  widths.clear();
}

export function widthOf(content: string, { face, size, spacing = 0 }: TextStyle): number {
  const id = `${face} ${spacing / size} ${content}`;
  const known = widths.get(id);
  if (known !== undefined) return known * size;
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) throw new Error('This browser cannot measure text.');
  // Measured large, so that hinting at one size does not mislead about another density.
  ruler.font = `100px ${FONT[face]}`;
  ruler.letterSpacing = `${(spacing * 100) / size}px`;
  const ems = ruler.measureText(content).width / 100;
  if (widths.size >= MOST_REMEMBERED) widths.clear();
  widths.set(id, ems);
  return ems * size;
}

export function lineHeightOf(style: TextStyle): number {
  return Math.round(style.size * LINE_HEIGHT);
}

/** A word too long for any line, such as a pasted seed, in pieces that fit. */
function pieces(word: string, style: TextStyle, limit: number): string[] {
  if (widthOf(word, style) <= limit) return [word];
  const parts = [''];
  for (const letter of word) {
    const last = parts.pop() ?? '';
    parts.push(...(last && widthOf(last + letter, style) > limit ? [last, letter] : [last + letter]));
  }
  return parts;
}

/** Avoids a last line of one word by moving another down, if that fits and leaves none alone above. */
function withoutWidow(lines: readonly string[], style: TextStyle, limit: number): readonly string[] {
  const [above = '', last = ''] = lines.slice(-2);
  const words = above.split(' ');
  const joined = `${words.pop()} ${last}`;
  if (lines.length < 2 || last.includes(' ') || words.length < 2 || widthOf(joined, style) > limit) return lines;
  return [...lines.slice(0, -2), words.join(' '), joined];
}

/** The one place where text is measured and wrapped. */
export function wrap(content: string, style: TextStyle, limit: number): { lines: string[]; width: number } {
  // File names from a Mac spell an accent apart from its letter, and the fonts have only the two as one.
  const paragraphs = content.normalize().split('\n');
  const lines = paragraphs.flatMap((paragraph) => {
    if (widthOf(paragraph, style) <= limit) return [paragraph];
    const filled: string[] = [];
    for (const word of paragraph.split(' ').flatMap((whole) => pieces(whole, style, limit))) {
      const joined = `${filled.at(-1)} ${word}`;
      if (filled.length > 0 && widthOf(joined, style) <= limit) filled[filled.length - 1] = joined;
      else filled.push(word);
    }
    return withoutWidow(filled, style, limit);
  });
  return { lines, width: Math.max(...lines.map((line) => widthOf(line, style))) };
}
