import { centred } from './kit.ts';
import { lineHeightOf, wrap } from './text.ts';
import { COLOR, SPACE, TYPE } from './theme.ts';
import { type Art, column, type Semantics, type TextStyle, text, type Widget } from './widget.ts';

/** How far the tail reaches out. The widget has this much room for it on every side. */
export const TAIL = 8;
const TAIL_WIDTH = 12;
const CORNER = 9;
/** Paper, so that what is said is never taken for the glass of the HUD. */
const PAPER = { top: '#fbf3df', bottom: '#e6d3a8', edge: '#8a6420', shadow: '#000000a0' };

export interface Tail {
  readonly edge: 'left' | 'right' | 'top' | 'bottom';
  /** Where the speaker is along that edge, from the widget's left or top. */
  readonly towards: number;
}

export interface Setting {
  /** With any break between its sentences. */
  readonly words: string;
  readonly textSize: number;
  readonly tail: Tail;
}

/** The tail's two roots and its tip, which leans towards the speaker. */
function tailPoints({ edge, towards }: Tail, width: number, height: number): number[][] {
  const isUpright = edge === 'left' || edge === 'right';
  const [length, breadth] = isUpright ? [height, width] : [width, height];
  const margin = Math.min(length / 2, TAIL + CORNER + TAIL_WIDTH / 2);
  const middle = Math.max(margin, Math.min(towards, length - margin));
  const lean = Math.max(-TAIL, Math.min(towards - middle, TAIL));
  const [root, tip] = edge === 'left' || edge === 'top' ? [TAIL + 2, 0] : [breadth - TAIL - 2, breadth];
  const points = [
    [middle - TAIL_WIDTH / 2, root],
    [middle + lean, tip],
    [middle + TAIL_WIDTH / 2, root],
  ];
  return isUpright ? points.map((point) => point.toReversed()) : points;
}

function paper(tail: Tail): Art {
  return {
    id: `speech ${tail.edge} ${tail.towards}`,
    paint(canvas, width, height): void {
      const body = new Path2D();
      body.roundRect(TAIL, TAIL, width - 2 * TAIL, height - 2 * TAIL, CORNER);
      const parts = [body, new Path2D(`M${tailPoints(tail, width, height).join(' ')}Z`)];
      const fill = canvas.createLinearGradient(0, 0, 0, height);
      fill.addColorStop(0, PAPER.top);
      fill.addColorStop(1, PAPER.bottom);
      // Both are outlined before either is filled, which leaves no seam between them.
      Object.assign(canvas, { strokeStyle: PAPER.edge, lineWidth: 2.5, lineJoin: 'round', fillStyle: fill });
      Object.assign(canvas, { shadowColor: PAPER.shadow, shadowBlur: 6, shadowOffsetY: 2 });
      for (const part of parts) canvas.stroke(part);
      canvas.shadowColor = 'transparent';
      for (const part of parts) canvas.fill(part);
    },
  };
}

const styleOf = (size: number): TextStyle => centred({ ...TYPE.body, size, color: COLOR.onGold });
const paddingFor = (size: number): [number, number] => [
  TAIL + Math.round(size / 3),
  TAIL + (size > 14 ? SPACE.m : SPACE.s),
];

/** The least that the widget needs, for lines no longer than `measure`. */
export function measureBubble(
  words: string,
  textSize: number,
  measure: number,
): { readonly lines: readonly string[]; readonly width: number; readonly height: number } {
  const [style, [down, across]] = [styleOf(textSize), paddingFor(textSize)];
  const { lines, width } = wrap(words, style, measure);
  return { lines, width: Math.ceil(width) + 2 * across, height: lines.length * lineHeightOf(style) + 2 * down };
}

/** The mirror has it as plain text and not as a live region, so that it never talks over the log. */
export function speechBubble(speaker: string, { words, textSize, tail }: Setting, props: Widget): Widget {
  const semantics: Semantics = { role: 'group', label: `${speaker} says`, lines: [words.replace('\n', ' ')] };
  return column(
    { art: paper(tail), padding: paddingFor(textSize), motion: { enter: 'rise', exit: 'fade' }, ...props },
    [text(words, styleOf(textSize), { semantics })],
  );
}
