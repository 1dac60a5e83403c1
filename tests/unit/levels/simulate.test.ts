import { expect, it } from 'vitest';
import { simulateLevel } from '../../../src/levels/simulate.ts';
import { read, stepOf, stopAt } from './support.ts';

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
  expect(await simulateLevel(level, 'expert', 5, 'a')).toEqual({
    wins: 5,
    endings: [5, 0],
    matches: 15,
    doubles: 5,
    moves: 30,
    odds: { 1.1: { bout: 0 }, 1.2: { bout: 1, double: 1 }, 2.1: { bout: 1, double: 0 } },
  });
});
