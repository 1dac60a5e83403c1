import type { GenericSchema } from 'valibot';
import type { Chance } from './chance.ts';
import type { Game } from './game.ts';
import type { GameTypes, Result, Rules, Side } from './rules.ts';
import type { Strategy } from './seats.ts';
import type { RecordedState, TableLogic } from './table-chart.ts';

/** Everything about a table that runs without a browser. */
export interface Table<G extends GameTypes> {
  readonly id: string;
  /** The text of the scenario that this table was made from, if it was. */
  readonly source?: string;
  readonly rules: Rules<G>;
  readonly defaultSetup: G['setup'];
  /** What a game from a `seed=` link changes in the default. */
  readonly sharedSetup?: G['setup'];
  /** The setup of the match after this one, whether it was finished or abandoned. Left out, the setup stays. */
  nextSetup?(game: Game<G>): G['setup'];
  /** The values that `rules=` and `opponent=` may take here. */
  readonly choices: { readonly rules: readonly string[]; readonly opponent: readonly string[] };
  /** Strategies by name. Each is a loader, so that a large one costs nothing until it is seated. */
  readonly strategies: Readonly<Record<string, (setup: G['setup']) => Promise<Strategy<G>>>>;
  /** What a stored game must look like. */
  readonly schemas: { readonly [Part in 'setup' | 'state' | 'move' | 'event']: GenericSchema<unknown, G[Part]> };
  /** Gives a game that was saved as version 2 in the shape of version 3. Only a table whose shape changed has it. */
  upgradeGame?(game: unknown): unknown;
  /** Loads what does the same for a step of a trace, and passes on one that has today's shape. */
  stepUpgrader?(): Promise<(step: RecordedState, isRedacted: boolean) => RecordedState>;
  /** A side's view without its own secrets, for a duel whose two sides may share a screen. */
  openView?(state: G['state'], side: Side): G['view'];
  /** The states that the page names as its phase; any state nested below one counts as that one. */
  readonly phases: readonly string[];
  /** Its share of the scenario format, loaded when a scenario names this table. */
  scenario(): Promise<ScenarioPart<G>>;
  /** Its statechart, without seats or a clock: `tableLogic` provides those. */
  createMachine(rules: Rules<G>): TableLogic<G>;
}

/** What a scenario changes at a table. */
export interface Staging<G extends GameTypes> extends Pick<Rules<G>, 'start' | 'script'> {
  readonly setup: G['setup'];
  readonly strategies?: Table<G>['strategies'];
}

/** A game in progress, as a scenario's `start`. */
export interface Position<Start = unknown> {
  readonly start: Start;
  /** What staging it will not bring back, a sentence each. */
  readonly notes: readonly string[];
}

/** A table's share of the scenario format. */
export interface ScenarioPart<G extends GameTypes, Start = unknown> {
  /** The file's `start`. Every field has a default. */
  readonly schema: GenericSchema<unknown, Start>;
  /** Throws a `mistake` for what the schema cannot see. */
  stage(start: Start, table: Table<G>, version: number): Staging<G>;
  /** Whether a scenario can begin in this state, as it can at the start of a turn. */
  canStartAt(state: G['state']): boolean;
  /** The inverse of `stage`, for such a state. */
  unstage(state: G['state'], setup: G['setup']): Position<Start>;
  /** Such a state with a fresh draw of all that the player does not know. The old secrets play no part in it. */
  redraw(state: G['state'], chance: Chance): G['state'];
  /** How the game on the screen ended, if it has. */
  resultIn(view: G['view']): Result | null;
  /** Who sits across the table, where the setup does not name an opponent. */
  hostIn?(start: Start): string | undefined;
  /** What a level may sell for a match here, by kind. */
  readonly edges: Readonly<Record<string, EdgeRule<G, Start>>>;
}

/** Something that a level sells, to make its next match easier. */
interface EdgeRule<G extends GameTypes, Start> {
  /** For a kind of which there are many, such as relics. A level then names one, and it is given as `name`. */
  readonly names?: readonly string[];
  describe(name: string): { readonly title: string; readonly text: string; readonly icon?: string };
  /** The position with the edge in it, or undefined if it would do nothing there. `opening` is the position's state. */
  add(start: Start, opening: G['state'], name: string): Start | undefined;
}

/**
 * Forgets a table's own types, for lists of tables. This is safe while each table is only handed back the states, moves
 * and setups that it made or validated, which TypeScript has no way to say.
 */
export function anyTable<G extends GameTypes>(table: Table<G>): Table<GameTypes> {
  return table as unknown as Table<GameTypes>;
}

export async function loadStrategy<G extends GameTypes>(
  table: Table<G>,
  name: string,
  setup: G['setup'],
): Promise<Strategy<G>> {
  const load = Object.hasOwn(table.strategies, name) ? table.strategies[name] : undefined;
  if (!load) throw new Error(`${table.id} has no "${name}". It has: ${Object.keys(table.strategies).join(', ')}.`);
  return load(setup);
}
