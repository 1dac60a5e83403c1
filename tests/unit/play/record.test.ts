import { expect, test } from 'vitest';
import { recordRules } from '../../../src/play/record.ts';
import { bluffRules } from '../../../src/tables/bluff-and-blade/rules/rules.ts';
import { chamberRules } from '../../../src/tables/chamber-deck/rules/rules.ts';
import { position as duelAt } from '../tables/bluff-and-blade/position.ts';
import { position } from '../tables/chamber-deck/position.ts';

const { blank, credit, describe } = recordRules(chamberRules);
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

test('counts a match won on time, and a draw as neither', () => {
  const setup = { rules: 'bare-steel', opponent: 'master' };
  const games = [3, 2].map((health) => ({ setup, state: duelAt({ turn: 40, step: 'over', opponent: { health } }) }));
  const record = games.reduce((before, each) => recordRules(bluffRules).credit(before, each), blank());
  expect(record.tallies).toEqual({ master: { 'bare-steel': { wins: 1, losses: 0 } } });
});
