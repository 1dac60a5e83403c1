import { expect, test } from 'vitest';
import { chooseGame } from '../../../src/modes/deal.ts';
import { advance, newGame } from '../../../src/play/game.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { position } from '../tables/chamber-deck/position.ts';

const { rules, defaultSetup } = chamberDeck;
const dealt = (match, setup = defaultSetup) => newGame(rules, setup, 'seed', match);
const choose = (saved, request, link = {}) => chooseGame({ table: chamberDeck }, request, saved, link);
const savedAs = ({ game, replaced }) => ({ ...game, replaced });
const [RESUME, NEW, UNDO] = [{ type: 'resume' }, { type: 'newMatch' }, { type: 'undo' }];
const underWay = advance(rules, dealt(1), rules.legalMoves(dealt(1).state)[0]);

test('a first visit deals from the link, or else from a fresh seed', () => {
  const { game } = choose(null, RESUME, { seed: 'seed', rules: 'high-stakes' });
  expect(game).toEqual(dealt(1, { ...defaultSetup, rules: 'high-stakes' }));
  expect(choose(null, RESUME).game.seed).not.toBe(choose(null, RESUME).game.seed);
});

test('a new match with no save before it, as from a first visit’s replay, is the one asked for', () => {
  const { game } = choose(null, { ...NEW, changes: { rules: 'high-stakes' }, seed: 'seed' });
  expect(game).toEqual(dealt(1, { ...defaultSetup, rules: 'high-stakes' }));
});

test('a stored game is resumed, even by an Undo that has nothing to bring back', () => {
  for (const request of [RESUME, UNDO]) expect(choose(underWay, request)).toEqual({ game: underWay });
});

test('a new match follows from the seed, keeps the setup but for its changes, and can be undone', () => {
  const first = choose(underWay, { ...NEW, changes: { rules: 'high-stakes' } });
  expect(first).toEqual({ game: dealt(2, { ...defaultSetup, rules: 'high-stakes' }), replaced: underWay, isNew: true });
  const second = choose(savedAs(first), NEW);
  expect(second.game).toMatchObject({ match: 3, setup: first.game.setup });
  expect(choose(savedAs(second), UNDO)).toEqual({ game: underWay });
});

test('a finished match is not offered back', () => {
  const finished = { ...underWay, state: position({ opponent: { health: 0 } }) };
  expect(choose(finished, NEW).replaced).toBeUndefined();
});
