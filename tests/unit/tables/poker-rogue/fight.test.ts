import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { countEquity } from '../../../../src/tables/poker-rogue/poker/equity.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { act, CONTINUE, fight, LOSING, play, sceneOf, skill, split, TIED } from './position.ts';

const preview = (state, action) => sceneOf(state).actions[action].preview;
const refusal = (state) => sceneOf(state).skills[0].refusal;

describe('the Pot', () => {
  it.each([
    ['strike', 'strike', { showdown: true, pot: 31, win: 58, loss: { min: 31, max: 62 } }],
    ['strike', 'guard', { showdown: true, pot: 21, win: 39 }],
    ['strike', 'dodge', { showdown: false, pot: 21, win: 15, loss: { min: 0, max: 0 } }],
    ['guard', 'strike', { showdown: true, pot: 15, shield: 4, loss: { min: 11, max: 26 } }],
    ['guard', 'guard', { showdown: true, pot: 5, loss: { min: 1, max: 6 } }],
    ['guard', 'dodge', { showdown: false, win: 0, shield: 10, gainsPressure: true }],
    ['dodge', 'strike', { showdown: false, win: 0, loss: { min: 2, max: 2 } }],
    ['dodge', 'dodge', { showdown: false, win: 0, pocketed: 5 }],
    ['dodge', 'guard', { showdown: false, win: 0, loss: { min: 0, max: 0 } }],
  ])('%s against %s, at Tempo 2', (action, intent, expected) => {
    expect(preview(fight({ tempo: 2, hand: { intent } }), action)).toMatchObject(expected);
  });

  it('takes additions first, then only the larger multiplier', () => {
    const state = fight({
      enemy: 'loan-shark',
      grit: 4,
      skills: ['all-in-slam'],
      player: { pressure: 1 },
      hand: { trick: true },
    });
    expect(preview(state, 'strike').pot).toBe(30);
    expect(sceneOf(state).skills[0].plays[0].preview.pot).toBe(60);
  });

  it('raises the Blind and both Raises with each act', () => {
    const inAct = (act) => fight({ hand: { intent: 'strike' }, run: { path: Array(5 * act).fill(0) } });
    expect([1, 2, 3].map((act) => preview(inAct(act), 'strike').pot)).toEqual([25, 40, 55]);
  });

  it('does nothing on a tie', () => {
    const after = play(fight({ hand: TIED, run: { relics: ['razor'] } }), act('strike'));
    expect([after.hp, after.scene.enemyHp, after.scene.statuses.opponent]).toEqual([200, 200, {}]);
  });
});

describe('income and statuses', () => {
  it.each([
    ['strike', {}, { focus: 2, grit: 2, tempo: 2 }],
    ['guard', LOSING, { focus: 3, grit: 2, tempo: 2, shield: 0 }],
    ['guard', {}, { focus: 3, grit: 1, shield: 4 }],
    ['dodge', {}, { focus: 3, grit: 1, tempo: 0 }],
  ])('pays for %s %#', (action, hand, expected) => {
    expect(play(fight({ tempo: 1, hand }), act(action)).scene).toMatchObject(expected);
  });

  it('keeps a Shield for the next hand and no longer', () => {
    expect(play(fight({ shield: 4, player: { shield: 1 } }), act('dodge')).scene.shield).toBe(0);
    expect(play(fight({ shield: 7, player: { shield: 1 } }), act('guard')).scene).toMatchObject({
      shield: 10,
      statuses: { player: { shield: 1 } },
    });
  });

  it('starts a Bleed gained at Resolve in the next hand, for three hands', () => {
    const cut = play(fight({ enemy: 'tax-collector', run: { relics: ['razor'] } }), act('guard'));
    const later = [1, 2, 3, 4].map((hands) =>
      play(
        cut,
        ...Array(hands)
          .fill([CONTINUE, act('dodge')])
          .flat(),
      ),
    );
    expect(later.map(({ scene }) => cut.scene.enemyHp - scene.enemyHp)).toEqual([8, 16, 24, 24]);
  });

  it('marks a Curse apart from the Odds, stops Focus, and lifts it on a win', () => {
    const cursed = fight({ player: { cursed: 3 } });
    const { odds, edge, modifiers } = sceneOf(cursed);
    expect([edge, modifiers]).toEqual([odds - 15, [{ cause: 'cursed', amount: -15 }]]);
    expect(play(cursed, act('dodge')).scene.focus).toBe(2);
    expect(play(cursed, act('strike')).scene.statuses.player).toEqual({});
  });

  it('never lets a Stunned enemy STRIKE', () => {
    const stared = play(
      fight({ skills: ['stare-down'], hand: { intent: 'strike' } }),
      skill('stare-down', { action: 'guard' }),
    );
    const intents = Array.from(
      { length: 20 },
      (_, seed) => rules.apply(stared, CONTINUE, seededChance(seed)).state.scene.hand.intent,
    );
    expect(intents).not.toContain('strike');
  });

  it("gives Lucky's Reroll free, and outside the skill limit", () => {
    const after = play(
      fight({ skills: ['reroll'], player: { lucky: 3 } }),
      { type: 'lucky', card: 0 },
      skill('reroll', { card: 1 }),
    );
    expect(after.scene).toMatchObject({ focus: 0, hand: { discards: split('AsAh') } });
    expect(sceneOf(after).lucky).toEqual([]);
  });
});

