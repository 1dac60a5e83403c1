// Where "here" is in a level's form.
import { type Fields, type Path, valueAt, written } from './values.ts';

export interface Spot {
  readonly step?: number;
  readonly stop?: number;
  readonly isDouble?: boolean;
}

export const stopPath = ({ step = 0, stop = 0 }: Spot): Path => ['steps', step, 'stops', stop];

/** The step, stop or double that `path` is in, as far as the file has it. */
export function spotAt(file: Fields, path: Path): Spot {
  const [steps, step, stops, stop, inStop] = path;
  const has = (length: number): boolean => valueAt(file, path.slice(0, length)) !== undefined;
  if (steps !== 'steps' || typeof step !== 'number' || !has(2)) return {};
  if (stops !== 'stops' || typeof stop !== 'number' || !has(4)) return { step };
  return inStop === 'double' && has(5) ? { step, stop, isDouble: true } : { step, stop };
}

export function spotName(file: Fields, { step, stop, isDouble }: Spot): string {
  if (step === undefined) return 'the opening';
  if (stop === undefined) return `step ${step + 1}, ${written(valueAt(file, ['steps', step, 'title']))}`;
  const title = written(valueAt(file, [...stopPath({ step, stop }), 'scenario', 'title']));
  return `step ${step + 1}, stop ${stop + 1}${isDouble ? '’s double' : ''}, ${title}`;
}
