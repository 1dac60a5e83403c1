import { columns, percent } from '../src/cli/terminal.ts';
import { simulate } from '../src/index.ts';
import { HABIT_IDS as DUELLISTS } from '../src/tables/bluff-and-blade/rules/types.ts';
import { bluffAndBlade } from '../src/tables/bluff-and-blade/table.ts';
import { HABIT_IDS as DEALERS } from '../src/tables/chamber-deck/rules/types.ts';
import { chamberDeck } from '../src/tables/chamber-deck/table.ts';

const MATCHES = 5000;
/** No habit or counter was tuned on this seed. */
const SEED = 'habits report';
const LEAST_MARGIN = 0.15;

const DUELS = [
  { table: chamberDeck, opponents: DEALERS, blind: 'perfect' },
  { table: bluffAndBlade, opponents: DUELLISTS, blind: 'master' },
];
/** Where an opponent's margin is reported, but not required. */
const AWAY: Readonly<Record<string, readonly string[]>> = { showman: ['standard'] };

const rows = [['opponent', 'rules', 'habit-blind', 'counter', 'margin', '']];
for (const { table, opponents, blind } of DUELS) {
  for (const opponent of opponents) {
    for (const rules of table.choices.rules) {
      const winsOf = async (player: string): Promise<number> =>
        (await simulate({ table: table.id, player, opponent, rules, matches: MATCHES, seed: SEED })).wins / MATCHES;
      const [without, knowing] = [await winsOf(blind), await winsOf(`counter-${opponent}`)];
      const margin = knowing - without;
      const miss = AWAY[opponent]?.includes(rules) ? 'under, away from home' : 'MISSED';
      const verdict = margin >= LEAST_MARGIN ? 'met' : miss;
      if (verdict === 'MISSED') process.exitCode = 1;
      rows.push([opponent, rules, percent(without), percent(knowing), (100 * margin).toFixed(1), verdict]);
    }
    console.error(`Measured ${opponent}`);
  }
}

console.log(`\nWins in ${MATCHES} matches, seats alternated. The target is a margin of ${100 * LEAST_MARGIN} points.`);
console.log(columns(rows, 2));