describe('skills', () => {
  it('takes a discard out of the Odds', () => {
    const { hole, board, odds } = sceneOf(play(fight({ skills: ['reroll'] }), skill('reroll', { card: 0 })));
    const { win, tie, lose } = countEquity(hole, board, ['As']);
    expect(odds).toBe(Math.round((100 * (win + tie / 2)) / (win + tie + lose)));
  });

  it('adds up both actions of a Time Stop, and pays income for the last', () => {
    const stopped = play(fight({ skills: ['time-stop'] }), skill('time-stop', { action: 'strike' }));
    expect(sceneOf(stopped).board).toHaveLength(4);
    expect(preview(stopped, 'strike').pot).toBe(25);
    expect(preview(stopped, 'guard')).toMatchObject({ pot: 15, shield: 4 });
    expect(play(stopped, act('guard')).scene).toMatchObject({ focus: 1, grit: 1, tempo: 1 });
  });

  it('keeps HP and adds to Tempo through a Clean Fold', () => {
    const after = play(
      fight({ tempo: 1, skills: ['clean-fold'], hand: { intent: 'strike' } }),
      skill('clean-fold', { action: 'dodge' }),
    );
    expect([after.hp, after.scene.tempo]).toEqual([200, 3]);
  });

  it('forges a card even from a hidden hand, so that the forgery tells nothing', () => {
    const state = fight({
      focus: 5,
      skills: ['forgery'],
      hand: { enemyHole: split('4s4h'), board: split('Ks9h4d4cJc') },
    });
    const { hole, enemyHole, board } = play(state, skill('forgery', { card: 0 })).scene.hand;
    expect(hole[0][0]).toBe('4');
    expect(new Set([...hole, ...enemyHole, ...board]).size).toBe(9);
  });

  it.each([
    [{ grit: 1 }, 'Needs 2 Grit, and you have 1.'],
    [{ readyAt: { 'power-raise': 4 } }, 'Ready in hand 4.'],
    [{ hand: { intent: 'dodge' } }, 'Not against a dodging enemy.'],
    [{ hand: { played: ['reroll'] } }, 'No more skills this hand.'],
    [{ enemy: 'silent-monk', hand: { trick: true } }, 'The Monk has silenced your skills.'],
    [{ enemy: 'pit-boss', lastAction: 'strike' }, 'The Pit Boss bars the same action twice running.'],
  ])('says why it is refused at %j', (setUp, reason) => {
    const state = fight({ grit: 5, skills: ['power-raise'], ...setUp });
    expect(refusal(state)).toBe(reason);
    expect(rules.apply(state, skill('power-raise', { action: 'strike' }), seededChance()).state).toBe(state);
  });
});

