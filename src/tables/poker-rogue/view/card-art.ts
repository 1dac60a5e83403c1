import { at } from '../../../play/lists.ts';
import { HEART } from '../../../ui/art.ts';
import { blend, COLOR, FONT, fade } from '../../../ui/theme.ts';
import type { Art } from '../../../ui/widget.ts';
import type { MarkId } from '../content/ids.ts';
import { MARKS } from '../content/marks.ts';
import { type Card, RANK, rankOf, suitOf } from '../poker/cards.ts';
import { pathOf } from './pictures.ts';

export const CARD_ASPECT = 0.715;
/** Narrower than this, a card trades its pips for one large index. */
const FULL_FACE_WIDTH = 58;
const STEM = 'M256 290c0 100-22 150-72 190h144c-50-40-72-90-72-190Z';
const lobe = (x: number, y: number): string => `M${x - 108} ${y}a108 108 0 1 1 216 0 108 108 0 1 1-216 0Z`;
const SUITS = [
  {
    ink: '#15161f',
    parts: ['M256 24C150 140 40 204 40 304c0 112 150 134 216 34 66 100 216 78 216-34 0-100-110-164-216-280Z', STEM],
  },
  { ink: '#c4142c', parts: [HEART] },
  { ink: '#c4142c', parts: ['M256 16Q340 150 446 256 340 362 256 496 172 362 66 256 172 150 256 16Z'] },
  { ink: '#15161f', parts: [lobe(256, 136), lobe(140, 300), lobe(372, 300), 'M256 180 190 310h132Z', STEM] },
];
const COURT = [{ icon: 'chess-knight' }, { icon: 'chess-queen' }, { icon: 'chess-king' }];
/** From the two to the ten: the rows that hold a pair of pips, and those that hold one, from -1 at the top to 1. */
const PIP_ROWS: readonly (readonly [pairs: readonly number[], singles: readonly number[]])[] = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -0.33, 0.33, 1], [0]],
  [
    [-1, -0.33, 0.33, 1],
    [-0.66, 0.66],
  ],
];

export const MARK_HUES: Readonly<Record<MarkId, string>> = {
  inked: '#8f9dff',
  loaded: '#d9a273',
  glass: '#7fe6f2',
  gilded: '#ffcf45',
  steel: '#b3c0d1',
  barbed: '#ff7f73',
  clover: '#6fdc8c',
  magnetic: '#ff8fd0',
  twinned: '#c9a2ff',
  annotated: '#ffab52',
};

/** A `lit` card counts in the winning hand or can be picked; `dim` does not count. */
export type Lighting = 'plain' | 'lit' | 'dim';
type Canvas = CanvasRenderingContext2D;

function stamp(canvas: Canvas, parts: readonly string[], x: number, y: number, size: number, inverted = false): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate(inverted ? Math.PI : 0);
  canvas.scale(size / 512, size / 512);
  canvas.translate(-256, -256);
  for (const part of parts) canvas.fill(new Path2D(part));
  canvas.restore();
}

function rounded(inset: number, width: number, height: number): Path2D {
  const path = new Path2D();
  path.roundRect(
    inset - width / 2,
    inset - height / 2,
    width - 2 * inset,
    height - 2 * inset,
    width * 0.09 - inset / 2,
  );
  return path;
}

/** Paints the paper, and leaves the origin at its middle. */
function paper(canvas: Canvas, width: number, height: number, lit: boolean, tint = '#eadfc6'): void {
  canvas.translate(width / 2, height / 2);
  const sheen = canvas.createLinearGradient(-width / 2, -height / 2, width / 2, height / 2);
  sheen.addColorStop(0, '#fffdf6');
  sheen.addColorStop(1, tint);
  const { a: density } = canvas.getTransform();
  canvas.save();
  Object.assign(canvas, { fillStyle: sheen, shadowBlur: 4 * density, shadowColor: lit ? COLOR.gold : '#000c' });
  canvas.shadowOffsetY = lit ? 0 : 2 * density;
  canvas.fill(rounded(0, width, height));
  Object.assign(canvas, { strokeStyle: '#ffc933', lineWidth: 3 });
  if (lit) canvas.stroke(rounded(0, width, height));
  canvas.restore();
}

function index(canvas: Canvas, card: Card, x: number, y: number, size: number, widest: number): void {
  const rank = card.charAt(0).replace('T', '10');
  Object.assign(canvas, { font: `${size}px ${FONT.plain}`, textAlign: 'center', lineWidth: size / 22 });
  canvas.fillText(rank, x, y, widest);
  canvas.strokeText(rank, x, y, widest);
}

