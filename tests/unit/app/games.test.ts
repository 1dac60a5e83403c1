import { expect, test } from 'vitest';
import { chooseGame } from '../../../src/app/games.ts';
import { advance, newGame } from '../../../src/play/game.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { position } from '../tables/chamber-deck/position.ts';

const { rules, defaultSetup } = chamberDeck;
const dealt = (match, setup = defaultSetup) => newGame(rules, setup, 'seed', match);
const played = (game) => advance(rules, game, rules.legalMoves(game.state)[0]);
const choose = (stored, opening, last, link = {}) =>
  chooseGame(chamberDeck, { load: () => stored }, link, opening, last);
const [RESUME, NEW, UNDO] = [{ type: 'resume' }, { type: 'newMatch' }, { type: 'undo' }];
const underWay = played(dealt(1));

test('a first visit deals from the link, or else from a fresh seed', () => {
  const { game } = choose(null, RESUME, undefined, { seed: 'seed', rules: 'high-stakes' });
  expect(game).toEqual(dealt(1, { ...defaultSetup, rules: 'high-stakes' }));
  expect(choose(null, RESUME).game.seed).not.toBe(choose(null, RESUME).game.seed);
});

test('a stored game is resumed', () => {
  expect(choose(underWay, RESUME)).toEqual({ game: underWay });
});

test('a new match follows from the seed, keeps the setup but for its changes, and can be undone', () => {
  const first = choose(underWay, { ...NEW, changes: { rules: 'high-stakes' } });
  expect(first).toEqual({ game: dealt(2, { ...defaultSetup, rules: 'high-stakes' }), replaced: underWay });
  const second = choose(first.game, NEW, first);
  expect(second.game).toMatchObject({ match: 3, setup: first.game.setup });
  expect(choose(second.game, UNDO, second)).toEqual({ game: underWay });
});

test('Undo never throws away a move', () => {
  const choice = choose(underWay, NEW);
  expect(choose(played(choice.game), UNDO, choice).game).toEqual(played(choice.game));
});

test('a finished match is not offered back', () => {
  const finished = { ...underWay, state: position({ opponent: { health: 0 } }) };
  expect(choose(finished, NEW).replaced).toBeUndefined();
});
