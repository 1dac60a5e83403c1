import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { combinations } from '../../../../src/play/lists.ts';
import { DECK } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { countFinishes, finishOf } from '../../../../src/tables/poker-rogue/poker/finishes.ts';
import { bestFive, categoryOf } from '../../../../src/tables/poker-rogue/poker/hands.ts';
import { figure } from '../../../../src/tables/poker-rogue/rules/describe.ts';
import { payOf } from '../../../../src/tables/poker-rogue/rules/ladder.ts';
import { act, fight, LOSING, play, sceneOf, split } from './position.ts';

const someCards = (count) => fc.shuffledSubarray([...DECK], { minLength: count, maxLength: count });
const flushDraw = { hole: split('AhKh'), board: split('9h4h2c3hJc') };

describe('a finish', () => {
  it('names the rank and the hole cards that the best five hold', () => {
    fc.assert(
      fc.property(someCards(7), (cards) => {
        const [hole, board] = [cards.slice(0, 2), cards.slice(2)];
        const five = bestFive([...board, ...hole]);
        expect(finishOf(hole, board)).toMatchObject({
          category: categoryOf(cards),
          scored: hole.filter((card) => five.includes(card)),
        });
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it.each([
    ['Ah2h', '3h4h9cKdKs', true, true],
    ['Ah2d', '3h5h9cKdQs', false, false],
    ['AhKd', 'QhJs2c2d7s', false, true],
  ])('sees four of a suit and four in a row in %s with %s', (hole, board, hasFourOfSuit, hasFourInRow) => {
    expect(finishOf(split(hole), split(board))).toMatchObject({ hasFourOfSuit, hasFourInRow });
  });

  it('is counted over every run-out that the discards leave', () => {
    fc.assert(
      fc.property(someCards(8), fc.constantFrom(5, 6), (cards, shown) => {
        const [hole, board, discards] = [cards.slice(0, 2), cards.slice(2, shown), cards.slice(shown)];
        const plain = Array(9).fill(0);
        for (const rest of combinations(
          DECK.filter((card) => !cards.includes(card)),
          7 - shown,
        ))
          plain[categoryOf([...hole, ...board, ...rest])]++;
        const counted = Array(9).fill(0);
        for (const { category, cases } of countFinishes(hole, board, discards)) counted[category] += cases;
        expect(counted).toEqual(plain);
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('the ladder', () => {
  it('adds a level to its rank and every better one', () => {
    const ladder = (levels) => levels.map((_, rank) => payOf(levels, rank));
    expect(ladder([0, 0, 0, 0, 0, 0, 0, 0, 0])).toEqual([1, 1, 1.5, 2, 3, 3, 4, 6, 10]);
    expect(ladder([0, 0, 2, 0, 0, 1, 0, 0, 0])).toEqual([1, 1, 2.5, 3, 4, 6, 7, 9, 13]);
  });

  it('gives each button the least win, and the exact chance and blow of each rank', () => {
    const state = fight({ hand: flushDraw });
    const { win, payouts, edge } = sceneOf(state).actions.strike.preview;
    const blow = (pays) => Math.floor((15 * pays * (100 + edge)) / 100);
    expect(win).toBe(blow(1));
    // Nine Hearts are left among 47 cards.
    expect(payouts.at(-1)).toEqual({ rank: 5, chance: 378 / 1081, deals: { min: blow(3), max: blow(6) } });
    expect(payouts.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    expect(200 - play(state, act('strike')).scene.enemyHp).toBe(blow(3));
  });

  it('lets the Odds move with the turn and the river, while Edge stays', () => {
    const before = sceneOf(fight({ hand: flushDraw }));
    expect(sceneOf(play(fight({ hand: flushDraw }), act('guard')))).toMatchObject({
      odds: before.odds,
      edge: before.edge,
      liveOdds: 100,
    });
    expect(before.liveOdds).toBe(before.odds);
  });
});

describe('a blow', () => {
  const build = { relics: ['spearhead', 'monocle', 'sextons-spade', 'cufflinks'], marks: { As: 'glass', Ah: 'inked' } };

  it('adds to the Pot, adds to the Mult, and then multiplies, with marks first and relics in order', () => {
    const { tally } = sceneOf(play(fight({ run: build }), act('strike')));
    expect(tally.map(({ cause }) => cause)).toEqual([
      'pot',
      'sextons-spade',
      'inked',
      'monocle',
      'rank',
      'edge',
      'exposed',
      'glass',
      'spearhead',
      'cufflinks',
    ]);
    const pot = tally[0].amount + tally[1].amount;
    const mult = tally.reduce((soFar, { plus = 0, times = 1 }) => (soFar + plus) * times, 1);
    expect(tally.reduce((sum, { amount }) => sum + amount, 0)).toBe(Math.floor(pot * mult));
  });

  it('never costs more on a loss for the multipliers that the player holds', () => {
    const lost = (run) => play(fight({ hand: LOSING, run }), act('strike')).hp;
    expect(
      lost({ relics: ['bent-penny', 'monocle', 'underdog'], marks: { '7c': 'glass' }, levels: Array(9).fill(3) }),
    ).toBe(lost({}));
  });

  it('stays an exact whole number, however large the build', () => {
    const after = play(
      fight({ run: { relics: ['dye-vat', 'milestone'], growth: { 'dye-vat': 1e12, milestone: 1e12 } } }),
      act('strike'),
    );
    expect(after.stats.bestHit).toBe(1e15);
  });

  it('is written short, and never as more than it is', () => {
    expect([999, 9999, 12_399, 999_999, 1e12].map(figure)).toEqual(['999', '9,999', '12.3K', '999K', '1T']);
  });
});
