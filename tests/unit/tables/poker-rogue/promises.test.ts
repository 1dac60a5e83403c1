// Where two rules meet, each still does what its text says.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { RELIC_IDS, SKILL_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { skillOf } from '../../../../src/tables/poker-rogue/content/skills.ts';
import { DECK } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { BLANK_NOTES } from '../../../../src/tables/poker-rogue/rules/reads.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { stateSchema } from '../../../../src/tables/poker-rogue/rules/types.ts';
import { cards, step } from './deeds.ts';
import { act, CONTINUE, fight, LOSING, newRun, play, sceneOf, skill } from './position.ts';

it('holds a loss to Insurance’s cap, whatever the enemy adds', () => {
  const insured = (changes) =>
    play(fight({ focus: 3, skills: ['insurance'], ...changes }), skill('insurance', { action: 'strike' })).hp;
  const capped = insured({ hand: LOSING });
  expect(capped).toBe(200 - skillOf({ id: 'insurance', upgraded: false }).harmCap);
  expect(insured({ enemy: 'merry-widow', hand: { ...LOSING, trick: true } })).toBe(capped);
  expect(insured({ enemy: 'mirror-dealer', hand: { ...LOSING, copies: ['hero-call'] } })).toBe(capped);
});

it('says so of every skill that multiplies a loss', () => {
  const multiplying = SKILL_IDS.map((id) => skillOf({ id, upgraded: false })).filter(
    ({ terms }) => terms?.().multiplier,
  );
  expect(multiplying.map(({ text }) => text.includes('for both sides'))).toEqual([true, true]);
});

it('says that an event spares marked cards, to a player who has any', () => {
  const scene = { kind: 'event', id: 'lost-and-found', chosen: null };
  const told = (marks) => sceneOf(newRun({ path: [0], scene, marks })).choices[1].text;
  expect(told({})).toContain('3 lowest cards');
  expect(told({ '2c': 'inked' })).toContain('3 lowest unmarked cards');
});

it('stops a chain of Lucky redraws when the cards run out', () => {
  const marks = Object.fromEntries(DECK.map((card) => [card, 'clover']));
  let state = fight({ player: { lucky: 3 }, run: { deck: DECK, marks } });
  while (rules.legalMoves(state).some(({ type }) => type === 'lucky')) state = play(state, { type: 'lucky', card: 0 });
  expect(state.scene.hand.discards).toHaveLength(52 - 9);
  expect(v.is(stateSchema, play(state, act('strike')))).toBe(true);
});

it('goes straight to the deck reward when a boss has no relic left to offer', () => {
  const { scene } = play(fight({ rank: 'boss', enemyHp: 1, run: { relics: RELIC_IDS } }), act('strike'), CONTINUE);
  expect([scene.offers.length, scene.later]).toEqual([3, []]);
});

describe('the Mirror Dealer announces only the copies that it carries out', () => {
  const next = (hand) => {
    const { copies, intent } = play(
      fight({ enemy: 'mirror-dealer', enemyHp: 9000, enemyMaxHp: 9000, hand }),
      act('dodge'),
      CONTINUE,
    ).scene.hand;
    return { copies, intent };
  };

  it('copies Clean Fold, but not straight after a DODGE of its own', () => {
    expect(next({ played: ['clean-fold'] })).toEqual({ copies: ['clean-fold'], intent: 'dodge' });
    expect(next({ played: ['clean-fold'], intent: 'dodge' })).toEqual({
      copies: [],
      intent: expect.not.stringMatching('dodge'),
    });
  });

  it('copies the later of two skills that call for different actions', () => {
    expect(next({ played: ['reroll', 'power-raise', 'paper-cut'] })).toEqual({
      copies: ['reroll', 'paper-cut'],
      intent: 'guard',
    });
  });
});

describe('the notebook', () => {
  const notesAfter = (state) => play(state, act('strike')).notebook[state.scene.enemy];
  const ONE_WEAK = { strong: 0, weak: 1 };

  it('does not call it a bluff when the player has burnt the card that the enemy bet on', () => {
    const hand = cards('AsAh Kd2d Ks9h4d3cJc', { intent: 'strike' });
    const { state } = step({ at: 'deal', enemy: 'clockwork-mechanic', skills: ['burn-card'], hand });
    expect(notesAfter(state).strike).toEqual({ strong: 1, weak: 0 });
    const burnt = play(state, skill('burn-card', { card: 0 }));
    expect(play(burnt, act('strike')).scene.hand.outcome.showdown.strong).toBe(false);
    expect(notesAfter(burnt)).toEqual(BLANK_NOTES);
  });

  it('counts the tell of a Stunned enemy, and not the GUARD that was forced on it', () => {
    expect(notesAfter(fight({ opponent: { stun: 1 }, hand: { tell: true } }))).toEqual({
      ...BLANK_NOTES,
      tell: ONE_WEAK,
    });
  });

  it('keeps the lying twin out of the honest one’s record', () => {
    const hand = { intent: 'strike', tell: true };
    expect(notesAfter(fight({ enemy: 'twins', hand }))).toEqual({ ...BLANK_NOTES, strike: ONE_WEAK, tell: ONE_WEAK });
    expect(notesAfter(fight({ enemy: 'twins', phase: 2, hand }))).toEqual(BLANK_NOTES);
  });
});
