import { expect, test } from 'vitest';
import { recordRules } from '../../../../src/tables/chamber-deck/record.ts';
import { position } from './position.ts';

const { blank, credit, describe } = recordRules;
const [WON, LOST] = [position({ opponent: { health: 0 } }), position({ player: { health: 0 } })];
const game = (state, setup = {}) => ({ state, setup: { rules: 'standard', opponent: 'house', ...setup } });

test('counts each finished match under its dealer and rule set', () => {
  const games = [
    game(WON),
    game(LOST),
    game(position()),
    game(WON, { opponent: 'sharp' }),
    game(LOST, { rules: 'high-stakes' }),
  ];
  const record = games.reduce((before, each) => credit(before, each), blank());
  expect(record.tallies).toEqual({
    house: { standard: { wins: 1, losses: 1 }, 'high-stakes': { wins: 0, losses: 1 } },
    sharp: { standard: { wins: 1, losses: 0 } },
  });
  expect(describe(record)).toBe('2 won, 2 lost');
});
