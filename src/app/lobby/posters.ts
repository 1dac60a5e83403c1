import { backdrop, HEART } from '../../ui/art.ts';
import { blend, COLOR } from '../../ui/theme.ts';
import type { Art } from '../../ui/widget.ts';
import { BRASS, type Canvas, CRIMSON, disc, fill, INK, PAPER, piece, placed, STEEL } from './drawing.ts';

// A picture of each table, and of the daily puzzle. Each is drawn in a square from -50 to 50, and needs none of its table's code.

const SPADE = 'M0-12C5-5 11-2 11 3a5.4 5.4 0 0 1-9.5 3L4 13h-8l2.5-7A5.4 5.4 0 0 1-11 3c0-5 6-8 11-15Z';
const DIAMOND = 'M0-13 10 0 0 13-10 0Z';
const HALF_MASK = 'M0-7C8-13 22-11 33-17 33 2 25 12 15 12 8 12 5 5 0 4ZM8-1C11 5 19 5 24-5 17-7 11-5 8-1Z';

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

function calendar(canvas: Canvas): void {
  placed(canvas, 0, 2, -0.08, () => {
    piece(canvas, 'M-28-34h56q5 0 5 5v60q0 5-5 5h-56q-5 0-5-5v-60q0-5 5-5Z', PAPER);
    fill(canvas, 'M-28-34h56q5 0 5 5v13h-66v-13q0-5 5-5Z', CRIMSON);
    for (const x of [-20, 14]) piece(canvas, `M${x}-39a3 3 0 0 1 6 0v11a3 3 0 0 1-6 0Z`, BRASS);
    fill(canvas, disc(0, 27, 4), INK);
    Object.assign(canvas, { strokeStyle: INK[0], lineWidth: 6.5, lineCap: 'round' });
    canvas.stroke(new Path2D('M-10 1C-9-11 11-11 10 1 9 8 0 8 0 16'));
  });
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

export const DAILY_POSTER = poster('calendar', '#3f8cff', calendar);
