import * as v from 'valibot';
import type { GameTypes } from '../play/rules.ts';
import {
  addTallies,
  type Batch,
  type MatchRange,
  type SimulationOptions,
  simulateTable,
  type Tally,
} from '../play/simulate.ts';
import type { Table } from '../play/table.ts';
import { TABLES } from '../tables/headless.ts';
import { type RogueMeasures, type RunReading, rogueGauge } from '../tables/poker-rogue/measures.ts';
import { pokerRogue } from '../tables/poker-rogue/table.ts';

export interface SimulateOptions extends SimulationOptions {
  readonly table: string;
}

export interface SimulateResult extends Tally {
  /** PokerRogue's alone. */
  readonly measures?: RogueMeasures;
}

/** A name as the tables spell it. As in a URL, letter case and surrounding spaces do not matter. */
export function plainName(typed: string): string {
  return typed.trim().toLowerCase();
}

const WHOLE = 'a whole number from 1 up';
const name = v.pipe(v.string('a name'), v.transform(plainName));
const OPTIONS = {
  table: name,
  player: name,
  opponent: v.optional(name),
  rules: v.optional(name),
  matches: v.pipe(v.number(WHOLE), v.safeInteger(WHOLE), v.minValue(1, WHOLE)),
  seed: v.string('text'),
  onProgress: v.optional(v.function('a function')),
};

function explain(issue: v.BaseIssue<unknown>): string {
  const option = v.getDotPath(issue);
  const known = Object.keys(OPTIONS).join(', ');
  if (option === null) return `simulate takes an object of options: ${known}.`;
  if (!Object.hasOwn(OPTIONS, option)) return `simulate has no option "${option}". It has: ${known}.`;
  if (issue.input === undefined) return `simulate needs the option "${option}".`;
  return `${option} must be ${issue.message}, not ${issue.received}.`;
}

export function findTable(id: string): Table<GameTypes> {
  const table = TABLES.find((each) => each.id === id);
  if (!table) throw new Error(`There is no table "${id}". There are: ${TABLES.map((each) => each.id).join(', ')}.`);
  return table;
}

export function playBatch(options: SimulateOptions & Partial<MatchRange>): Promise<Batch<RunReading>> {
  if (options.table === pokerRogue.id) return simulateTable(pokerRogue, options, rogueGauge);
  return simulateTable(findTable(options.table), options);
}

export function joinBatches(batches: readonly Batch<RunReading>[]): SimulateResult {
  const tally = addTallies(batches);
  const readings = batches.flatMap((batch) => batch.readings);
  return readings.length > 0 ? { ...tally, measures: rogueGauge.summarise(readings) } : tally;
}

/** Plays seeded matches between two strategies, alternating who moves first, and counts them from the player's side. */
export async function simulate(options: SimulateOptions): Promise<SimulateResult> {
  const parsed = v.safeParse(v.strictObject(OPTIONS), options, { abortPipeEarly: true });
  if (!parsed.success) throw new Error(parsed.issues.map(explain).join(' '));
  return joinBatches([await playBatch(parsed.output)]);
}
