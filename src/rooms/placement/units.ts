// Guesses a file's unit of length.
import type { Hit, Survey } from '../survey/survey.ts';
import { isLevel, quantile, sizeOf, soundings, UPRIGHT, widthOf } from './soundings.ts';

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
/** In metres. A hall that is taller than the first, and whose furniture is over the second, is a room made too large. */
const [HIGHEST_HALL, HIGHEST_FURNITURE, LOWEST_FURNITURE, USUAL_CEILING] = [20, 2.5, 0.3, 2.8];
/** In metres. A wide level with things on it is never lower than the first, and nothing is higher than the second. */
const [LOWEST_LEVEL, HIGHEST_MOUNTAIN] = [0.6, 10_000];
const FEWEST_THINGS = 3;
const ENLARGEMENTS = [1, 10, 100, 1000].flatMap((tens) => [1.5, 2, 3, 4, 5, 7, 10].map((each) => each * tens));

const isFloor = (hit: Hit): boolean => isLevel(hit) && !hit.isBack;

/** The greatest height that a line has between a ceiling and a floor. */
function ceilingOf(line: readonly Hit[]): number[] {
  const gaps = line.flatMap((hit, index) => {
    const above = line[index - 1];
    // A model that is met from behind at its very top may have all its faces flipped.
    const isRoom = above && (line[0]?.isBack ? isLevel(hit) : isFloor(hit) && above.isBack);
    return isRoom ? [above.point.y - hit.point.y] : [];
  });
  return gaps.length ? [Math.max(...gaps)] : [];
}

const groundOf = (columns: readonly Hit[][]): number | undefined =>
  quantile(
    columns.flatMap((line) => line.findLast(isFloor)?.point.y ?? []),
    0.5,
  );

/** The heights of the tops of things in a room. */
function furnitureOf(columns: readonly Hit[][], ceiling: number): number[] {
  const floor = groundOf(columns) ?? 0;
  return columns
    .flatMap((line) => line.find((hit) => isFloor(hit) && hit.point.y < floor + ceiling / 2) ?? [])
    .map(({ point }) => point.y - floor);
}

function unitOfRoom(survey: Survey, columns: readonly Hit[][], ceiling: number): number {
  const unit = ceiling < HIGHEST_CEILING ? 1 : ceiling < HIGHEST_INCHES ? 0.0254 : unitOfHeight(ceiling);
  if (ceiling * unit < HIGHEST_HALL || widthOf(survey.core) > 8 * ceiling) return unit;
  const furniture = furnitureOf(columns, ceiling).filter((height) => height * unit > LOWEST_FURNITURE);
  const isTooLarge = furniture.length >= FEWEST_THINGS && (quantile(furniture, 0.15) ?? 0) * unit > HIGHEST_FURNITURE;
  return isTooLarge ? Number((USUAL_CEILING / ceiling).toPrecision(1)) : unit;
}

/** The usual height of the houses, trees and the like in a landscape, if it has any. */
function heightOfThings({ things, core }: Survey): number | undefined {
  const standing = things.filter((each) => widthOf(each) < widthOf(core) / 8 && sizeOf(each).y > widthOf(each) / 3);
  return standing.length < FEWEST_THINGS
    ? undefined
    : quantile(
        standing.map((each) => sizeOf(each).y),
        0.5,
      );
}

/** Metres to a unit. It goes by heights, since a real level may be of any width. */
export function* guessUnit(survey: Survey): Generator<void, number> {
  const height = sizeOf(survey.core).y;
  const isMiniature = height < LOWEST_LEVEL && widthOf(survey.core) > NARROWEST && heightOfThings(survey);
  if (isMiniature) return height < LOWEST_LEVEL / 2 ? 100 : 10;
  if (height < HIGHEST_HALL) return 1;
  const unit = yield* unitByHeights(survey);
  return unit === 1 && height > HIGHEST_MOUNTAIN ? 0.001 : unit;
}

function* unitByHeights(survey: Survey): Generator<void, number> {
  const { core } = survey;
  const columns = (yield* soundings(survey, core, 'y', LINES)).filter((line) => line.length);
  const ceilings = columns.flatMap(ceilingOf);
  const ceiling = ceilings.length > columns.length / 2 ? quantile(ceilings, 0.5) : undefined;
  if (ceiling && ceiling > LOWEST_HOUSE) return unitOfRoom(survey, columns, ceiling);
  if (sizeOf(core).y < HIGHEST_CEILING) return 1;

  const ground = groundOf(columns) ?? core.min.y;
  const tops = columns.flatMap(([top]) => (top ? top.point.y - ground : [])).filter((top) => top > LOWEST_HOUSE);
  if ((quantile(tops, 0.5) ?? HIGHEST_HOUSE) < HIGHEST_HOUSE) return 1;
  const across = [
    ...(yield* soundings(survey, core, 'x', LINES)),
    ...(yield* soundings(survey, core, 'z', LINES)),
  ].flat();
  const walls = across.filter(({ normal, point }) => Math.abs(normal.y) < UPRIGHT && point.y > ground);
  // Hills are tall too, but are not upright.
  if (walls.length < across.length / 4) {
    const things = heightOfThings(survey) ?? 0;
    return things > TALLEST_WALLS / 2 ? unitOfHeight(things) : 1;
  }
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
