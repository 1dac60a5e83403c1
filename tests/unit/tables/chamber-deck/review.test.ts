import { expect, test } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { readReplay, writeReplay } from '../../../../src/play/replay.ts';
import { notation } from '../../../../src/tables/chamber-deck/notation.ts';
import { redraw } from '../../../../src/tables/chamber-deck/rules/state.ts';
import { gradeOf, judge, reviewOf } from '../../../../src/tables/chamber-deck/solver/review.ts';
import { SOLUTIONS } from '../../../../src/tables/chamber-deck/solver/solver.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { percent, reasonFor } from '../../../../src/tables/chamber-deck/view/solved/words.ts';
import { playedOut } from '../../play/played-out.ts';
import { position } from './position.ts';

const { rules } = chamberDeck;
const judged = (state, move) => judge(SOLUTIONS[state.rules].now(), state, move);
const play = (card) => ({ type: 'play', card });
const shoot = (target) => ({ type: 'shoot', target });

test('a missed certain win is a blunder, and the reason names it', () => {
  const hand = ['stack-odds', 'read-tell', 'cold-read'];
  const state = position({
    slot: 3,
    load: [2],
    possibleLoads: [[2]],
    player: { hand, health: 1 },
    opponent: { health: 1 },
  });
  const missed = judged(state, play('cold-read'));
  expect(missed).toMatchObject({ grade: 'blunder', best: { move: play('stack-odds'), winChance: 1 } });
  expect(missed.cost).toBeCloseTo(1 - missed.made.winChance, 12);
  expect(reasonFor(missed)).toBe('Stack Odds would have made this chamber certainly live.');
  const found = judged(state, play('stack-odds'));
  expect([found.grade, found.cost, reasonFor(found)]).toEqual([
    'best',
    0,
    'Stack Odds made this chamber certainly live.',
  ]);
});

test('an aim is judged by what Read Tell showed', () => {
  const peeked = (load) => position({ rules: 'high-stakes', played: 'read-tell', load });
  expect(reasonFor(judged(peeked([5, 6]), shoot('opponent')))).toBe(
    'This chamber was certainly blank, and a blank at yourself keeps the turn.',
  );
  expect(judged(peeked([1, 6]), shoot('opponent')).grade).toBe('best');
  expect(judged(peeked([1, 6]), shoot('player')).grade).toBe('blunder');
});

test('of two equal moves, neither is faulted', () => {
  const blank = position({ played: 'read-tell' });
  expect([shoot('player'), shoot('opponent')].map((move) => judged(blank, move).grade)).toEqual(['best', 'best']);
});

test('luck changes no grade', () => {
  const [lucky, unlucky] = [[6], [1]].map((load) => judged(position({ played: 'steel-nerve', load }), shoot('player')));
  expect(lucky).toEqual(unlucky);
});

test('grades and percentages keep to their bounds', () => {
  expect([0, 0.001, 0.03, 0.1, 0.2].map(gradeOf)).toEqual(['best', 'good', 'inaccuracy', 'mistake', 'blunder']);
  expect([0, 0.002, 1 / 6, 0.998, 1].map(percent)).toEqual(['0%', '<1%', '17%', '>99%', '100%']);
});

test.each(['standard', 'high-stakes', 'three-live'])(
  'a %s review covers every turn, and explains every decision',
  (ruleSet) => {
    for (let seed = 0; seed < 20; seed++) {
      const game = playedOut(chamberDeck, { rules: ruleSet, opponent: 'house' }, `${seed}`);
      const stages = readReplay(chamberDeck, notation, writeReplay(rules, notation, game));
      const turns = reviewOf(SOLUTIONS[ruleSet].now(), stages);
      expect(turns).toHaveLength(game.moves.length / 2);
      for (const { side, from, decisions, events } of turns) {
        expect(decisions.map(({ made }) => made.move)).toEqual(
          side === 'player' ? game.moves.slice(from, from + 2) : [],
        );
        expect(events.filter((event) => event.side === 'opponent' && (event.hand || 'foundLive' in event))).toEqual([]);
        for (const decision of decisions) expect(reasonFor(decision)).toMatch(/^[A-Z][^.]+\.$/);
      }
    }
  },
);

test('a retry keeps all that the player knew, and draws the rest afresh', () => {
  const state = position({ slot: 4, load: [6], possibleLoads: [[4], [5], [6]] });
  const retries = Array.from({ length: 40 }, (_, seed) => redraw(state, seededChance(seed)));
  for (const retry of retries) expect(rules.view(retry, 'player')).toEqual(rules.view(state, 'player'));
  expect(new Set(retries.flatMap(({ load }) => load))).toEqual(new Set([4, 5, 6]));
  expect(new Set(retries.map(({ sides }) => sides.opponent.hand.join())).size).toBeGreaterThan(10);
});
