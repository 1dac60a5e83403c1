// What a pocket is worth in Chamber Deck. Usage: npm run pocket:report [-- matches]

import { columns, percent } from '../src/cli/terminal.ts';
import type { Rules } from '../src/play/rules.ts';
import type { FairStrategy } from '../src/play/seats.ts';
import { playOut } from '../src/play/simulate.ts';
import { perfect, sharp } from '../src/tables/chamber-deck/opponents/solved.ts';
import { RULE_SET_IDS } from '../src/tables/chamber-deck/rules/rule-sets.ts';
import { chamberRules } from '../src/tables/chamber-deck/rules/rules.ts';
import { withSide } from '../src/tables/chamber-deck/rules/state.ts';
import type { Chamber } from '../src/tables/chamber-deck/rules/types.ts';

const MATCHES = Number(process.argv[2] ?? 10_000);
const TARGET = 0.6;

/** Both sides start with an empty pocket. */
const withPockets: Rules<Chamber> = {
  ...chamberRules,
  start(setup, chance) {
    const { state, events } = chamberRules.start(setup, chance);
    return { state: withSide(withSide(state, 'player', { pocket: null }), 'opponent', { pocket: null }), events };
  },
};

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

const rows = [['dealer', 'rules', 'wins against itself ignoring pockets', '']];
for (const [name, dealer] of Object.entries({ perfect, sharp })) {
  for (const rules of RULE_SET_IDS) {
    const setup = { rules, opponent: 'perfect' } as const;
    const seats = { player: dealer(setup), opponent: ignoringPockets(dealer(setup)) };
    let wins = 0;
    for (let match = 1; match <= MATCHES; match++) {
      const first = match % 2 ? 'player' : 'opponent';
      if (playOut(withPockets, seats, { ...setup, first }, 'pocket', match).result === 'player') wins++;
    }
    const isMet = wins / MATCHES >= TARGET;
    rows.push([name, rules, percent(wins / MATCHES), isMet ? 'met' : 'MISSED']);
    if (!isMet) process.exitCode = 1;
  }
}
console.log(columns(rows, 2));
