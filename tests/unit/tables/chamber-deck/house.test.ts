import { describe, expect, it } from 'vitest';
import { simulateTable } from '../../../../src/play/simulate.ts';
import { house } from '../../../../src/tables/chamber-deck/opponents/house.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { position } from './position.ts';

/** The exact chance of each choice, found by following every branch of every draw. */
function odds(state, path = []) {
  let depth = 0;
  let fork = null;
  const pick = (_label, options, weights = options.map(() => 1 / options.length)) => {
    if (depth === path.length) fork ??= weights;
    return options[path[depth++] ?? 0];
  };
  const move = house.choose(state, [], { pick });
  if (!fork) return { [move.card ?? move.target]: 1 };
  const total = {};
  fork.forEach((weight, branch) => {
    for (const [choice, share] of Object.entries(odds(state, [...path, branch]))) {
      total[choice] = (total[choice] ?? 0) + weight * share;
    }
  });
  return total;
}
const dealing = (setUp) => position({ turn: 'opponent', ...setUp });

describe('the house dealer', () => {
  it.each([
    ['steel-nerve', { load: [1] }, {}, 0.6],
    ['steel-nerve', { load: [1] }, { guard: true }, 0],
    ['steel-nerve', { load: [2] }, {}, 0],
    ['read-tell', {}, {}, 0.45],
    ['wild-spin', {}, { health: 1 }, 0.5],
    ['wild-spin', {}, { health: 2 }, 0],
    ['blood-wager', { load: [2] }, {}, 0.4],
    ['blood-wager', { load: [1] }, {}, 0],
  ])('favours %s with %j and %j by %f', (card, drum, self, habit) => {
    const state = dealing({ ...drum, opponent: { ...self, hand: [card, 'stack-odds', 'cold-read'] } });
    expect(odds(state)[card]).toBeCloseTo(habit + (1 - habit) / 3);
  });

  it('tries its habits in order, and only with cards in its hand', () => {
    const choices = odds(
      dealing({ load: [1], opponent: { health: 1, hand: ['read-tell', 'steel-nerve', 'wild-spin'] } }),
    );
    const rest = (0.4 * 0.55 * 0.5) / 3;
    expect(choices).toEqual({
      'steel-nerve': expect.closeTo(0.6 + rest),
      'read-tell': expect.closeTo(0.4 * 0.45 + rest),
      'wild-spin': expect.closeTo(0.4 * 0.55 * 0.5 + rest),
    });
  });

  it.each([
    [{ played: 'read-tell', load: [1] }, 1],
    [{ played: 'read-tell', load: [1], player: { guard: true } }, 0],
    [{ played: 'read-tell', load: [2], player: { health: 1 } }, 0],
    [{ played: 'blood-wager' }, 1],
    [{ played: 'steel-nerve', load: [1], player: { health: 1 } }, 0.2],
    [{ played: 'steel-nerve', load: [2] }, 0.55],
    [{ played: 'cold-read', player: { health: 1 }, opponent: { health: 1 } }, 0.85],
    [{ played: 'cold-read', opponent: { health: 1 } }, 0.7],
  ])('with %j aims at the player with chance %f', (setUp, chance) => {
    expect(odds(dealing(setUp)).player).toBeCloseTo(chance);
  });

  it('beats a random player 83.9% of the time, seats alternated', async () => {
    const { wins } = await simulateTable(chamberDeck, {
      player: 'house',
      opponent: 'random',
      matches: 20_000,
      seed: 'house',
    });
    // Three standard errors.
    expect(Math.abs(wins / 20_000 - 0.839)).toBeLessThan(0.008);
  });
});
