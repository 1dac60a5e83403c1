import { evaluateStrings } from '@pokertools/evaluator';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK, parseCards } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { countEquity } from '../../../../src/tables/poker-rogue/poker/equity.ts';
import { score } from '../../../../src/tables/poker-rogue/poker/evaluator.ts';
import { bestFive, categoryOf, HAND_RANKING, handName } from '../../../../src/tables/poker-rogue/poker/hands.ts';
import { pokerEquity, pokerShowdown } from '../../../../src/tables/poker-rogue/poker/poker.ts';
import { plainEquity } from '../../../bench/poker-odds.ts';

const EQUITIES = [
  ['AsKs', 'QsJsTs', 1070190, 0, 0],
  ['7s7h', '7d7c2s', 1070076, 0, 114],
  ['2c2d', 'KsKhKd', 634510, 81006, 354674],
  ['Ah5h', 'Kh9h4c', 703846, 26244, 340100],
  ['3d2c', 'AsKsQs', 95333, 170117, 804740],
  ['As2d', '3c4hKs', 548165, 25714, 496311],
  ['7d2c', 'AsKhQd', 157185, 163293, 749712],
  ['2s2h', '3d3c4s', 498797, 37727, 533666],
  ['Ks2d', 'Kc9h5s', 859200, 30838, 180152],
  ['5s5h', '5dTdJd', 852966, 33422, 183802],
  ['2h3c', 'JhJs6s', 141670, 84124, 844396],
  ['3c3d', '9c6d7s', 434927, 31408, 603855],
  ['8s2h', 'Kd6c3d', 187136, 32824, 850230],
  ['2h3c', 'QcAs2s', 549298, 48731, 472161],
  ['5cTh', '2cKs7d', 289850, 37737, 742603],
  ['6s3s', '8sTcQc', 176113, 103031, 791046],
  ['7c8h', 'As5s3h', 230198, 33750, 806242],
  ['3sKh', 'Th8sQd', 373179, 55513, 641498],
  ['9sJs', 'Ac6c8c', 314060, 54515, 701615],
  ['AsTd', '2c7hTs', 875943, 6792, 187455],
];
const cards = (text) => parseCards(text, 'cards', [5, 6, 7]);
// Short decks make flushes, straights and quads common.
const DECKS = [DECK, DECK.filter((card) => 'sh'.includes(card[1])), DECK.filter((card) => 'A23456'.includes(card[0]))];
const dealt = (count) =>
  fc.constantFrom(...DECKS).chain((deck) => fc.shuffledSubarray([...deck], { minLength: count, maxLength: count }));

describe('the evaluator', () => {
  it('finds the known category counts among all 2,598,960 hands, and 7,462 values', () => {
    const [counts, values] = [HAND_RANKING.map(() => 0), new Set()];
    const walk = (hand, from) => {
      if (hand.length < 5) {
        for (let next = from; next < 52; next++) walk([...hand, DECK[next]], next + 1);
        return;
      }
      counts[categoryOf(hand)]++;
      values.add(score(hand));
    };
    walk([], 0);
    expect(counts).toEqual([1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]);
    expect(values.size).toBe(7462);
  });

  it('judges showdowns as @pokertools/evaluator does', () => {
    fc.assert(
      fc.property(dealt(9), (nine) => {
        const [board, a, b] = [nine.slice(0, 5), nine.slice(5, 7), nine.slice(7)];
        const lead = Math.sign(evaluateStrings([...board, ...a]) - evaluateStrings([...board, ...b]));
        expect(pokerShowdown(board.join(''), a.join(''), b.join(''))).toBe(['a', 'tie', 'b'][lead + 1]);
        expect(evaluateStrings(bestFive([...board, ...a]))).toBe(evaluateStrings([...board, ...a]));
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it.each([
    ['As9d7c4h2s', 'Ace High'],
    ['6s6dKc4h2s', 'Pair of Sixes'],
    ['KsKd4c4h2s2dAc', 'Two Pair, Kings and Fours'],
    ['7s7d7c4h2s', 'Three Sevens'],
    ['As2d3c4h5s', 'Straight, Five high'],
    ['Qs9s7s4s2s', 'Flush, Queen high'],
    ['3s3d3cJhJsJd', 'Full House, Jacks over Threes'],
    ['9s9d9c9h2s', 'Four Nines'],
    ['5s6s7s8s9sTd', 'Straight Flush, Nine high'],
    ['AsKsQsJsTs', 'Royal Flush'],
  ])('names %s "%s"', (text, name) => expect(handName(cards(text))).toBe(name));

  it('has a ranking chart whose examples are what they say', () => {
    expect(HAND_RANKING.map(({ example }) => categoryOf(example))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });
});

describe('exact equity', () => {
  it.each(EQUITIES)('counts %s on %s', (hole, flop, win, tie, lose) => {
    expect(pokerEquity(hole, flop)).toEqual({ win, tie, lose });
  });

  it.each([
    [3, 12],
    [4, 150],
  ])('agrees with the plain loop on %i board cards, with discards out of play', (size, numRuns) => {
    fc.assert(
      fc.property(dealt(9), fc.nat(3), (nine, discarded) => {
        const piles = [nine.slice(0, 2), nine.slice(2, 2 + size), nine.slice(6, 6 + discarded)];
        expect(countEquity(...piles)).toEqual(plainEquity(...piles.map((pile) => pile.join(''))));
      }),
      { seed: 2, numRuns },
    );
  });

  it('reads cards as people type them', () => {
    expect(pokerEquity(' as, 10D ', '2c 7H ts')).toEqual(pokerEquity('AsTd', '2c7hTs'));
  });

  it.each([
    [() => pokerEquity('AsKx', '2c7hTs'), 'The hole: "Kx" is not a card'],
    [() => pokerEquity('AsK', '2c7hTs'), '"K" is not a card'],
    [() => pokerEquity('AsKd', '2c7h'), 'The board must hold 3 or 4 cards, not 2'],
    [() => pokerEquity('AsKd', 'As7h2c'), 'As appears twice'],
    [() => pokerEquity(['As', 'Kd'], '2c7hTs'), 'must be text'],
    [() => pokerShowdown('2c7hTs3d4d', 'AsKd', ''), 'Hand b must hold 2 cards, not 0'],
    [() => pokerShowdown('2c7hTs3d4d', 'AsKd', 'KdQc'), 'Kd appears twice'],
  ])('names the fault in bad input %#', (call, message) => expect(call).toThrow(message));
});
