// Guesses which way is up in a file that was exported with other axes than glTF's.
import { mean, sum } from '../../play/lists.ts';
import type { UpAxis } from '../settings.ts';
import type { Hit, Survey } from '../survey/survey.ts';
import { type Axis, sizeOf, soundings } from './soundings.ts';

const LINES = 300;
/** Less than this is within the lines' own unevenness. */
const SLIGHTEST_LEAN = 0.007;
const PLAIN_LEAN = 0.02;
const ONE_SIDED = 0.4;

/** About 1 where a ground has no underside, and 0 for what is closed. */
const facingOf = (axis: Axis, lines: readonly Hit[][]): number =>
  mean(lines.map((line) => sum(line.map(({ normal }) => Math.sign(normal[axis])))));

/** From -0.5 to 0.5: where along an axis these mostly are. */
function middleOf({ core }: Survey, axis: Axis, hits: readonly Hit[]): number {
  const shares = hits.map(({ point }) => (point[axis] - core.min[axis]) / sizeOf(core)[axis] - 0.5);
  return shares.length ? mean(shares) : 0;
}

/** Where the faces that run along an axis are. Things gather on a floor. */
function leanOf(survey: Survey, axis: Axis, lines: Record<Axis, Hit[][]>): number {
  const others = (['x', 'y', 'z'] as const).filter((each) => each !== axis).flatMap((each) => lines[each].flat());
  return middleOf(survey, axis, others);
}

/** On the same measure, where the faces across an axis are, but for the outermost. More tops are low than high. */
function shelvingOf(survey: Survey, axis: Axis, lines: readonly Hit[][]): number {
  return middleOf(
    survey,
    axis,
    lines.flatMap((line) => line.slice(1, -1)),
  );
}

/** The axis that is up, if the model as it stands seems to lie on its side. */
export function* guessUp(survey: Survey): Generator<void, UpAxis | undefined> {
  const { core } = survey;
  const size = sizeOf(core);
  const [thin, broad] = size.z <= size.x ? (['z', 'x'] as const) : (['x', 'z'] as const);
  // A level is wider both ways than it is tall.
  if (Math.min(size.y, size[broad]) < 1.2 * size[thin] || size.y < 3) return undefined;
  const lines = { x: [] as Hit[][], y: [] as Hit[][], z: [] as Hit[][] };
  for (const axis of ['x', 'y', 'z'] as const) lines[axis] = yield* soundings(survey, core, axis, LINES);
  const facing = facingOf(thin, lines[thin]);
  if (Math.abs(facing) > ONE_SIDED && facingOf('y', lines.y) < ONE_SIDED) return facing > 0 ? thin : `-${thin}`;
  const floored = lines[thin].filter((line) => line.some(({ normal }) => Math.abs(normal[thin]) > 0.9));
  if (floored.length < lines[thin].length / 2) return undefined;
  const [lean, fall] = [leanOf(survey, thin, lines), -leanOf(survey, 'y', lines)];
  // Things gather along a wall too, so they count for less in a model that is far taller than it is deep.
  const isFarTaller = size.y > 1.6 * size[thin];
  const isBare = fall < SLIGHTEST_LEAN && thin === 'z' && isFarTaller;
  if (Math.abs(lean) < Math.max(SLIGHTEST_LEAN, isFarTaller ? Math.min(PLAIN_LEAN, fall / 2) : fall) && !isBare)
    return undefined;
  return lean > SLIGHTEST_LEAN && shelvingOf(survey, thin, lines[thin]) >= 0 ? `-${thin}` : thin;
}