describe('three to seven hands', () => {
  it('stops the player at 1 HP in the first two hands', () => {
    const state = fight({ hand: { ...LOSING, number: 2 }, run: { hp: 3 } });
    expect(preview(state, 'strike').prospects.opponent.runEnds).toBe(false);
    expect(play(state, act('strike')).hp).toBe(1);
  });

  it('has an enemy that falls early play up to hand 3 on credit, with every action open', () => {
    const owing = play(fight({ enemyHp: 1, hand: { number: 1 } }), act('strike'), CONTINUE);
    expect(sceneOf(owing)).toMatchObject({ onCredit: true, end: null });
    expect(rules.legalMoves(owing)).toEqual(['strike', 'guard', 'dodge'].map(act));
    expect(play(owing, act('dodge'), CONTINUE, act('dodge')).scene.end).toBe('knockout');
  });

  it('pays damage on credit in gold, up to a limit, and takes real HP, but never the last', () => {
    const onCredit = (hand, changes) =>
      play(fight({ enemyHp: 0, hand: { onCredit: true, ...hand }, ...changes }), act('strike'));
    expect(onCredit({}, { enemyMaxHp: 112 })).toMatchObject({ hp: 200, gold: 30 + 30, stats: { bestHit: 0 } });
    expect(onCredit({}, { enemyMaxHp: 2 }).gold).toBe(30 + 50);
    expect(onCredit(LOSING)).toMatchObject({ hp: 200 - 30, gold: 30 });
    expect(onCredit(LOSING, { run: { hp: 5 } })).toMatchObject({ hp: 1, scene: { end: 'knockout' } });
  });

  it('pays overkill in gold, up to a limit, and says so beforehand', () => {
    const hand = { enemyHole: split('Kd2d') };
    const states = [28, 14, 1].map((enemyHp) => fight({ hand, enemyHp, enemyMaxHp: enemyHp === 1 ? 1 : 42 }));
    expect(states.map((state) => play(state, act('strike')).gold - 30)).toEqual([0, 5, 15]);
    expect(states.map((state) => preview(state, 'strike').prospects.player.gold)).toEqual([0, 5, 15]);
  });

  it('gives the player the fight with 1 HP when both fall', () => {
    expect(play(fight({ enemyHp: 1, player: { bleed: 1 }, run: { hp: 2 } }), act('strike'))).toMatchObject({
      hp: 1,
      scene: { end: 'knockout' },
    });
  });

  it('takes the Rake after hand 7, by the share of HP left, for half the gold and only the pick for the deck', () => {
    const raked = (enemyHp) =>
      play(fight({ enemyHp, shield: 8, player: { shield: 2 }, hand: { number: 7 } }), act('dodge'));
    const won = play(fight({ enemyHp: 1 }), act('strike'), CONTINUE).scene;
    expect([1, 100, 200].map((enemyHp) => 200 - raked(enemyHp).hp)).toEqual([10, 30, 50]);
    const { gold, offers, later } = play(raked(100), CONTINUE).scene;
    expect([gold, offers.filter(({ id }) => id), later]).toEqual([won.gold / 2, [], []]);
    expect([won.offers.length, won.later.length]).toEqual([3, 3]);
  });

  it('loses the run to a boss that outlasts hand 7', () => {
    const state = fight({ enemy: 'oracle', rank: 'boss', enemyHp: 1, hand: { number: 7 } });
    expect(preview(state, 'dodge').prospects.tie.runEnds).toBe('surely');
    expect(play(state, act('dodge'), CONTINUE).scene).toEqual({ kind: 'over', end: 'outlasted', by: 'oracle' });
  });

  it('burns the Phoenix Feather in place of the player', () => {
    const state = fight({ hand: LOSING, run: { hp: 1, relics: ['phoenix-feather'] } });
    expect(preview(state, 'strike').prospects.opponent.runEnds).toBe(false);
    expect(play(state, act('strike'))).toMatchObject({ relics: [], scene: { end: null } });
  });
});
