import { expect, it } from 'vitest';
import { simulateLevel } from '../../../src/cli/level-balance.ts';
import { openThreads } from '../../../src/cli/threads.ts';
import { read, stepOf, stopAt } from './support.ts';

const simulate = (level, player, plays) => simulateLevel(level, { player, seed: 'a' }, plays, openThreads(1), () => {});

/** The first shot is certainly live, and whoever takes it has nothing better to play. */
function decidedFor(first, fields) {
  const side = { health: 1, hands: [['read-tell', 'cold-read', 'blood-wager']] };
  const start = { first, player: side, opponent: { id: 'perfect', ...side }, drum: { live: [6], next: 6 } };
  return stopAt('chamber-deck', fields, start);
}

it('the expert takes the door that it can win, and doubles only where it can win again', async () => {
  const double = (first) => ({ terms: 'Again.', start: { first } });
  const level = await read({
    debt: 30,
    steps: [
      stepOf(decidedFor('opponent', { stake: 99 }), decidedFor('player', { stake: 10, double: double('player') })),
      stepOf(decidedFor('player', { stake: 10, double: double('opponent') })),
    ],
  });
  expect(await simulate(level, 'expert', 5)).toEqual({
    wins: 5,
    endings: [5, 0],
    matches: 15,
    doubles: 5,
    moves: 30,
    odds: { 1.1: { bout: 0 }, 1.2: { bout: 1, double: 1 }, 2.1: { bout: 1, double: 0 } },
  });
});

it('a stop with a seed meets the same luck on every try, as it does in the page', async () => {
  const start = { player: { health: 1 }, opponent: { health: 1 } };
  const [free, fixed] = [stopAt('chamber-deck', {}, start), stopAt('chamber-deck', {}, start)];
  fixed.scenario.seed = 'always';
  const { odds } = await simulate(await read({ steps: [stepOf(free, fixed)] }), 'expert', 1);
  expect([odds[1.1].bout % 1 > 0, odds[1.2].bout % 1]).toEqual([true, 0]);
});
