import { describe, expect, test } from 'vitest';
import { advance, chanceFor, newGame } from '../../../../src/play/game.ts';
import { times } from '../../../../src/play/lists.ts';
import { chooseMove } from '../../../../src/play/seats.ts';
import { loadStrategy } from '../../../../src/play/table.ts';
import { MASTER_TABLES } from '../../../../src/tables/bluff-and-blade/opponents/master.ts';
import { clueIn } from '../../../../src/tables/bluff-and-blade/review/clues.ts';
import { counterIn } from '../../../../src/tables/bluff-and-blade/review/counter.ts';
import { keyTurn, reviewOf } from '../../../../src/tables/bluff-and-blade/review/review.ts';
import { actionOf, legalMoves, toMove } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { RULE_SET_IDS } from '../../../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { HABIT_IDS } from '../../../../src/tables/bluff-and-blade/rules/types.ts';
import { view } from '../../../../src/tables/bluff-and-blade/rules/view.ts';
import { willOf } from '../../../../src/tables/bluff-and-blade/rules/will.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import {
  fatalText,
  knownText,
  summaryOf,
  truthText,
} from '../../../../src/tables/bluff-and-blade/view/review/words.ts';
import { play, position, randomMatch } from './position.ts';

const TABLES = Object.fromEntries(
  await Promise.all(RULE_SET_IDS.map(async (rules) => [rules, (await MASTER_TABLES[rules]()).TRAINED])),
);
const reviewed = (state) => reviewOf(TABLES[state.rules], state.rules, view(state, 'player').review);

describe.each(RULE_SET_IDS)('under %s', (rules) => {
  const matches = times(40, (seed) => randomMatch(seed, rules));

  test('each choice is reviewed from just the view that the player had', () => {
    for (const steps of matches) {
      const faced = steps.flatMap(({ state }, index) =>
        toMove(state) === 'player' && legalMoves(state).length > 1
          ? { view: view(state, 'player'), made: actionOf(steps[index + 1].move) }
          : [],
      );
      const decisions = reviewed(steps.at(-1).state).flatMap((turn) => turn.decisions);
      expect(decisions.map(({ view, made }) => ({ view, made }))).toEqual(faced);
      for (const { mix } of decisions) expect(mix.reduce((sum, { chance }) => sum + chance, 0)).toBe(1);
    }
  });

  test('a clue is always true', () => {
    const TRUTHS = {
      'attack-is-bluff': (rival) => rival.card === 'bluff-attack',
      'defend-is-bluff': (rival) => rival.card === 'bluff-defend',
      'cannot-challenge': (rival) => willOf(rival) === 0,
      'cannot-reflect': (rival) => willOf(rival) < 2,
    };
    const found = matches.flat().flatMap(({ state }) => {
      const clue = toMove(state) === 'player' && clueIn(view(state, 'player'));
      return clue ? TRUTHS[clue.fact](state.sides.opponent) : [];
    });
    expect(found.length).toBeGreaterThan(10);
    expect(found).not.toContain(false);
  });
});

describe('with a last heart to take, against an Attack that they could not afford', () => {
  const start = position({ attacker: 'opponent', player: { will: 3 }, opponent: { will: 2, health: 2 } });

  test('it opens where the clue was missed, and says what proved it', () => {
    const turns = reviewed(play(start, 'bluff-attack weak-defend attack skip').state);
    const [decision] = turns[keyTurn(turns, turns[1].played)].decisions;
    expect(decision.grade).toBe('missed');
    expect(knownText(decision)).toBe(
      'You could have known. They had at most 2 Will for that card, and a real Attack costs 3. It had to be a bluff.',
    );
    expect(decision.mix).toEqual([{ action: 'insight-card', chance: 1 }]);
    expect(summaryOf(turns)).toContain('You could have known on turns 1 and 2,');
    expect(truthText(turns[0].played)).toBe('In truth, their Attack was a bluff.');
  });

  test('the Insight card is well read', () => {
    const turns = reviewed(play(start, 'bluff-attack insight-card').state);
    expect(summaryOf(turns)).toContain('You read their Will well on turn 1.');
    expect(truthText(turns[0].played)).toBeUndefined();
  });
});

test.each([
  ['Weak Defend, with Will for Defend', 3, 'weak-defend', true],
  ['the Insight card, which a bluff would have rewarded', 3, 'insight-card', false],
  ['no defence, where none could have helped', 0, 'skip', false],
])('on a last heart, it tells whether the match was thrown away by %s', (_, will, defence, isTold) => {
  const start = position({ player: { will, health: 1 } });
  const turns = reviewed(play(start, `skip attack ${defence}`).state);
  expect(fatalText(turns[1].decisions[0])).toBe(isTold && 'With 1 heart left, this was sure to lose the match.');
});

describe.each(HABIT_IDS)('against %s', (opponent) => {
  const setup = { ...bluffAndBlade.defaultSetup, rules: 'bare-steel', opponent };
  async function gradesOf(player) {
    const { rules } = bluffAndBlade;
    const seats = {
      player: await loadStrategy(bluffAndBlade, player, setup),
      opponent: await loadStrategy(bluffAndBlade, opponent, setup),
    };
    return times(20, (match) => {
      let game = newGame(rules, setup, 'review', match + 1);
      while (!rules.result(game.state))
        game = advance(rules, game, chooseMove(rules, seats, game.state, chanceFor(game, 'seats'), game.events));
      const seen = game.events.flatMap((event) => rules.eventFor(event, 'player') ?? []);
      const turns = reviewOf(
        TABLES[setup.rules],
        setup.rules,
        view(game.state, 'player').review,
        counterIn(setup, seen),
      );
      return turns.flatMap(({ decisions }) =>
        decisions.filter(({ made }) => made !== 'skip').map(({ grade }) => grade),
      );
    }).flat();
  }

  test('the counter to the habit is praised, and never marked down', async () => {
    const grades = await gradesOf(`counter-${opponent}`);
    expect(grades).toContain('punished');
    expect(grades.filter((grade) => grade === 'never')).toEqual([]);
  });

  test('random play is still marked down', async () => {
    expect(await gradesOf('random')).toContain('never');
  });
});
