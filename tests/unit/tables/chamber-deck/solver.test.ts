import { describe, expect, test } from 'vitest';
import { chamberWinChance, simulate } from '../../../../src/index.ts';
import { seededChance } from '../../../../src/play/chance.ts';
import { everyOutcome } from '../../../../src/play/outcomes.ts';
import { chooseMove } from '../../../../src/play/seats.ts';
import { chamberRules as rules } from '../../../../src/tables/chamber-deck/rules/rules.ts';
import { withSide } from '../../../../src/tables/chamber-deck/rules/state.ts';
import { positionOf } from '../../../../src/tables/chamber-deck/solver/position.ts';
import { SOLUTIONS } from '../../../../src/tables/chamber-deck/solver/solver.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
// Worked out by a separate program: health, guards, slot, loads and the mover's win chance.
import VALUES from '../../../fixtures/chamber-values.json';

const OPENING = { health: [3, 3], guard: [false, false], slot: 1, loads: [[1], [2], [3], [4], [5], [6]] };

function* randomStates(ruleSet, matches) {
  for (let match = 0; match < matches; match++) {
    const chance = seededChance('states', match);
    let { state } = rules.start({ rules: ruleSet }, chance);
    if (match % 2) state = withSide(state, 'player', { health: 4 });
    for (; !rules.result(state); state = rules.apply(state, chance.pick('move', rules.legalMoves(state)), chance).state)
      yield state;
  }
}

describe.each([
  ['standard', 1071],
  ['high-stakes', 2259],
  ['three-live', 2745],
])('under %s rules', (ruleSet, positions) => {
  test('finds every position', async () => {
    expect((await SOLUTIONS[ruleSet].soon()).positions()).toBe(positions);
  });

  test('agrees with values worked out elsewhere', () => {
    expect(VALUES[ruleSet]).toHaveLength(40);
    for (const [health, guard, slot, written, winChance] of VALUES[ruleSet]) {
      const loads = written.split(' ').map((load) => [...load].map(Number));
      expect(chamberWinChance({ health, guard, slot, loads }, ruleSet)).toBeCloseTo(winChance, 8);
    }
  });

  test('a move is worth the mean of what follows it, over every load and every draw', () => {
    const solution = SOLUTIONS[ruleSet].now();
    for (const state of randomStates(ruleSet, 2)) {
      const view = rules.view(state, state.turn);
      const worth = (next) => {
        if (rules.result(next)) return Number(rules.result(next) === state.turn);
        const value = solution.winChance(positionOf(rules.view(next, next.turn)));
        return next.turn === state.turn ? value : 1 - value;
      };
      const rated = solution.rate(view, rules.legalMoves(state));
      expect(rated).toHaveLength(rules.legalMoves(state).length);
      for (const { move, winChance } of rated) {
        const outcomes = everyOutcome((chance) => {
          return rules.apply({ ...state, load: chance.pick('secret', view.possibleLoads) }, move, chance).state;
        });
        expect(outcomes.reduce((sum, each) => sum + each.probability * worth(each.result), 0)).toBeCloseTo(
          winChance,
          9,
        );
      }
    }
  });

  test('sharp never slips into a shot that it knows will take its last heart', async () => {
    const dealer = await chamberDeck.strategies.sharp({ rules: ruleSet });
    const atRisk = [...randomStates(ruleSet, 300)].filter((state) => {
      const { peek, sides } = rules.view(state, state.turn);
      return peek === 'live' && sides[state.turn].health === 1 && !sides[state.turn].guard;
    });
    expect(atRisk.length).toBeGreaterThan(5);
    for (const state of atRisk) {
      for (let draw = 0; draw < 20; draw++) {
        const move = chooseMove(rules, { player: dealer, opponent: dealer }, state, seededChance('slip', draw));
        expect(move.target).not.toBe(state.turn);
      }
    }
  });

  test.each(['sharp', 'perfect'])('%s plays the same whatever is hidden from it', async (name) => {
    const dealer = await chamberDeck.strategies[name]({ rules: ruleSet });
    const moveAt = (state) => chooseMove(rules, { player: dealer, opponent: dealer }, state, seededChance('dealer'));
    for (const state of randomStates(ruleSet, 5)) {
      for (const load of rules.view(state, state.turn).possibleLoads)
        expect(moveAt({ ...state, load })).toEqual(moveAt(state));
    }
  });
});

test('perfect beats random nearly always, and sharp more often than not', async () => {
  const share = async (opponent, ruleSet, matches) =>
    (await simulate({ table: 'chamber-deck', player: 'perfect', opponent, rules: ruleSet, matches, seed: 'a' })).wins /
    matches;
  expect(await share('random', 'standard', 1000)).toBeGreaterThan(0.97);
  const againstSharp = await share('sharp', 'high-stakes', 2000);
  expect(againstSharp).toBeGreaterThan(0.58);
  expect(againstSharp).toBeLessThan(0.68);
});

describe('chamberWinChance', () => {
  test('takes standard rules by default, and loads in any order', () => {
    expect(chamberWinChance({ ...OPENING, loads: OPENING.loads.toReversed() })).toBeCloseTo(0.598877947, 8);
  });

  test('values a position that no match reaches', () => {
    const lastHearts = { health: [1, 1], guard: [false, false], slot: 2 };
    expect(
      chamberWinChance(
        {
          ...lastHearts,
          loads: [
            [2, 1],
            [2, 5],
          ],
        },
        'high-stakes',
      ),
    ).toBeCloseTo(1, 9);
    // Half of all hands hold Blood Wager, which wins outright.
    const open = chamberWinChance({ ...lastHearts, loads: [[3], [5]] });
    expect(open).toBeGreaterThan(0.5);
    expect(open).toBeLessThan(1);
  });

  test.each([
    [{ health: [0, 3] }, 'position.health'],
    [{ health: [3, 5] }, 'from 1 to 4'],
    [{ guard: [1, 0] }, 'position.guard'],
    [{ slot: 7 }, 'position.slot'],
    [{ loads: [] }, 'position.loads'],
    [{ loads: [[1], [1]] }, 'position.loads'],
    [{ loads: [[1, 2]] }, 'one slot'],
  ])('refuses %j', (change, message) => {
    expect(() => chamberWinChance({ ...OPENING, ...change })).toThrow(message);
  });

  test('refuses unknown rules, and no position at all', () => {
    expect(() => chamberWinChance(OPENING, 'wild')).toThrow('standard, high-stakes');
    expect(() => chamberWinChance(null)).toThrow('position.health');
  });
});
