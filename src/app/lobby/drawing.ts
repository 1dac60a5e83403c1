// What the posters are drawn with.

export type Canvas = CanvasRenderingContext2D;
export type Shades = readonly [light: string, dark: string];

export const BRASS: Shades = ['#ffeab0', '#a8762a'];
export const STEEL: Shades = ['#f2f5fa', '#6d7686'];
export const PAPER: Shades = ['#fffdf6', '#d9d0bc'];
export const CRIMSON: Shades = ['#ff8b8f', '#b3122b'];
export const INK: Shades = ['#242a3a', '#05060a'];

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export function fill(canvas: Canvas, path: string, [light, dark]: Shades, reach = 40): void {
  const shading = canvas.createLinearGradient(-reach / 2, -reach, reach / 2, reach);
  shading.addColorStop(0, light);
  shading.addColorStop(1, dark);
  canvas.fillStyle = shading;
  canvas.fill(new Path2D(path), 'evenodd');
}

/** A piece with a dark line round it, which parts it from what it lies on. */
export function piece(canvas: Canvas, path: string, shades: Shades, reach?: number): void {
  Object.assign(canvas, { strokeStyle: '#000a', lineWidth: 2, lineJoin: 'round' });
  canvas.stroke(new Path2D(path));
  fill(canvas, path, shades, reach);
}

export function placed(canvas: Canvas, x: number, y: number, turn: number, draw: () => void): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate(turn);
  draw();
  canvas.restore();
}
