import { describe, expect, it } from 'vitest';
import { MARK_IDS, SKILL_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { cards, deedsOf, rowsOf, step } from './deeds.ts';
import { act, CONTINUE, fight, LOSING, play, sceneOf, skill } from './position.ts';

const [STRIKE, GUARD, DODGE] = ['strike', 'guard', 'dodge'].map((action) => ({ action }));
const struck = (hand) => ({ hand: { intent: 'strike', ...hand } });
const potOf = ({ state }) => state.scene.hand.outcome.pot;
const ACE_HIGH = cards('AdQh 7c2d Ks9h4d3c8c');

/** By skill: how it is used, the position, and then its cost and deeds, or else a measure of the result and its value. */
const SKILLS = {
  reroll: [[{ card: 1 }, {}, 'focus -2, Ah>2c']],
  'power-raise': [
    [STRIKE, {}, potOf, 22],
    [STRIKE, { hand: LOSING, shield: 9, player: { shield: 2 } }, ({ state }) => state.hp, 200 - 44],
  ],
  'clean-fold': [[DODGE, struck(), 'focus -1, tempo +2, lucky']],
  'time-stop': [[GUARD, {}, ({ state }) => [state.scene.hand.banked, state.scene.hand.faceUp], ['guard', 4]]],
  'all-in-slam': [[STRIKE, {}, potOf, 45]],
  'burn-card': [[{ card: 0 }, {}, ({ state }) => [state.scene.hand.discards, sceneOf(state).pot], [['Ks'], 5]]],
  forgery: [[{ card: 0 }, {}, 'focus -3, As>4s']],
  'paper-cut': [[GUARD, { hand: LOSING }, 'grit -1, enemy bleed']],
  'twist-the-knife': [[STRIKE, { opponent: { bleed: 1 } }, 'focus -2, x1.75, enemy bleed']],
  'check-raise': [
    [GUARD, {}, potOf, 15],
    [GUARD, { hand: LOSING }, 'focus -1, harm -5'],
  ],
  'stare-down': [
    [GUARD, struck(), 'grit -1, x1.4, enemy stun'],
    [GUARD, struck(LOSING), 'grit -1, harm -12, enemy stun'],
  ],
  shakedown: [
    [STRIKE, { hand: { intent: 'dodge' } }, 'grit -1, gold +5'],
    [STRIKE, {}, potOf, 20],
  ],
  'second-wind': [[DODGE, { run: { hp: 50 } }, 'grit -2, HP +20']],
  'stone-bluff': [
    [
      STRIKE,
      { hand: LOSING },
      ({ state }) => [state.hp, state.scene.enemyHp < 200, state.scene.hand.faceUp],
      [200, true, 3],
    ],
  ],
  insurance: [[STRIKE, struck(LOSING), ({ state }) => state.hp, 200 - 14]],
  'dead-read': [[GUARD, {}, 'focus -1, x2']],
  'ink-blot': [[{ card: 1 }, {}, 'focus -1, 9h>9s']],
  nudge: [
    [{ card: 1 }, { hand: ACE_HIGH }, 'grit -1, Qh>Kh'],
    [{ card: 0 }, {}, 'grit -1, As>2s'],
  ],
  'inside-job': [[{ card: 0 }, { hand: cards('9s8d 7c2d Ks7h6c3cJc') }, 'focus -2, Ks>5s']],
  shiner: [[{}, {}, ({ state }) => sceneOf(state).known, 'weak']],
  mulligan: [[{}, {}, 'grit -2, As>2c, Ah>3d']],
  'called-shot': [
    [STRIKE, { hand: cards('AdQh 7c2d Ks9h4d3cQc') }, 'focus -2, x2'],
    [STRIKE, {}, 'focus -2'],
  ],
  'hero-call': [
    [GUARD, struck(), 'focus -1, x3'],
    [GUARD, struck(cards('AsAh Kd2d Ks9h4d3cJc')), 'focus -1'],
  ],
  'tear-up': [[{ card: 0 }, {}, 'grit -1, As>2c, As is gone']],
};

describe('a skill', () => {
  it('has a case here, whichever it is', () => {
    expect(Object.keys(SKILLS)).toEqual(SKILL_IDS);
  });

  it.each(rowsOf(SKILLS))('%s does what it says %#', (id, choice, position, ...expected) => {
    const using = { focus: 5, grit: 5, skills: [id], move: skill(id, choice), ...position };
    const [measure, value] = expected;
    if (expected.length === 1) expect(deedsOf(id, using)).toBe(measure);
    else expect(measure(step(using))).toEqual(value);
  });

  it.each(SKILL_IDS)('%s is copied by the Mirror Dealer, who says how', (id) => {
    const [[choice, position]] = SKILLS[id];
    const used = play(
      fight({ enemy: 'mirror-dealer', focus: 5, grit: 5, skills: [id], ...position }),
      skill(id, choice),
    );
    const next = play(used, ...(used.scene.hand.outcome ? [] : [act('dodge')]), CONTINUE);
    expect([next.scene.hand.copies, sceneOf(next).trick]).toEqual([[id], expect.stringMatching(/\w+ .*\.$/)]);
  });
});

const DEAL = { at: 'deal' };
/** By mark, on the Ace of Spades or the Seven of Clubs. */
const MARKS = {
  inked: [
    [{}, '+2 Mult'],
    [{ hand: cards('Kd7c 8c2d Ks9hQd3cJc') }, ''],
  ],
  loaded: [[{}, '+15 Pot']],
  glass: [
    [{}, 'x2.5'],
    [{ hand: LOSING }, '7c is plain'],
    [{ hand: LOSING, move: act('dodge') }, ''],
  ],
  gilded: [
    [{}, '+0.5 Mult, gold +8'],
    [{ hand: LOSING }, ''],
  ],
  steel: [
    [DEAL, 'shield +8'],
    [{}, 'x1.25'],
  ],
  barbed: [
    [DEAL, 'enemy bleed'],
    [
      { hand: ACE_HIGH, skills: ['reroll'], move: skill('reroll', { card: 0 }), run: { deck: ['Ad', 'Qh', 'As'] } },
      'enemy bleed',
    ],
  ],
  clover: [[DEAL, 'lucky, focus +1']],
  magnetic: [
    [DEAL, '4d>4s'],
    [{}, '+0.5 Mult'],
  ],
  twinned: [
    [DEAL, '4d>Ad'],
    [{ ...DEAL, hand: cards('As2h 7c2d Ah9h4d3cJc') }, ''],
  ],
  annotated: [
    [{}, 'level 1'],
    [{ hand: LOSING }, ''],
  ],
};

describe('a mark', () => {
  it('has a case here, whichever it is', () => {
    expect(Object.keys(MARKS)).toEqual(MARK_IDS);
  });

  it.each(rowsOf(MARKS))('%s does what it says %#', (id, position, deeds) => {
    expect(deedsOf(id, { ...position, run: { marks: { As: id, '7c': id }, ...position.run } })).toBe(deeds);
  });

  it('does nothing on a card of the board or the enemy’s', () => {
    expect(deedsOf('inked', { run: { marks: { Ks: 'inked', '7c': 'inked' } } })).toBe('');
  });
});
