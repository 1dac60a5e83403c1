import { backdrop, HEART } from '../../ui/art.ts';
import { blend, COLOR } from '../../ui/theme.ts';
import type { Art } from '../../ui/widget.ts';

// A picture of each table for the menu. Each is drawn in a square from -50 to 50, and needs none of its table's code.

type Canvas = CanvasRenderingContext2D;
type Shades = readonly [light: string, dark: string];

const BRASS: Shades = ['#ffeab0', '#a8762a'];
const STEEL: Shades = ['#f2f5fa', '#6d7686'];
const PAPER: Shades = ['#fffdf6', '#d9d0bc'];
const CRIMSON: Shades = ['#ff8b8f', '#b3122b'];
const INK: Shades = ['#242a3a', '#05060a'];

const SPADE = 'M0-12C5-5 11-2 11 3a5.4 5.4 0 0 1-9.5 3L4 13h-8l2.5-7A5.4 5.4 0 0 1-11 3c0-5 6-8 11-15Z';
const DIAMOND = 'M0-13 10 0 0 13-10 0Z';
const HALF_MASK = 'M0-7C8-13 22-11 33-17 33 2 25 12 15 12 8 12 5 5 0 4ZM8-1C11 5 19 5 24-5 17-7 11-5 8-1Z';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

function fill(canvas: Canvas, path: string, [light, dark]: Shades, reach = 40): void {
  const shading = canvas.createLinearGradient(-reach / 2, -reach, reach / 2, reach);
  shading.addColorStop(0, light);
  shading.addColorStop(1, dark);
  canvas.fillStyle = shading;
  canvas.fill(new Path2D(path), 'evenodd');
}

/** A piece with a dark line round it, which parts it from what it lies on. */
function piece(canvas: Canvas, path: string, shades: Shades, reach?: number): void {
  Object.assign(canvas, { strokeStyle: '#000a', lineWidth: 2, lineJoin: 'round' });
  canvas.stroke(new Path2D(path));
  fill(canvas, path, shades, reach);
}

function placed(canvas: Canvas, x: number, y: number, turn: number, draw: () => void): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate(turn);
  draw();
  canvas.restore();
}

function drum(canvas: Canvas): void {
  const around = (radius: number): (readonly [number, number])[] =>
    [0, 1, 2, 3, 4, 5].map((slot) => [
      radius * Math.cos((slot * Math.PI) / 3),
      radius * Math.sin((slot * Math.PI) / 3),
    ]);
  piece(canvas, disc(0, 0, 40), BRASS);
  fill(canvas, disc(0, 0, 38), INK);
  for (const [x, y] of around(22)) fill(canvas, disc(x, y, 14), STEEL);
  fill(canvas, disc(0, 0, 29), STEEL);
  for (const [slot, [x, y]] of around(22).entries()) {
    piece(canvas, disc(x, y, 9.5), BRASS);
    fill(canvas, disc(x, y, 8), slot === 0 ? CRIMSON : INK);
  }
  piece(canvas, disc(0, 0, 6), BRASS, 8);
  piece(canvas, 'M39 0 53-7 50 0 53 7Z', BRASS);
}

function maskAndBlades(canvas: Canvas): void {
  for (const side of [-1, 1]) {
    placed(canvas, 0, 0, side * 0.8, () => {
      piece(canvas, 'M0-58 3.2-48V30h-6.4V-48Z', STEEL, 70);
      piece(canvas, 'M-2.2 33h4.4v15h-4.4Z', CRIMSON, 60);
      piece(canvas, `M-14 26Q0 33 14 26 12 36 0 36T-14 26Z${disc(0, 50, 3.6)}`, BRASS, 90);
    });
  }
  for (const side of [-1, 1]) {
    placed(canvas, -side * 0.3, -3, 0, () => {
      canvas.scale(side, 1);
      fill(canvas, 'M6-8 27-9 22 7H8Z', INK);
      fill(canvas, HALF_MASK, side < 0 ? BRASS : PAPER, 22);
    });
  }
}

function aces(canvas: Canvas): void {
  const heart = (): void => {
    canvas.scale(0.05, 0.05);
    canvas.translate(-256, -256);
    fill(canvas, HEART, CRIMSON, 500);
  };
  const pips = [() => fill(canvas, DIAMOND, CRIMSON, 14), heart, () => fill(canvas, SPADE, INK, 14)];
  for (const [index, pip] of pips.entries()) {
    placed(canvas, 0, 62, (index - 1) * 0.38, () => {
      canvas.translate(0, -66);
      piece(canvas, 'M-18-32h36q4 0 4 4v56q0 4-4 4h-36q-4 0-4-4v-56q0-4 4-4Z', PAPER);
      for (const side of [-1, 1]) {
        placed(canvas, side * 14, side * 23, side < 0 ? 0 : Math.PI, () => {
          canvas.scale(0.4, 0.4);
          pip();
        });
      }
      pip();
    });
  }
}

function poster(id: string, felt: string, subject: (canvas: Canvas) => void): Art {
  return {
    id: `poster ${id}`,
    paint(canvas, width, height): void {
      backdrop(canvas, width, height, felt);
      canvas.translate(width / 2, height / 2);
      const scale = Math.min(width / 112, height / 104);
      canvas.scale(scale, scale);
      subject(canvas);
    },
  };
}

/** By the table's id. */
export const POSTERS: Readonly<Record<string, Art>> = {
  'chamber-deck': poster('drum', blend(COLOR.green, '#00a060', 0.6), drum),
  'bluff-and-blade': poster('blades', '#b070ff', maskAndBlades),
  'poker-rogue': poster('aces', '#ff5060', aces),
};
