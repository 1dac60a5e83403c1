import type { Rules } from '../../play/rules.ts';
import type { Strategy } from '../../play/seats.ts';
import { playOut } from '../../play/simulate.ts';
import { loadStrategy } from '../../play/table.ts';
import { DIFFICULTY_IDS, LOADOUT_IDS, RELIC_IDS, SKILL_IDS } from './content/ids.ts';
import { LOCKED_IDS } from './content/unlocks.ts';
import type { Rogue, RogueSetup, Run } from './rules/types.ts';
import { pokerRogue } from './table.ts';

export const BALANCE_TABLES = ['players', 'loadouts', 'difficulties', 'skills', 'relics'] as const;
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

const NO_SKILLS: Trial['grant'] = () => ({ skills: [] });

/** Players start from a new profile; the other tables have everything unlocked. */
const TRIALS: Readonly<Record<BalanceTable, readonly Trial[]>> = {
  players: Object.keys(pokerRogue.strategies).map((name) => ({ name, player: name, setup: pokerRogue.defaultSetup })),
  loadouts: LOADOUT_IDS.map((loadout) => ({ name: loadout, setup: { loadout } })),
  difficulties: ['base', ...DIFFICULTY_IDS].map((name, difficulty) => ({ name, setup: { difficulty } })),
  // Each skill is the only one at the start, since the usual two cannot be granted on top of themselves.
  skills: [
    { name: 'none', grant: NO_SKILLS },
    ...SKILL_IDS.map((id): Trial => ({ name: id, grant: () => ({ skills: [{ id, upgraded: false }] }) })),
  ],
  relics: [
    { name: 'none' },
    ...RELIC_IDS.map((id): Trial => ({ name: id, grant: ({ relics }) => ({ relics: [...relics, id] }) })),
  ],
};

/** The hands of each winning run, and 0 for each lost one. */
function playTrial(
  { setup, grant }: Trial,
  player: Strategy<Rogue>,
  { runs, seed }: BalanceOptions,
  onRun: () => void,
): number[] {
  const rules: Rules<Rogue> = {
    ...pokerRogue.rules,
    start(chosen, chance) {
      const { state, events } = pokerRogue.rules.start(chosen, chance);
      return { state: { ...state, ...grant?.(state) }, events };
    },
  };
  return Array.from({ length: runs }, (_, index) => {
    const { state, result } = playOut(
      rules,
      { player },
      { ...pokerRogue.defaultSetup, unlocked: LOCKED_IDS, ...setup },
      seed,
      index + 1,
    );
    onRun();
    return result === 'player' ? state.stats.hands : 0;
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export async function balanceTables(options: BalanceOptions): Promise<BalanceRow[]> {
  const { runs, tables = BALANCE_TABLES, onProgress } = options;
  if (!Number.isSafeInteger(runs) || runs < 1) throw new Error(`runs must be a whole number from 1 up, not ${runs}.`);
  const total = runs * tables.flatMap((table) => TRIALS[table]).length;
  const rows: BalanceRow[] = [];
  let played = 0;
  for (const table of tables) {
    let baseline: number[] | undefined;
    for (const trial of TRIALS[table]) {
      const player = await loadStrategy(pokerRogue, trial.player ?? 'skilled', pokerRogue.defaultSetup);
      const hands = playTrial(trial, player, options, () => onProgress?.(++played, total));
      const points = hands.map((count) => (count ? 100 : 0));
      baseline ??= points;
      const gains = points.map((each, index) => each - (baseline?.[index] ?? 0));
      const effect = mean(gains);
      const error = Math.sqrt(mean(gains.map((gain) => (gain - effect) ** 2)) / runs);
      const won = hands.filter(Boolean);
      rows.push({
        table,
        name: trial.name,
        winRate: mean(points),
        hands: won.length > 0 ? mean(won) : null,
        effect,
        error,
      });
    }
  }
  return rows;
}