function fullFace(canvas: Canvas, card: Card, width: number, height: number): void {
  const { parts, ink } = at(SUITS, suitOf(card));
  const rank = rankOf(card);
  const court = COURT[rank - RANK.jack];
  if (court) {
    const frame = rounded(0, width * 0.44, height * 0.8);
    canvas.fillStyle = '#e9c97766';
    canvas.fill(frame);
    canvas.lineWidth = 0.8;
    canvas.stroke(frame);
    canvas.fillStyle = ink;
  }
  for (const _half of ['upper', 'lower']) {
    index(canvas, card, -width * 0.355, -height * 0.28, width * 0.32, width * 0.23);
    stamp(canvas, parts, -width * 0.355, -height * 0.18, width * 0.2);
    if (court) stamp(canvas, [pathOf(court)], 0, -height * 0.185, width * 0.5);
    canvas.rotate(Math.PI);
  }
  if (rank === RANK.ace) stamp(canvas, parts, 0, 0, width * 0.54);
  const [pairs = [], singles = []] = PIP_ROWS[rank] ?? [];
  const pip = (x: number, y: number): void => stamp(canvas, parts, x * width, y * height * 0.3, width * 0.2, y > 0);
  for (const y of pairs) for (const x of [-0.125, 0.125]) pip(x, y);
  for (const y of singles) pip(0, y);
}

/** A coloured border, and a seal in the corner that no index uses. */
function seal(canvas: Canvas, mark: MarkId, width: number, height: number): void {
  const hue = MARK_HUES[mark];
  const dark = blend(hue, COLOR.night, 0.72);
  const radius = width * 0.2;
  const [x, y] = [width * 0.29, width * 0.21 - height / 2];
  Object.assign(canvas, { strokeStyle: blend(hue, COLOR.night, 0.2), lineWidth: width * 0.04, fillStyle: dark });
  canvas.stroke(rounded(width * 0.02, width, height));
  canvas.beginPath();
  canvas.arc(x, y, radius, 0, 2 * Math.PI);
  canvas.fill();
  canvas.fillStyle = blend(hue, '#ffffff', 0.35);
  stamp(canvas, [pathOf(MARKS[mark])], x, y, radius * 1.5);
}

export function cardFace(card: Card, lighting: Lighting = 'plain', mark?: MarkId): Art {
  return {
    id: `card ${card} ${lighting} ${mark ?? ''}`,
    paint(canvas, width, height): void {
      const { parts, ink } = at(SUITS, suitOf(card));
      paper(canvas, width, height, lighting === 'lit', mark && blend(MARK_HUES[mark], '#ffffff', 0.3));
      Object.assign(canvas, { fillStyle: ink, strokeStyle: ink });
      if (width >= FULL_FACE_WIDTH) fullFace(canvas, card, width, height);
      else {
        index(canvas, card, -width * 0.19, -height * 0.09, width * 0.6, width * 0.5);
        stamp(canvas, parts, width * 0.12, height * 0.21, width * 0.58);
      }
      if (mark) seal(canvas, mark, width, height);
      canvas.fillStyle = fade(COLOR.night, lighting === 'dim' ? 0.42 : 0);
      canvas.fill(rounded(0, width, height));
    },
  };
}

export const CARD_BACK: Art = {
  id: 'card back',
  paint(canvas, width, height): void {
    paper(canvas, width, height, false);
    const field = rounded(width * 0.06, width, height);
    Object.assign(canvas, { fillStyle: '#74142a', strokeStyle: fade(COLOR.gold, 0.3), lineWidth: 0.7 });
    canvas.clip(field);
    canvas.fill(field);
    for (let x = -width * 1.5; x < width * 1.5; x += width / 6)
      canvas.stroke(
        new Path2D(
          `M${x - width} ${-height}l${2 * width} ${2 * height}M${x + width} ${-height}l${-2 * width} ${2 * height}`,
        ),
      );
    const lozenge = new Path2D(`M0 ${-height * 0.28}L${width * 0.28} 0 0 ${height * 0.28} ${-width * 0.28} 0Z`);
    Object.assign(canvas, { fillStyle: '#3d0816', strokeStyle: COLOR.gold, lineWidth: 1 });
    canvas.fill(lozenge);
    canvas.stroke(lozenge);
    canvas.fillStyle = COLOR.gold;
    stamp(canvas, at(SUITS, 0).parts, 0, 0, width * 0.24);
  },
};
