// A level as it is played: checked, with every default filled in.
import type { Scenario } from '../scenarios/read.ts';
import type { Door, EdgeOffer, LevelState, LevelView, Line, Speaker } from './types.ts';

export type Edge = Omit<EdgeOffer, 'isBought'>;

/** A stop's match, or its double. */
export interface Bout {
  readonly door: Door;
  readonly edges: readonly Edge[];
  /** What it would introduce, by topic. */
  readonly introductions: Readonly<Record<string, readonly Line[]>>;
  readonly before: readonly Line[];
  readonly won: readonly Line[];
  readonly lost: readonly Line[];
  /** Takes the ids of some of its edges. */
  scenarioWith(edges: readonly string[]): Scenario;
}

export type Whereabouts = Pick<LevelView, 'room' | 'tableIndex'>;

export interface Stop extends Whereabouts {
  readonly id: string;
  readonly bout: Bout;
  readonly double?: Bout;
}

/** Where someone speaks, away from any match. */
export interface Scene extends Whereabouts {
  readonly host: Speaker;
  readonly lines: readonly Line[];
}

export interface LevelStep extends Scene {
  readonly title: string;
  readonly mustWin: boolean;
  readonly stops: readonly Stop[];
}

export interface Ending extends Scene {
  readonly title: string;
  readonly isWin: boolean;
  readonly least: Pick<LevelState, 'lives' | 'purse'>;
}

export interface Level extends Pick<LevelState, 'lives' | 'purse'> {
  readonly title: string;
  /** The text of its file. */
  readonly source: string;
  readonly debt: number;
  readonly opening: Scene;
  readonly steps: readonly LevelStep[];
  /** The last suits any state. */
  readonly endings: readonly Ending[];
  /** Every room that it names, once each. */
  readonly rooms: readonly string[];
}

export function stopOf({ steps }: Level, id: string | null): Stop | undefined {
  return steps.flatMap(({ stops }) => stops).find((stop) => stop.id === id);
}

export function boutOf(level: Level, { stop, isDouble }: Pick<LevelState, 'stop' | 'isDouble'>): Bout | undefined {
  return stopOf(level, stop)?.[isDouble ? 'double' : 'bout'];
}

export function endingOf({ endings }: Level, { lives, purse }: LevelState): Ending {
  return endings.find(({ least }) => lives >= least.lives && purse >= least.purse) as Ending;
}
