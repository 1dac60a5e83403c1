import { expect, test } from 'vitest';
import { parseStored } from '../../../../src/storage/format.ts';
import { recordRules } from '../../../../src/tables/chamber-deck/record.ts';
import { position } from './position.ts';

const { blank, credit, version, schema } = recordRules;
const [WON, LOST] = [position({ opponent: { health: 0 } }), position({ player: { health: 0 } })];
const game = (state, match, setup = {}) => ({
  seed: 'a',
  match,
  state,
  setup: { rules: 'standard', opponent: 'house', ...setup },
});

test('counts each finished match once, under its dealer and rule set', () => {
  const games = [
    game(WON, 1),
    game(LOST, 2),
    game(WON, 1),
    game(position(), 3),
    game(WON, 1, { opponent: 'sharp' }),
    game(LOST, 1, { rules: 'high-stakes' }),
  ];
  expect(games.reduce((record, each) => credit(record, each), blank()).tallies).toEqual({
    house: { standard: { wins: 1, losses: 1 }, 'high-stakes': { wins: 0, losses: 1 } },
    sharp: { standard: { wins: 1, losses: 0 } },
  });
});

test('a record of version 1 opens, and still knows what it has counted', () => {
  const stored =
    '{"format":"chamber-deck profile","version":1,"data":{"tallies":{"house":{"standard":{"wins":1,"losses":0}}},"credited":["house:standard:1:a"]}}';
  const { data } = parseStored({ name: 'chamber-deck profile', version, schema }, stored);
  expect(credit(data, game(WON, 1)).tallies).toEqual({ house: { standard: { wins: 1, losses: 0 } } });
});
