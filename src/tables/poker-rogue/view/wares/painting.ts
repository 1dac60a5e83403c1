import { blend } from '../../../../ui/theme.ts';
import type { Art } from '../../../../ui/widget.ts';

// Wares are painted in a box of their own, whose origin is the spot where they stand on the felt.

export type Canvas = CanvasRenderingContext2D;
export type Painter = (canvas: Canvas) => void;

const BOX = { width: 100, above: 100, below: 14 };
/** How a circle on the table is flattened, from the player's seat. */
const TILT = 0.36;

export const BRASS = '#d2a24c';

export function inBox(id: string, painter: Painter): Art {
  return {
    id,
    paint(canvas, width, height): void {
      const scale = Math.min(width / BOX.width, height / (BOX.above + BOX.below));
      canvas.translate(width / 2, height - BOX.below * scale);
      canvas.scale(scale, scale);
      painter(canvas);
    },
  };
}

/** Paints with the origin moved and turned. */
export function placed(canvas: Canvas, x: number, y: number, turn: number, painter: Painter): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate(turn);
  painter(canvas);
  canvas.restore();
}

/** Paints a picture with the middle of its foot at the origin. */
export function stand(canvas: Canvas, art: Art, width: number, height: number): void {
  placed(canvas, -width / 2, -height, 0, () => art.paint(canvas, width, height));
}

export function fill(canvas: Canvas, path: Path2D | string, style: string | CanvasGradient): void {
  canvas.fillStyle = style;
  canvas.fill(new Path2D(path));
}

export function stroke(canvas: Canvas, path: Path2D | string, style: string | CanvasGradient, lineWidth: number): void {
  Object.assign(canvas, { strokeStyle: style, lineWidth, lineCap: 'round', lineJoin: 'round' });
  canvas.stroke(new Path2D(path));
}

export function shaded(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

export const lighter = (color: string, amount: number): string => blend(color, '#fff6e0', amount);
export const darker = (color: string, amount: number): string => blend(color, '#120a04', amount);

/** The light on something round and upright, from the lamp to its left. */
export function roundSheen(canvas: Canvas, radius: number, color: string): CanvasGradient {
  const colors = [darker(color, 0.5), lighter(color, 0.3), color, darker(color, 0.35), darker(color, 0.7)];
  return shaded(canvas.createLinearGradient(-radius, 0, radius, 0), colors);
}

export function circle(x: number, y: number, radius: number, flattening = 1): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radius * flattening, 0, 0, 2 * Math.PI);
  return path;
}

/** A cylinder whose foot is `y` above the felt. */
export function drum(
  canvas: Canvas,
  y: number,
  radius: number,
  height: number,
  side: string,
  top = lighter(side, 0.2),
): void {
  const wall = `M${-radius} ${-y - height}v${height}a${radius} ${radius * TILT} 0 0 0 ${2 * radius} 0v${-height}Z`;
  fill(canvas, wall, roundSheen(canvas, radius, side));
  const lid = circle(0, -y - height, radius, TILT);
  fill(canvas, lid, shaded(canvas.createLinearGradient(-radius, 0, radius, 0), [top, darker(top, 0.4)]));
  stroke(canvas, lid, `${lighter(side, 0.6)}66`, 0.6);
}

/** A soft pool of shade or of light. `color` has its opacity at the middle. */
export function pool(canvas: Canvas, y: number, radius: number, color: string, flattening = TILT): void {
  canvas.save();
  canvas.transform(1, 0, 0, flattening, 0, y);
  const fading = shaded(canvas.createRadialGradient(0, 0, radius * 0.45, 0, 0, radius), [
    color,
    `${color.slice(0, 7)}00`,
  ]);
  fill(canvas, circle(0, 0, radius), fading);
  canvas.restore();
}

/** An icon cast in metal, `depth` thick, with its middle at the origin. */
export function casting(canvas: Canvas, icon: string, size: number, metal: string, depth: number): void {
  const path = new Path2D(icon);
  const unit = 512 / size;
  canvas.save();
  canvas.scale(1 / unit, 1 / unit);
  canvas.translate(-256 + depth * unit * 0.6, -256 + depth * unit * 0.4);
  for (let layer = 0; layer < depth * 2; layer++) {
    stroke(canvas, path, darker(metal, 0.85), unit * 1.2);
    fill(canvas, path, darker(metal, 0.7));
    canvas.translate(-unit * 0.3, -unit * 0.2);
  }
  const face = [lighter(metal, 0.85), lighter(metal, 0.25), metal, lighter(metal, 0.3), darker(metal, 0.3)];
  fill(canvas, path, shaded(canvas.createLinearGradient(100, 0, 400, 512), face));
  canvas.restore();
}
