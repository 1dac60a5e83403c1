import { describe, expect, it } from 'vitest';
import { FOES } from '../../../../src/tables/poker-rogue/content/foes.ts';
import { BOSS_IDS, ENEMY_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { cards, deedsOf, rowsOf, step } from './deeds.ts';
import { act, CONTINUE, fight, LOSING, play, sceneOf, skill } from './position.ts';

const [GUARD, DODGE, DEAL] = [{ move: act('guard') }, { move: act('dodge') }, { at: 'deal' }];
const SECOND = { phase: 2 };
const potOf = ({ state }) => state.scene.hand.outcome.pot;
const viewed =
  (read) =>
  ({ state }) =>
    read(sceneOf(state));
const causes = viewed(({ tally }) => tally.map(({ cause }) => cause).join(' '));
const refused = viewed(({ actions, skills }) =>
  [...Object.entries(actions), ['skill', skills[0]]].flatMap(([name, play]) => (play?.refusal ? name : [])),
);
const intent = viewed((scene) => scene.intent);
const INKED = { run: { marks: { As: 'inked' } } };
const SKILLED = { ...DEAL, skills: ['reroll'] };
const RELICS = { run: { relics: ['odd-sock', 'spearhead', 'cufflinks', 'monocle', 'inkwell', 'doorstop'] } };
const FORESEEN = cards('AsAh 7c2d Ks9h4d3c7d');

/** By enemy, in a hand with its trick: a position, and then its deeds, or else a measure of the result and its value. */
const TRICKS = {
  'goblin-maniac': [[DEAL, 'enemy pressure']],
  'vampire-caller': [
    [{ hand: LOSING, enemyHp: 100 }, 'enemy +20, bleed'],
    [{}, ''],
  ],
  witch: [[DEAL, 'As>2c, cursed']],
  'knight-nit': [[{}, potOf, 10]],
  'loan-shark': [[{}, potOf, 22]],
  'rat-pickpocket': [
    [GUARD, 'gold -7'],
    [{}, ''],
  ],
  'golem-bouncer': [
    [{}, 'x0.5'],
    [GUARD, ''],
  ],
  'railbird-ghost': [[DODGE, ({ state }) => state.hp, 191]],
  'silent-monk': [[SKILLED, refused, ['skill']]],
  'rattlesnake-kid': [
    [{}, 'bleed'],
    [GUARD, ''],
  ],
  'clockwork-mechanic': [[DEAL, viewed(({ board }) => board.length), 4]],
  'merry-widow': [
    [{ hand: LOSING }, 'harm +8'],
    [{ hand: LOSING, ...GUARD }, ''],
  ],
  'toad-banker': [[{ hand: cards('KdKc 7c2d Ks9h4d3cJc') }, viewed(({ showdown }) => showdown.rank), 1]],
  'magpie-fence': [[{ run: { relics: ['odd-sock', 'cufflinks'] } }, causes, 'pot rank edge exposed cufflinks']],
  'plague-doctor': [[INKED, causes, 'pot rank edge exposed']],
  'drowned-sailor': [[{}, potOf, 23]],
};

const RULES = {
  'tax-collector': [
    [GUARD, potOf, 9],
    [{ ...GUARD, ...SECOND }, potOf, 13],
  ],
  'pit-boss': [
    [{ ...DEAL, lastAction: 'dodge' }, refused, ['dodge']],
    [{ ...DEAL, ...SECOND, lastAction: 'dodge' }, refused, ['guard']],
  ],
  landlady: [
    [DODGE, 'gold -6'],
    [{}, ''],
    [{ ...DODGE, ...SECOND }, 'HP -6'],
  ],
  twins: [
    [{ wonWith: [1] }, 'x0.6'],
    [{ wonWith: [2] }, ''],
    [{ wonWith: [1], ...SECOND }, ''],
    [{ ...SECOND, hand: { tell: true } }, viewed(({ tell }) => tell.means), 'weak'],
  ],
  oracle: [
    [{ ...DEAL, hand: { ...FORESEEN, trick: true } }, intent, 'strike'],
    [{ ...DEAL, ...SECOND, hand: { trick: true } }, intent, 'dodge'],
  ],
  'fool-king': [
    [{}, viewed(({ odds, showdown }) => [odds, showdown.winner]), [12, 'opponent']],
    [
      { hand: LOSING, ...SECOND },
      viewed(({ pot, showdown }) => [pot, showdown.winner, showdown.rank]),
      [22, 'player', 5],
    ],
  ],
  censor: [
    [SKILLED, refused, ['skill']],
    [{ ...SKILLED, ...SECOND }, refused, []],
    [{ ...INKED, ...SECOND }, causes, 'pot rank edge exposed'],
  ],
  'red-duchess': [
    [{ hand: cards('AdAh 7c2d Ks9h4d3cJc') }, 'x1.25'],
    [{ hand: cards('AdAh 7c2d Ks9h4d3cJc'), ...SECOND }, 'x0.5'],
  ],
  'mirror-dealer': [
    [{ ...DEAL, lastAction: 'strike' }, intent, 'guard'],
    [{ ...DEAL, ...SECOND, lastAction: 'strike' }, intent, 'strike'],
  ],
  'long-shot-countess': [
    [{}, viewed(({ odds, edge }) => [odds, edge]), [88, 12]],
    [SECOND, 'x0.7'],
  ],
  auditor: [
    [RELICS, causes, 'pot doorstop monocle rank edge exposed cufflinks'],
    [{ ...RELICS, ...SECOND }, causes, 'pot doorstop rank edge exposed'],
  ],
  undertaker: [
    [{ hand: LOSING }, 'maxHp -10'],
    [{ ...SECOND, ...DODGE, enemyHp: 50 }, 'enemy +16'],
  ],
};

function check(id, position, expected) {
  const [measure, value] = expected;
  if (expected.length === 1) expect(deedsOf(id, { enemy: id, ...position })).toBe(measure);
  else expect(measure(step({ enemy: id, ...position }))).toEqual(value);
}

it('has a case for every enemy and boss', () => {
  expect([Object.keys(TRICKS), Object.keys(RULES).sort()]).toEqual([ENEMY_IDS, BOSS_IDS.toSorted()]);
});

it.each(rowsOf(TRICKS))('the trick of %s does what it says %#', (id, position, ...expected) => {
  check(id, { ...position, hand: { ...position.hand, trick: true } }, expected);
});

describe('a boss', () => {
  it.each(rowsOf(RULES))('%s keeps to its rule %#', (id, position, ...expected) => {
    check(id, { rank: 'boss', ...position }, expected);
  });

  it.each(BOSS_IDS)('%s changes its rule once, at half HP', (enemy) => {
    const after = (enemyHp) => step({ enemy, rank: 'boss', enemyHp, ...DODGE });
    expect([after(101).state.scene.phase, after(100).state.scene.phase]).toEqual([1, 2]);
    expect(step({ enemy, rank: 'boss', enemyHp: 50, ...SECOND, ...DODGE }).events).not.toContainEqual({
      type: 'secondPhase',
    });
    expect(FOES[enemy].second.text).not.toBe(FOES[enemy].text);
  });

  it('stops at half HP in its first phase, and pays the rest of the hit in gold', () => {
    const mighty = { enemy: 'landlady', rank: 'boss', run: { levels: Array(9).fill(999) } };
    expect(step(mighty).state).toMatchObject({ gold: 30 + 15, scene: { enemyHp: 100, phase: 2, end: null } });
    expect(step({ ...mighty, ...SECOND, enemyHp: 100 }).state.scene.end).toBe('knockout');
  });

  it('has no rule on credit', () => {
    const owing = { rank: 'boss', enemyHp: 0, lastAction: 'strike', hand: { onCredit: true } };
    expect(sceneOf(fight({ ...owing, enemy: 'pit-boss' })).actions.strike.refusal).toBe(null);
    expect(sceneOf(fight({ ...owing, enemy: 'auditor', ...RELICS })).seized).toEqual([]);
  });

  it('never leaves more HP than the maximum that it has cut', () => {
    const { state } = step({
      enemy: 'undertaker',
      hand: LOSING,
      shield: 99,
      player: { shield: 2 },
      run: { relics: ['iron-corset'] },
      ...GUARD,
    });
    expect([state.hp, state.maxHp]).toEqual([190, 190]);
  });

  it("copies a skill into the Mirror Dealer's next hand", () => {
    const state = fight({ enemy: 'mirror-dealer', grit: 4, skills: ['all-in-slam'] });
    expect(sceneOf(play(state, skill('all-in-slam', { action: 'strike' }), CONTINUE))).toMatchObject({
      intent: 'strike',
      pot: 45,
      trick: 'It STRIKEs with Pot x3.',
    });
  });
});
