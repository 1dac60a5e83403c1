import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { chooseMove } from '../../../../src/play/seats.ts';
import { playOut } from '../../../../src/play/simulate.ts';
import { loadStrategy } from '../../../../src/play/table.ts';
import { chamberRules as rules } from '../../../../src/tables/chamber-deck/rules/rules.ts';
import { HABIT_IDS } from '../../../../src/tables/chamber-deck/rules/types.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { DEALERS } from '../../../../src/tables/chamber-deck/view/words.ts';
import { position } from './position.ts';

const SETUP = { rules: 'high-stakes' };
const seat = (name) => loadStrategy(chamberDeck, name, SETUP);
const QUIET = ['read-tell', 'steel-nerve', 'cold-read'];

/** The dealer's shots, on the turn after the player has played a card and shot at a target. */
async function answerTo(id, card, target, changes) {
  const seats = { opponent: await seat(id) };
  const chance = seededChance('habit');
  let state = position({ ...SETUP, opponent: { hand: QUIET }, ...changes });
  const events = [];
  function make(move) {
    const step = rules.apply(state, move, chance);
    state = step.state;
    events.push(...step.events);
  }
  make({ type: 'play', card });
  make({ type: 'shoot', target });
  while (rules.toMove(state) === 'opponent') make(chooseMove(rules, seats, state, chance, events));
  return events.filter(({ type, side }) => type === 'fired' && side === 'opponent').map((shot) => shot.target);
}

/** Both sides know where the live rounds are, so only a habit would have a dealer face one. */
const known = (...load) => ({ load, possibleLoads: [load] });

describe('the dealers with habits', () => {
  it.each([
    ['abbess', 'read-tell', 'opponent', known(2, 5), 'opponent'],
    ['abbess', 'steel-nerve', 'opponent', known(2, 5), 'player'],
    ['showman', 'read-tell', 'opponent', known(2, 5), 'opponent'],
    ['showman', 'steel-nerve', 'opponent', known(2, 5), 'player'],
    ['showman', 'blood-wager', 'opponent', known(2, 5), 'player'],
    ['showman', 'read-tell', 'opponent', known(1, 2), 'player'],
    ['showman', 'read-tell', 'player', known(1, 2), 'player'],
    ['magistrate', 'steel-nerve', 'player', known(1, 2), 'opponent'],
    ['magistrate', 'read-tell', 'opponent', known(1, 2), 'player'],
  ])('%s, after %s and a shot at the %s (case %#)', async (id, card, target, drum, aim) => {
    expect(await answerTo(id, card, target, drum)).toEqual([aim]);
  });

  it('keep the drum on themselves until the turn ends', async () => {
    const drum = { ...known(3, 6), opponent: { hand: QUIET } };
    const shots = await answerTo('showman', 'read-tell', 'opponent', drum);
    expect(shots.length).toBeGreaterThan(1);
    expect(new Set(shots)).toEqual(new Set(['opponent']));
  });

  it('choose a card for the shot that they are bound to, and so guard against it', async () => {
    const last = { type: 'fired', side: 'player', target: 'opponent', effect: 'none' };
    const hand = ['steel-nerve', 'blood-wager', 'read-tell'];
    const state = position({ ...SETUP, ...known(1, 4), turn: 'opponent', opponent: { hand } });
    const move = chooseMove(rules, { opponent: await seat('showman') }, state, seededChance(), [last]);
    expect(move.card).toBe('steel-nerve');
  });

  it('the counter to the showman leaves Steel Nerve in its hand and in its pocket', async () => {
    const player = { hand: ['steel-nerve', 'cold-read', 'blood-wager'], pocket: 'steel-nerve', health: 1 };
    const state = position({ ...SETUP, ...known(2, 5), player });
    const moveOf = async (name) => chooseMove(rules, { player: await seat(name) }, state, seededChance());
    expect(await moveOf('counter-showman')).toEqual({ type: 'play', card: 'cold-read' });
  });

  it('look at the chamber only if the menu says so, and their counters never', async () => {
    for (const id of HABIT_IDS) {
      expect((await seat(id)).sees === 'state').toBe(DEALERS[id].summary.includes('the real chamber'));
      expect((await seat(`counter-${id}`)).sees).toBe('view');
    }
  });

  it.each(HABIT_IDS)('%s and its counter use pockets, and play legally on any hearts', async (id) => {
    const seats = { player: await seat(`counter-${id}`), opponent: await seat(id) };
    const fromPockets = new Set();
    for (let match = 0; match < 8; match++) {
      const side = (health) => ({ health, pocket: null });
      const state = position({ ...SETUP, player: side(4 - (match % 4)), opponent: side(1 + (match % 4)) });
      playOut({ ...rules, start: () => ({ state, events: [] }) }, seats, SETUP, 'pockets', match, (_move, step) => {
        for (const event of step.events) if (event.fromPocket) fromPockets.add(event.side);
      });
    }
    expect(fromPockets.size).toBe(2);
  });
});
