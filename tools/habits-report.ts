import { columns, percent } from '../src/cli/terminal.ts';
import type { GameTypes } from '../src/play/rules.ts';
import { atOnce, type FairStrategy, type Recall, type Strategy } from '../src/play/seats.ts';
import { simulateTable } from '../src/play/simulate.ts';
import { loadStrategy, type Table } from '../src/play/table.ts';
import { HABITS } from '../src/tables/bluff-and-blade/opponents/habits/habits.ts';
import { actionOf } from '../src/tables/bluff-and-blade/rules/actions.ts';
import {
  type Bluff,
  type Decision,
  HABIT_IDS as DUELLIST_IDS,
  type HabitId as DuellistId,
} from '../src/tables/bluff-and-blade/rules/types.ts';
import { bluffAndBlade } from '../src/tables/bluff-and-blade/table.ts';
import { isFirstShotOfHabit } from '../src/tables/chamber-deck/opponents/habits/habits.ts';
import {
  type Chamber,
  HABIT_IDS as DEALER_IDS,
  type HabitId as DealerId,
} from '../src/tables/chamber-deck/rules/types.ts';
import { chamberDeck } from '../src/tables/chamber-deck/table.ts';

const MATCHES = 5000;
const WATCHED_MATCHES = 500;
/** No habit or counter was tuned on this seed. */
const SEED = 'habits report';
const LEAST_MARGIN = 0.15;

/** One of the opponent's decisions. */
interface Choice<G extends GameTypes> {
  readonly seen: G['view'] | G['state'];
  readonly moves: readonly G['move'][];
  readonly move: G['move'];
  readonly recall: Recall<G>;
}

interface Duel<G extends GameTypes, Id extends string> {
  readonly table: Table<G>;
  readonly opponents: readonly Id[];
  /** The best play that knows nothing of habits. */
  readonly blind: string;
  /** Stands for a person who has yet to find the habit. */
  readonly learner: string;
  showsHabit(id: Id, choice: Choice<G>): boolean;
}

const DEALERS: Duel<Chamber, DealerId> = {
  table: chamberDeck,
  opponents: DEALER_IDS,
  blind: 'perfect',
  learner: 'sharp',
  showsHabit: (id, { move, recall }) => move.type === 'shoot' && isFirstShotOfHabit(id, recall()),
};

const DUELLISTS: Duel<Bluff, DuellistId> = {
  table: bluffAndBlade,
  opponents: DUELLIST_IDS,
  blind: 'master',
  learner: 'master',
  // The habit chose the move, and ruled out another. A skipped attack shows nothing.
  showsHabit(id, { seen, moves, move, recall }): boolean {
    const view = seen as Bluff['view'];
    const allowed = HABITS[id].habit(view, recall)[view.step as Decision] ?? [];
    const isAllowed = (each: Bluff['move']): boolean => allowed.includes(actionOf(each));
    return isAllowed(move) && !moves.every(isAllowed) && !(view.step === 'attack' && move.type === 'skip');
  },
};

/** How often the habit shows in a match against this player. */
async function showingsOf<G extends GameTypes, Id extends string>(
  { table, showsHabit }: Duel<G, Id>,
  player: string,
  id: Id,
  rules: string,
): Promise<number> {
  let showings = 0;
  async function watched(setup: G['setup']): Promise<Strategy<G>> {
    const strategy = await loadStrategy(table, id, setup);
    const choose: FairStrategy<G>['choose'] = (seen, moves, chance, recall) => {
      const move = atOnce(strategy.choose(seen, moves, chance, recall));
      if (showsHabit(id, { seen, moves, move, recall })) showings++;
      return move;
    };
    return { ...strategy, choose };
  }
  const options = { player, opponent: 'watched', rules, matches: WATCHED_MATCHES, seed: SEED };
  await simulateTable({ ...table, strategies: { ...table.strategies, watched } }, options);
  return showings / WATCHED_MATCHES;
}

async function rowsOf<G extends GameTypes, Id extends string>(
  duel: Duel<G, Id>,
  isWanted: (id: string) => boolean,
): Promise<string[][]> {
  const { table, opponents, blind, learner } = duel;
  const rows: string[][] = [];
  for (const opponent of opponents.filter(isWanted)) {
    for (const rules of table.choices.rules) {
      const winsOf = async (player: string): Promise<number> =>
        (await simulateTable(table, { player, opponent, rules, matches: MATCHES, seed: SEED })).wins / MATCHES;
      const shownTo = async (player: string): Promise<string> =>
        (await showingsOf(duel, player, opponent, rules)).toFixed(1);
      const counter = `counter-${opponent}`;
      const [without, knowing] = [await winsOf(blind), await winsOf(counter)];
      const margin = knowing - without;
      const isMet = margin >= LEAST_MARGIN;
      if (!isMet) process.exitCode = 1;
      const figures = [percent(without), percent(knowing), (100 * margin).toFixed(1), isMet ? 'met' : 'MISSED'];
      rows.push([opponent, rules, ...figures, await shownTo(learner), await shownTo(counter)]);
    }
    console.error(`Measured ${opponent}`);
  }
  return rows;
}

const everyone: readonly string[] = [...DEALER_IDS, ...DUELLIST_IDS];
const named = process.argv.slice(2);
const unknown = named.find((id) => !everyone.includes(id));
if (unknown !== undefined) {
  console.error(`"${unknown}" is no opponent with a habit. They are: ${everyone.join(', ')}.`);
  process.exit(1);
}
const isWanted = (id: string): boolean => named.length === 0 || named.includes(id);
const rows = [...(await rowsOf(DEALERS, isWanted)), ...(await rowsOf(DUELLISTS, isWanted))];

console.log(`\nWins in ${MATCHES} matches, seats alternated. The target is a margin of ${100 * LEAST_MARGIN} points.`);
console.log(`The last two columns count how often the habit shows in a match, over ${WATCHED_MATCHES} matches.`);
const heads = ['opponent', 'rules', 'habit-blind', 'counter', 'margin', '', 'unsought', 'sought'];
console.log(columns([heads, ...rows], 2));
