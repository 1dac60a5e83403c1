import type { MeterOptions } from './meter/compare.ts';
import type { Verdict } from './verdict.ts';

export interface SuiteReport {
  /** Everything measured, for `--json`. */
  figures: unknown;
  /** The same, as lines to read. */
  table: string[];
  verdicts: Verdict[];
}

/** A suite prints nothing itself, so that `--json` stays valid. */
export type Suite = (options: MeterOptions) => Promise<SuiteReport>;
