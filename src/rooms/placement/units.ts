// Guesses at what a file does not say: its unit of length, and which way is up.
import { mean } from '../../play/lists.ts';
import type { UpAxis } from '../settings.ts';
import type { Hit, Survey } from '../survey/survey.ts';
import { type Axis, isLevel, quantile, sizeOf, soundings, UPRIGHT, widthOf } from './soundings.ts';

const LINES = 100;
/** In the file's units. Walls that are mostly taller than this were not measured in metres. */
const TALLEST_WALLS = 120;
/** Nor was a ceiling this high. Up to `HIGHEST_INCHES`, it is too low for centimetres. */
const [HIGHEST_CEILING, HIGHEST_INCHES] = [80, 170];
const LOWEST_MILLIMETRES = 1500;
/** As metres these are the heights of houses. As centimetres they are of very little. */
const [LOWEST_HOUSE, HIGHEST_HOUSE] = [2.5, 25];
/** In metres: how wide a model that is not to scale may be made. */
const [NARROWEST, WIDEST] = [3.5, 32];
/** Less than this is within the lines' own unevenness. */
const SLIGHTEST_LEAN = 0.007;
const ENLARGEMENTS = [1, 10, 100, 1000].flatMap((tens) => [1.5, 2, 3, 4, 5, 7, 10].map((each) => each * tens));

const isFloor = (hit: Hit): boolean => isLevel(hit) && !hit.isBack;

/** The greatest height that a line has between a ceiling and a floor. */
function ceilingOf(line: readonly Hit[]): number[] {
  const gaps = line.flatMap((hit, index) => {
    const above = line[index - 1];
    return above && isFloor(hit) && above.isBack ? [above.point.y - hit.point.y] : [];
  });
  return gaps.length ? [Math.max(...gaps)] : [];
}

/** Metres to a unit. It goes by heights, since a real level may be of any width. */
export function* guessUnit(survey: Survey): Generator<void, number> {
  const { core } = survey;
  if (sizeOf(core).y < HIGHEST_CEILING) return 1;
  const columns = (yield* soundings(survey, core, 'y', LINES)).filter((line) => line.length);
  const ceilings = columns.flatMap(ceilingOf);
  const ceiling = ceilings.length > columns.length / 2 ? quantile(ceilings, 0.5) : undefined;
  if (ceiling && ceiling > HIGHEST_CEILING && ceiling < HIGHEST_INCHES) return 0.0254;
  if (ceiling && ceiling > LOWEST_HOUSE) return ceiling < HIGHEST_CEILING ? 1 : unitOfHeight(ceiling);

  const ground =
    quantile(
      columns.flatMap((line) => line.findLast(isFloor)?.point.y ?? []),
      0.5,
    ) ?? core.min.y;
  const tops = columns.flatMap(([top]) => (top ? top.point.y - ground : [])).filter((top) => top > LOWEST_HOUSE);
  if ((quantile(tops, 0.5) ?? HIGHEST_HOUSE) < HIGHEST_HOUSE) return 1;
  const across = [
    ...(yield* soundings(survey, core, 'x', LINES)),
    ...(yield* soundings(survey, core, 'z', LINES)),
  ].flat();
  const walls = across.filter(({ normal, point }) => Math.abs(normal.y) < UPRIGHT && point.y > ground);
  // Hills are tall too, but are not upright.
  if (walls.length < across.length / 4) return 1;
  const height =
    (quantile(
      walls.map(({ point }) => point.y),
      0.75,
    ) ?? ground) - ground;
  return height > TALLEST_WALLS ? unitOfHeight(height) : 1;
}

const unitOfHeight = (height: number): number => (height > LOWEST_MILLIMETRES ? 0.001 : 0.01);

/** What to multiply a small model's size by, in the order to try them. */
export function enlargementsOf({ core }: Survey): number[] {
  const width = widthOf(core);
  const fitting = ENLARGEMENTS.filter((factor) => width * factor > NARROWEST && width * factor < WIDEST);
  // A model that small was most likely scaled down by an exporter.
  const byMistake = fitting.filter((factor) => factor === 100 || factor === 1000);
  return [...new Set([...byMistake, ...fitting])];
}

/** From -0.5 to 0.5: where along an axis the faces that run along it mostly are. Things gather on a floor. */
function leanOf({ core }: Survey, axis: Axis, lines: Record<Axis, Hit[][]>): number {
  const others = (['x', 'y', 'z'] as const).filter((each) => each !== axis).flatMap((each) => lines[each].flat());
  const shares = others.map(({ point }) => (point[axis] - core.min[axis]) / sizeOf(core)[axis] - 0.5);
  return shares.length ? mean(shares) : 0;
}

/** The axis that is up, if the model as it stands seems to lie on its side. */
export function* guessUp(survey: Survey): Generator<void, UpAxis | undefined> {
  const { core } = survey;
  const size = sizeOf(core);
  const [thin, broad] = size.z <= size.x ? (['z', 'x'] as const) : (['x', 'z'] as const);
  // A level is wider both ways than it is tall.
  if (Math.min(size.y, size[broad]) < 1.2 * size[thin] || size.y < 3) return undefined;
  const lines = { x: [] as Hit[][], y: [] as Hit[][], z: [] as Hit[][] };
  for (const axis of ['x', 'y', 'z'] as const) lines[axis] = yield* soundings(survey, core, axis, 3 * LINES);
  const floored = lines[thin].filter((line) => line.some(({ normal }) => Math.abs(normal[thin]) > 0.9));
  if (floored.length < lines[thin].length / 2) return undefined;
  const [lean, fall] = [leanOf(survey, thin, lines), -leanOf(survey, 'y', lines)];
  // Things gather along a wall too, so they count for less in a model that is far taller than it is deep.
  const isFarTaller = size.y > 1.6 * size[thin];
  const isBare = fall < SLIGHTEST_LEAN && thin === 'z' && isFarTaller;
  if (Math.abs(lean) < Math.max(SLIGHTEST_LEAN, isFarTaller ? fall / 2 : fall) && !isBare) return undefined;
  return lean > SLIGHTEST_LEAN ? `-${thin}` : thin;
}
