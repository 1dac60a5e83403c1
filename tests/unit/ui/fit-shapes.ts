import { LEAST, LOW_FRAME, shapeOf, TEXT_SCALES } from '../../../src/ui/shape.ts';
import { SHAPES } from '../../e2e/support/shapes.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const TEXT_SIZES = Object.keys(TEXT_SCALES);

export function shapeFor({ width, height, insets = NO_INSETS }, showsKeys = true, textSize = 'normal') {
  const shape = shapeOf({ width, height, safeArea: insets }, showsKeys, textSize);
  const units = `${Math.round(shape.width)}x${Math.round(shape.height)}`;
  return { ...shape, name: `${width}x${height} ${textSize}${showsKeys ? ' keys' : ''} (${shape.form} ${units})` };
}

const eitherSide = (...limits) => limits.flatMap((limit) => [limit - 1, limit]);
const WIDTHS = [320, 568, ...eitherSide(LEAST.wide.width, ...Object.values(LEAST.roomy).map(({ width }) => width))];
const HEIGHTS = [320, 568, ...eitherSide(LOW_FRAME + 1, LEAST.wide.height, LEAST.roomy.tall.height)];

/** The corners of every form, where its layout has least room. */
const CORNERS = WIDTHS.flatMap((width) => HEIGHTS.map((height) => ({ width, height }))).filter(
  ({ width, height }) => Math.max(width, height) >= 568,
);

/** The shapes that are promised by name at every text size, and the corners. */
export const NAMED_SHAPES = [
  ...SHAPES.flatMap((size) => TEXT_SIZES.map((textSize, index) => shapeFor(size, index !== 1, textSize))),
  ...CORNERS.map((size, index) => shapeFor(size, index % 3 !== 0)),
];

/** The next of an endless, even spread of frames, denser among the small ones. No two calls give the same. */
export function spreadOfShapes() {
  let count = 0;
  // Steps by the plastic number's powers never fall into a grid.
  const along = (step, least, most) => Math.round(least * (most / least) ** ((count * step) % 1));
  return () => {
    count++;
    const size = { width: along(0.7548776662, 320, 1700), height: along(0.569840291, 320, 1100) };
    return shapeFor(size, count % 2 === 0, TEXT_SIZES[Math.max(0, (count % 5) - 2)]);
  };
}
