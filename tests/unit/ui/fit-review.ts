import { LISTINGS } from '../../../src/tables/browser.ts';
import { sitAt } from '../play/sit-at.ts';
import { play, position } from '../tables/bluff-and-blade/position.ts';
import { screenOf, withAllItOpens } from './fit-screens.ts';

/** Matches whose reviews have the most to say, each with the turns worth laying out. */
const MATCHES = [
  // A missed clue, turns with two choices, and a last heart thrown away.
  {
    start: position({ attacker: 'opponent', player: { health: 2 }, opponent: { will: 2 } }),
    actions: 'bluff-attack insight skip bluff-attack weak-defend bluff-attack skip',
  },
  {
    start: position({ rules: 'bare-steel', player: { health: 7 }, opponent: { health: 7 } }),
    actions: 'skip attack skip attack defend skip attack skip skip attack skip',
  },
  // The Will list is one that no match gives, so the master has no advice.
  { start: position({ player: { wills: [2, 5] } }), actions: 'attack skip skip attack skip' },
  {
    start: position(),
    actions: 'skip skip bluff-attack defend skip bluff-attack defend skip '.repeat(10),
    turns: [0, 39],
  },
];

export async function bluffReviewScreens() {
  const view = await LISTINGS.find(({ id }) => id === 'bluff-and-blade').load();
  const screens = [];
  for (const { start, actions, turns } of MATCHES) {
    const { state, events } = play(start, actions);
    const { viewStates } = await sitAt(view.table, {
      setup: { rules: state.rules, opponent: 'classic' },
      state,
      events: [{ type: 'turnBegan', turn: 1, attacker: start.attacker }, ...events],
    });
    const screen = screenOf('review', view, viewStates.at(-1));
    const pages = await withAllItOpens(screen, { page: 'review' });
    screens.push(...pages.filter(({ name }) => !turns || turns.some((turn) => name.endsWith(` ${turn}`))));
  }
  return screens;
}
