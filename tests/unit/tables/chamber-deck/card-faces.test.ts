import { expect, test } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { RULE_SETS } from '../../../../src/tables/chamber-deck/rules/rule-sets.ts';
import { chamberRules } from '../../../../src/tables/chamber-deck/rules/rules.ts';
import { CARD_FACES } from '../../../../src/tables/chamber-deck/view/card-faces.ts';
import { position } from './position.ts';

test.each([
  ['standard', [1], [6], 'hit', 'It does not stop a wagered blank.'],
  ['high-stakes', [1, 6], [5, 6], 'blocked', 'It also absorbs a wagered blank.'],
])('under %s rules, Steel Nerve says what a guard does to a wager', (rules, live, blank, onBlank, words) => {
  function effectWith(load) {
    const state = position({ rules, load, played: 'blood-wager', opponent: { guard: true } });
    const { events } = chamberRules.apply(state, { type: 'shoot', target: 'opponent' }, seededChance('wager'));
    return events.find(({ type }) => type === 'fired').effect;
  }
  expect([effectWith(live), effectWith(blank)]).toEqual(['blocked', onBlank]);
  expect(CARD_FACES['steel-nerve'].detail(RULE_SETS[rules])).toContain(words);
});
