// What a pocket is worth in Chamber Deck. Usage: npm run pocket:report [-- matches]

import { columns, percent } from '../src/cli/terminal.ts';
import { seededChance } from '../src/play/chance.ts';
import { at, mean, times } from '../src/play/lists.ts';
import { type Rules, SIDES, type Side } from '../src/play/rules.ts';
import type { FairStrategy, Seats } from '../src/play/seats.ts';
import { playOut } from '../src/play/simulate.ts';
import { perfect, sharp } from '../src/tables/chamber-deck/opponents/solved.ts';
import { RULE_SET_IDS } from '../src/tables/chamber-deck/rules/rule-sets.ts';
import { chamberRules } from '../src/tables/chamber-deck/rules/rules.ts';
import { withSide } from '../src/tables/chamber-deck/rules/state.ts';
import type { Chamber, ChamberSetup } from '../src/tables/chamber-deck/rules/types.ts';
import { SOLUTIONS } from '../src/tables/chamber-deck/solver/solver.ts';

const MATCHES = Number(process.argv[2] ?? 10_000);
const TARGET = 0.6;

function withPockets(...sides: readonly Side[]): Rules<Chamber> {
  return {
    ...chamberRules,
    start(setup, chance) {
      const { state, events } = chamberRules.start(setup, chance);
      return { state: sides.reduce((soFar, side) => withSide(soFar, side, { pocket: null }), state), events };
    },
  };
}

/** Plays as if neither side had one. */
function ignoringPockets(strategy: FairStrategy<Chamber>): FairStrategy<Chamber> {
  return {
    sees: 'view',
    choose(view, moves, ...rest) {
      const { player, opponent } = view.sides;
      const sides = { player: { ...player, pocket: undefined }, opponent: { ...opponent, pocket: undefined } };
      return strategy.choose(
        { ...view, sides },
        moves.filter(({ type }) => type !== 'pocket'),
        ...rest,
      );
    },
  };
}

/** The player's share of the matches, with the first move alternating. */
function winShare(rules: Rules<Chamber>, seats: Seats<Chamber>, setup: ChamberSetup): number {
  const results = times(
    MATCHES,
    (match) => playOut(rules, seats, { ...setup, first: at(SIDES, match % 2) }, 'pocket', match + 1).result,
  );
  return results.filter((result) => result === 'player').length / MATCHES;
}

/** What Odds would make of the player's chance before the deal. */
function estimate(rules: Rules<Chamber>, setup: ChamberSetup): number {
  const chances = SIDES.map((first) => {
    const view = rules.view(rules.start({ ...setup, first }, seededChance()).state, first);
    const chance = SOLUTIONS[setup.rules].now().startChance(view);
    return first === 'player' ? chance : 1 - chance;
  });
  return mean(chances);
}

const rows = [
  [
    'rules',
    'perfect over itself ignoring pockets',
    `${percent(TARGET)} target`,
    'sharp likewise',
    'only pocket',
    'estimated',
  ],
];
for (const rules of RULE_SET_IDS) {
  const setup = { rules, opponent: 'perfect' } as const;
  const [best, slipping] = [perfect(setup), sharp(setup)];
  const overIgnoring = (player: FairStrategy<Chamber>): number =>
    winShare(withPockets(...SIDES), { player, opponent: ignoringPockets(player) }, setup);
  const [share, onePocket] = [overIgnoring(best), withPockets('player')];
  const others = [
    overIgnoring(slipping),
    winShare(onePocket, { player: best, opponent: best }, setup),
    estimate(onePocket, setup),
  ];
  rows.push([rules, percent(share), share >= TARGET ? 'met' : 'MISSED', ...others.map(percent)]);
  if (share < TARGET) process.exitCode = 1;
}
console.log(columns(rows, 1));
