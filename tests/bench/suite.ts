import type { MeterOptions } from './meter/compare.ts';
import type { Table } from './table.ts';

export interface SuiteOptions extends MeterOptions {
  /** Of every generated input. */
  seed: string;
}

export interface SuiteReport {
  table: Table;
  /** The samples behind it, for `--json`. */
  figures: unknown;
}

/** A suite prints no result itself, so that `--json` stays valid. */
export type Suite = (options: SuiteOptions) => Promise<SuiteReport>;
