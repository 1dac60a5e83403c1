import { seededChance } from '../../play/chance.ts';
import { at } from '../../play/lists.ts';
import type { Rules } from '../../play/rules.ts';
import { playOut } from '../../play/simulate.ts';
import { loadStrategy } from '../../play/table.ts';
import { DIFFICULTY_IDS, LOADOUT_IDS, RELIC_IDS, SKILL_IDS } from './content/ids.ts';
import { LOCKED_IDS } from './content/unlocks.ts';
import type { Rogue } from './rules/game-types.ts';
import type { RogueSetup, Run } from './rules/types.ts';
import { pokerRogue } from './table.ts';

export const BALANCE_TABLES = ['players', 'loadouts', 'difficulties', 'skills', 'upgrades', 'relics'] as const;
export type BalanceTable = (typeof BALANCE_TABLES)[number];

export interface BalanceOptions {
  /** For each row. Every row plays the same seeds. */
  readonly runs: number;
  readonly seed: string;
  /** Left out, all of them. */
  readonly tables?: readonly BalanceTable[];
  readonly onProgress?: (played: number, total: number) => void;
}

export interface BalanceRow {
  readonly table: BalanceTable;
  readonly name: string;
  /** In percent. */
  readonly winRate: number;
  /** The mean over winning runs; null without one. */
  readonly hands: number | null;
  /** Points of win rate over the table's first row, and the standard error of that paired difference. */
  readonly effect: number;
  readonly error: number;
}

interface Trial {
  readonly name: string;
  readonly player?: string;
  readonly setup?: Partial<RogueSetup>;
  readonly grant?: (run: Run) => Partial<Run>;
}

/** Each skill is the only one at the start, since the usual two cannot be granted on top of themselves. */
const loneSkills = (upgraded: boolean): Trial[] => [
  { name: 'none', grant: () => ({ skills: [] }) },
  ...SKILL_IDS.map((id): Trial => ({ name: id, grant: () => ({ skills: [{ id, upgraded }] }) })),
];

/** Players start from a new profile; the other tables have everything unlocked. */
const TRIALS: Readonly<Record<BalanceTable, readonly Trial[]>> = {
  players: Object.keys(pokerRogue.strategies).map((name) => ({ name, player: name, setup: pokerRogue.defaultSetup })),
  loadouts: LOADOUT_IDS.map((loadout) => ({ name: loadout, setup: { loadout } })),
  difficulties: ['base', ...DIFFICULTY_IDS].map((name, difficulty) => ({ name, setup: { difficulty } })),
  skills: loneSkills(false),
  upgrades: loneSkills(true),
  relics: [
    { name: 'none' },
    ...RELIC_IDS.map((id): Trial => ({ name: id, grant: ({ relics }) => ({ relics: [...relics, id] }) })),
  ],
};

/** Where in the run a draw is made. Rows that reach the same place draw alike, whatever they did before. */
function placeOf({ path, scene }: Run): string {
  if (scene.kind !== 'fight') return `${path.length} ${scene.kind}`;
  const { number, outcome, discards } = scene.hand;
  return `${path.length} ${scene.end ? 'spoils' : `${number} ${outcome ? 'deal' : discards.length}`}`;
}

/** The hands of a winning run, or 0 for a lost one. */
async function playTrial({ player = 'skilled', setup, grant }: Trial, seed: string, match: number): Promise<number> {
  const rules: Rules<Rogue> = {
    ...pokerRogue.rules,
    start(chosen, chance) {
      const { state, events } = pokerRogue.rules.start(chosen, chance);
      return { state: { ...state, ...grant?.(state) }, events };
    },
    apply: (run, move) => pokerRogue.rules.apply(run, move, seededChance(seed, match, placeOf(run), move.type)),
  };
  const chosen = { ...pokerRogue.defaultSetup, unlocked: LOCKED_IDS, ...setup };
  const { state, result } = playOut(
    rules,
    { player: await loadStrategy(pokerRogue, player, chosen) },
    chosen,
    seed,
    match,
  );
  return result === 'player' ? state.stats.hands : 0;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function summarise(hands: readonly number[], baseline: readonly number[]): Omit<BalanceRow, 'table' | 'name'> {
  const gains = hands.map((each, index) => 100 * (Math.sign(each) - Math.sign(at(baseline, index))));
  const effect = mean(gains);
  const error = Math.sqrt(mean(gains.map((gain) => (gain - effect) ** 2)) / gains.length);
  const won = hands.filter(Boolean);
  return { winRate: (100 * won.length) / hands.length, hands: won.length > 0 ? mean(won) : null, effect, error };
}

export async function balanceTables({
  runs,
  seed,
  tables = BALANCE_TABLES,
  onProgress,
}: BalanceOptions): Promise<BalanceRow[]> {
  if (!Number.isSafeInteger(runs) || runs < 1) throw new Error(`runs must be a whole number from 1 up, not ${runs}.`);
  const results = tables.map((table) => TRIALS[table].map((trial) => ({ table, trial, hands: [] as number[] })));
  const all = results.flat();
  let played = 0;
  // Seed by seed, so that the rows share their counted odds.
  for (let match = 1; match <= runs; match++) {
    for (const { trial, hands } of all) {
      hands.push(await playTrial(trial, seed, match));
      onProgress?.(++played, runs * all.length);
    }
  }
  return results.flatMap((rows) =>
    rows.map(({ table, trial, hands }) => ({ table, name: trial.name, ...summarise(hands, at(rows, 0).hands) })),
  );
}
