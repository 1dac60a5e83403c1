import { at } from '../../src/play/lists.ts';
import { median } from './meter/metrics.ts';
import type { SuiteReport } from './suite.ts';
import type { Cell } from './table.ts';
import { atMost } from './verdict.ts';

export const ratioOf = (figure: number | null, reference: number | null): number | null =>
  figure !== null && reference ? figure / reference : null;

/** Each input's samples. The inputs take turns, so that a change in the machine's load falls on all. */
export async function inTurns<Input, Sample>(
  runs: number,
  inputs: readonly Input[],
  measure: (input: Input) => Sample | Promise<Sample>,
): Promise<Sample[][]> {
  const entries = inputs.map((input) => ({ input, samples: [] as Sample[] }));
  for (let run = 0; run < runs; run++) for (const { input, samples } of entries) samples.push(await measure(input));
  return entries.map(({ samples }) => samples);
}

export async function repeat<Sample>(runs: number, measure: () => Sample | Promise<Sample>): Promise<Sample[]> {
  return at(await inTurns(runs, [null], measure), 0);
}

/** One figure out of each of each input's samples. */
export function pluck<Name extends string>(samples: Record<Name, number>[][], name: Name): number[][] {
  return samples.map((each) => each.map((sample) => sample[name]));
}

/** A feature's times on a usual input and on a large one. */
export interface Growth {
  readonly name: string;
  readonly samples: readonly number[][];
  /** How many times as long the large one may take. Left out where there is only one input. */
  readonly limit?: number;
}

/** For work that is in proportion to its input, which is ten times as large: a tenth more allows for noise. */
export const LINEAR = 11;

export function growthReport(heading: string, features: readonly Growth[]): SuiteReport {
  const rowOf = ({ name, samples, limit }: Growth): Cell[] => {
    const [usual = null, large = null] = samples.map(median);
    return [name, usual, large, limit ? atMost(limit)(ratioOf(large, usual)) : null];
  };
  return { figures: features, table: [[heading, 'Usual, ms', 'Large, ms', 'Ratio'], ...features.map(rowOf)] };
}
