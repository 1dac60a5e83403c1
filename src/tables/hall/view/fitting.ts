// A designer's words can be far longer than the Night's.
import { flex } from '../../../ui/flex.ts';
import { wrap } from '../../../ui/text.ts';
import type { TextStyle, Widget } from '../../../ui/widget.ts';

export const heightOf = (widget: Widget, width: number): number => flex(widget, width, 0).content.y;

/** As many of the words as fit in this many lines. */
export function shortened(words: string, style: TextStyle, width: number, mostLines: number): string {
  const { lines } = wrap(words, style, width);
  if (lines.length <= mostLines) return words;
  if (mostLines < 1) return '';
  const kept = lines.slice(0, mostLines).join(' ');
  // The last word, or the end of the only one, makes room for the dots.
  return `${kept.replace(/[.,;:]? \S+$|.{0,2}$/u, '')}…`;
}
