import { describe, expect, test } from 'vitest';
import { times } from '../../../../src/play/lists.ts';
import { MASTER_TABLES } from '../../../../src/tables/bluff-and-blade/opponents/master.ts';
import { clueIn } from '../../../../src/tables/bluff-and-blade/review/clues.ts';
import { keyTurn, reviewOf } from '../../../../src/tables/bluff-and-blade/review/review.ts';
import { actionOf, legalMoves, toMove } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { RULE_SET_IDS } from '../../../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { view } from '../../../../src/tables/bluff-and-blade/rules/view.ts';
import { willOf } from '../../../../src/tables/bluff-and-blade/rules/will.ts';
import { knownText, mixText } from '../../../../src/tables/bluff-and-blade/view/review/words.ts';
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
    expect(mixText(decision)).toBe('The Master, in your place: Insight Card every time.');
  });

  test('the Insight card is well read', () => {
    expect(reviewed(play(start, 'bluff-attack insight-card').state)[0].decisions[0].grade).toBe('read');
  });
});

test('a mix is told in plain words, with the move that it leaves out', () => {
  const mix = [
    { action: 'bluff-attack', chance: 41 / 64 },
    { action: 'attack', chance: 23 / 64 },
  ];
  expect(mixText({ view: { step: 'attack' }, made: 'skip', mix })).toBe(
    'The Master, in your place: Bluff Attack 2 times in 3, Attack 1 time in 3, never Skip.',
  );
});
