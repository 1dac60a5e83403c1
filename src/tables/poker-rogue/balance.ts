import { seededChance } from '../../play/chance.ts';
import { at, mean } from '../../play/lists.ts';
import type { Rules } from '../../play/rules.ts';
import { type MatchRange, playOut } from '../../play/simulate.ts';
import { loadStrategy } from '../../play/table.ts';
import {
  BUILD_IDS,
  type BuildId,
  DIFFICULTY_IDS,
  LOADOUT_IDS,
  MARK_IDS,
  type MarkId,
  RELIC_IDS,
  SKILL_IDS,
} from './content/ids.ts';
import { BUILD_OF, RELICS } from './content/relics.ts';
import { LOCKED_IDS } from './content/unlocks.ts';
import { type RogueMeasures, type RunReading, rogueGauge } from './measures.ts';
import { building } from './opponents/players.ts';
import type { Rogue } from './rules/game-types.ts';
import type { RogueSetup, Run } from './rules/types.ts';
import { pokerRogue } from './table.ts';

export const BALANCE_TABLES = [
  'players',
  'loadouts',
  'difficulties',
  'builds',
  'skills',
  'upgrades',
  'relics',
  'marks',
] as const;
export type BalanceTable = (typeof BALANCE_TABLES)[number];

export interface BalanceOptions extends MatchRange {
  readonly tables: readonly BalanceTable[];
  /** Every row plays the same seeds. */
  readonly seed: string;
}

/** The runs of one seed: by table, and then by row. */
type SeedRuns = readonly (readonly RunReading[])[];

export interface BalanceRow {
  readonly table: BalanceTable;
  readonly name: string;
  /** In percent. */
  readonly winRate: number;
  readonly measures: RogueMeasures;
  /** Points of win rate over the table's first row, and the standard error of that paired difference. */
  readonly effect: number;
  readonly error: number;
}

interface Trial {
  readonly name: string;
  readonly player?: string;
  /** In place of `player`: a skilled one who goes for this build. */
  readonly build?: BuildId;
  readonly setup?: Partial<RogueSetup>;
  readonly grant?: (run: Run) => Partial<Run>;
}

/** Each skill is the only one at the start, since the usual two cannot be granted on top of themselves. */
const loneSkills = (upgraded: boolean): Trial[] => [
  { name: 'none', grant: () => ({ skills: [] }) },
  ...SKILL_IDS.map((id): Trial => ({ name: id, grant: () => ({ skills: [{ id, upgraded }] }) })),
];

/** Every fifth card has the mark, so that it falls on high and low cards alike. */
function marked({ deck }: Run, mark: MarkId): Partial<Run> {
  return { marks: Object.fromEntries(deck.filter((_card, index) => index % 5 === 2).map((card) => [card, mark])) };
}

/** A build starts from its first two relics that are not rare, since one that is never offered any says nothing of it. */
function seedsOf(build: BuildId): Partial<Run> {
  return { relics: RELIC_IDS.filter((id) => BUILD_OF[id] === build && RELICS[id].rarity !== 'rare').slice(0, 2) };
}

/** Players start from a new profile; the other tables have everything unlocked. */
const TRIALS: Readonly<Record<BalanceTable, readonly Trial[]>> = {
  players: Object.keys(pokerRogue.strategies).map((name) => ({ name, player: name, setup: pokerRogue.defaultSetup })),
  loadouts: LOADOUT_IDS.map((loadout) => ({ name: loadout, setup: { loadout } })),
  difficulties: ['base', ...DIFFICULTY_IDS].map((name, difficulty) => ({ name, setup: { difficulty } })),
  builds: [{ name: 'any' }, ...BUILD_IDS.map((build) => ({ name: build, build, grant: () => seedsOf(build) }))],
  skills: loneSkills(false),
  upgrades: loneSkills(true),
  relics: [
    { name: 'none' },
    ...RELIC_IDS.map((id): Trial => ({ name: id, grant: ({ relics }) => ({ relics: [...relics, id] }) })),
  ],
  marks: [{ name: 'none' }, ...MARK_IDS.map((id): Trial => ({ name: id, grant: (run) => marked(run, id) }))],
};

/** Where in the run a draw is made. Rows that reach the same place draw alike, whatever they did before. */
function placeOf({ path, scene }: Run): string {
  if (scene.kind !== 'fight') return `${path.length} ${scene.kind}`;
  const { number, outcome, discards } = scene.hand;
  return `${path.length} ${scene.end ? 'spoils' : `${number} ${outcome ? 'deal' : discards.length}`}`;
}

async function playTrial(
  { player = 'skilled', build, setup, grant }: Trial,
  seed: string,
  match: number,
): Promise<RunReading> {
  const rules: Rules<Rogue> = {
    ...pokerRogue.rules,
    start(chosen, chance) {
      const { state, events } = pokerRogue.rules.start(chosen, chance);
      return { state: { ...state, ...grant?.(state) }, events };
    },
    apply: (run, move) => pokerRogue.rules.apply(run, move, seededChance(seed, match, placeOf(run), move.type)),
  };
  const chosen = { ...pokerRogue.defaultSetup, unlocked: LOCKED_IDS, ...setup };
  const seats = { player: build ? building(build) : await loadStrategy(pokerRogue, player, chosen) };
  const reading = rogueGauge.blank();
  playOut(rules, seats, chosen, seed, match, (move, step) => rogueGauge.note(reading, move, step));
  return reading;
}

/** Seed by seed, so that the rows share their counted odds. */
export async function playTrials({ tables, seed, from, matches }: BalanceOptions): Promise<SeedRuns[]> {
  const played: SeedRuns[] = [];
  for (let match = from; match < from + matches; match++) {
    const playTable = (table: BalanceTable): Promise<RunReading[]> =>
      Promise.all(TRIALS[table].map((trial) => playTrial(trial, seed, match)));
    played.push(await Promise.all(tables.map(playTable)));
  }
  return played;
}

function summarise(runs: readonly RunReading[], baseline: readonly RunReading[]): Omit<BalanceRow, 'table' | 'name'> {
  const points = ({ isWon }: RunReading): number => (isWon ? 100 : 0);
  const gains = runs.map((run, index) => points(run) - points(at(baseline, index)));
  const effect = mean(gains);
  const error = Math.sqrt(mean(gains.map((gain) => (gain - effect) ** 2)) / gains.length);
  return { winRate: mean(runs.map(points)), measures: rogueGauge.summarise(runs), effect, error };
}

export function balanceRows(tables: readonly BalanceTable[], played: readonly SeedRuns[]): BalanceRow[] {
  return tables.flatMap((table, index) => {
    const runsOf = (row: number): RunReading[] => played.map((runs) => at(at(runs, index), row));
    return TRIALS[table].map(({ name }, row) => ({ table, name, ...summarise(runsOf(row), runsOf(0)) }));
  });
}
