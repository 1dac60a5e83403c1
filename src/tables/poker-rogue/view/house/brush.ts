import { fade } from '../../../../ui/theme.ts';

// The few strokes that the house is painted with.

export type Canvas = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export const BRASS = '#d9ae5c';
export const LAMPLIGHT = '#ffcf7a';

export function box(canvas: Canvas, paint: Paint, x: number, y: number, width: number, height: number): void {
  canvas.fillStyle = paint;
  canvas.fillRect(x, y, width, height);
}

/** `path` is SVG path data. */
export function fill(canvas: Canvas, paint: Paint, path: string): void {
  canvas.fillStyle = paint;
  canvas.fill(new Path2D(path));
}

export function stroke(canvas: Canvas, paint: Paint, lineWidth: number, path: string): void {
  Object.assign(canvas, { strokeStyle: paint, lineWidth });
  canvas.stroke(new Path2D(path));
}

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Colours spread evenly from one height to another. */
export function downwards(canvas: Canvas, top: number, bottom: number, ...colors: readonly string[]): CanvasGradient {
  const gradient = canvas.createLinearGradient(0, top, 0, bottom);
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

/** A pool of light, added to what is there. */
export function glow(canvas: Canvas, color: string, strength: number, x: number, y: number, radius: number): void {
  const light = canvas.createRadialGradient(x, y, 0, x, y, radius);
  for (const [along, share] of [1, 0.45, 0.14, 0].entries())
    light.addColorStop(along / 3, fade(color, strength * share));
  canvas.globalCompositeOperation = 'lighter';
  box(canvas, light, x - radius, y - radius, 2 * radius, 2 * radius);
  canvas.globalCompositeOperation = 'source-over';
}

/** Paints with the origin moved, and with `scale` pixels to a unit. */
export function placed(canvas: Canvas, x: number, y: number, scale: number, paint: () => void): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(scale, scale);
  paint();
  canvas.restore();
}

/** Paints a right half, and then its mirror image. */
export function mirrored(canvas: Canvas, paint: () => void): void {
  for (let side = 0; side < 2; side++) {
    paint();
    canvas.scale(-1, 1);
  }
}

/** One path made of a piece at every `step`, from `start` up to `end`. */
export function repeated(
  start: number,
  end: number,
  step: number,
  piece: (at: number, index: number) => string,
): string {
  const count = Math.max(0, Math.ceil((end - start) / step));
  return Array.from({ length: count }, (_, index) => piece(start + index * step, index)).join('');
}
