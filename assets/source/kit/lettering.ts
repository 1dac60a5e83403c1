import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { at } from '../../../src/play/lists.ts';
import { join, type Shape } from './shape.ts';
import { curve, type Pair, polygon } from './solids.ts';

const file = createRequire(import.meta.url).resolve('@fontsource/barlow/files/barlow-latin-600-normal.woff');
const font = opentype.parse(new Uint8Array(readFileSync(file)).buffer);

function area(contour: readonly Pair[]): number {
  return contour.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = at(contour, (index + 1) % contour.length);
    return sum + x * nextY - nextX * y;
  }, 0);
}

/** One character, flat and centred on the origin, in a font of this size. */
export function letter(character: string, size: number): Shape {
  const path = font.charToGlyph(character).getPath(0, 0, size);
  const { x1, y1, x2, y2 } = path.getBoundingBox();
  const centred = (x: number, y: number): Pair => [x - (x1 + x2) / 2, (y1 + y2) / 2 - y];
  const contours: Pair[][] = [];
  for (const command of path.commands) {
    if (command.type === 'M') contours.push([]);
    if (command.type === 'Z') continue;
    const contour = at(contours, contours.length - 1);
    const end = centred(command.x, command.y);
    const start = contour.at(-1);
    if (command.type === 'Q' && start) {
      const [x, y] = at(curve([...start, 0], [...centred(command.x1, command.y1), 0], [...end, 0], 2), 1);
      contour.push([x, y]);
    }
    contour.push(end);
  }
  // A hole winds against the outline that holds it.
  const winding = Math.sign(contours.map(area).reduce((a, b) => (Math.abs(a) > Math.abs(b) ? a : b)));
  const holes = contours.filter((contour) => Math.sign(area(contour)) !== winding);
  return join(...contours.filter((contour) => !holes.includes(contour)).map((outline) => polygon(outline, holes)));
}
