import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { EVENTS } from '../../../../src/tables/poker-rogue/content/events.ts';
import { EVENT_IDS, RELIC_IDS, SKILL_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { RELICS } from '../../../../src/tables/poker-rogue/content/relics.ts';
import { DECK, inDeckOrder } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { drawSome } from '../../../../src/tables/poker-rogue/rules/draws.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { fight, LOSING, newRun, sceneOf, split, TIED, variedRuns, WINNING } from './position.ts';

const STEPS = variedRuns(160).flat();
const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const atEvent = (id, run) =>
  newRun({ path: [0], hp: 200, maxHp: 200, gold: 200, ...run, scene: { kind: 'event', id, chosen: null } });
const owning = (...upgrades) => upgrades.map((upgraded, index) => ({ id: SKILL_IDS[index], upgraded }));

describe('a skill', () => {
  it('that replaces a card always does', () => {
    const bends = STEPS.filter(({ move }) => move.type !== 'edit' && move.card !== undefined);
    expect(bends.filter(({ move }) => move.skill === 'forgery').length).toBeGreaterThan(10);
    expect(bends.filter(({ events }) => !events.some(({ type }) => type === 'swapped'))).toEqual([]);
  });

  it('that takes an action can always end otherwise than the plain action', () => {
    const uses = STEPS.filter(({ move }) => move.type === 'skill' && move.action && move.skill !== 'time-stop');
    const improving = { hole: split('3s3h'), enemyHole: split('7c2d'), board: WINNING.board };
    const deals = [WINNING, LOSING, TIED, improving, { ...WINNING, hole: split('7s2h'), enemyHole: split('7c3d') }];
    function ending(run, cards, move) {
      const dealt = { ...run, scene: { ...run.scene, hand: { ...run.scene.hand, ...cards } } };
      const { hp, gold, scene } = rules.apply(dealt, move, seededChance('use')).state;
      return JSON.stringify([hp, gold, scene.enemyHp, scene.hand.outcome, !scene.end && [scene.tempo, scene.statuses]]);
    }
    const idle = uses.filter(({ before, move }) =>
      [{}, ...deals].every(
        (cards) => ending(before, cards, move) === ending(before, cards, { type: 'act', action: move.action }),
      ),
    );
    expect(uses.length).toBeGreaterThan(500);
    expect(idle.map(({ move }) => move)).toEqual([]);
  });

  it.each([
    ['forgery', { hand: { hole: split('4sAh') } }, ['That card is already what it would become.', null]],
    ['forgery', { hand: { hole: split('4s4h') } }, 'That card is already what it would become.'],
    ['forgery', { hand: { board: split('4s4h4d3cJc'), discards: ['4c'] } }, 'No such card is left to draw.'],
    ['second-wind', {}, [null, null, 'No better than a plain DODGE.']],
    ['power-raise', { enemy: 'loan-shark', hand: { trick: true } }, 'No better than a plain STRIKE.'],
    ['dead-read', { focus: 1 }, 'No better than a plain STRIKE.'],
    ['paper-cut', { hand: { number: 7 } }, 'No better than a plain STRIKE.'],
    ['clean-fold', { hand: { number: 7 } }, 'No better than a plain DODGE.'],
  ])('says why %s would be wasted %#', (id, position, reasons) => {
    const [{ refusal, plays }] = sceneOf(fight({ focus: 5, grit: 5, skills: [id], ...position })).skills;
    expect(refusal ?? plays.map((play) => play.refusal)).toEqual(reasons);
  });
});

describe('an offer', () => {
  it('gives just what it names', () => {
    const takes = STEPS.filter(({ move }) => move.type === 'take');
    for (const { before, move, after } of takes) {
      const { offer } = sceneOf(before).offers[move.offer];
      if (offer.kind === 'edit') {
        expect(after.edit).toEqual(offer.edit);
        continue;
      }
      const held = (run) =>
        ({
          heal: run.hp,
          gold: run.gold,
          level: run.levels[offer.rank],
          cards: run.deck.filter((card) => offer.cards?.includes(card) && run.marks[card] === offer.mark).length,
          relic: Number(run.relics.includes(offer.id)),
          skill: run.skills.filter(({ id }) => id === offer.id).length,
          upgrade: run.skills.filter(({ id, upgraded }) => id === offer.id && upgraded).length,
        })[offer.kind];
      expect(held(after) - held(before)).toBe(offer.amount ?? offer.cards?.length ?? 1);
      expect(offer.amount).not.toBe(0);
    }
    expect(takes.length).toBeGreaterThan(300);
  });

  it('of a drink names only the HP that are missing', () => {
    const scene = { kind: 'shop', stock: [{ offer: { kind: 'heal', amount: 40 }, price: 30, sold: false }] };
    expect(sceneOf(newRun({ hp: 193, maxHp: 200, scene })).offers[0].offer.amount).toBe(7);
  });
});

describe('an event', () => {
  /** Players at every edge: full or spent, poor or rich, with no relic or nearly all. */
  const players = Array.from({ length: 150 }, (_, seed) => {
    const chance = seededChance('player', seed);
    const pick = (...options) => chance.pick('player', options);
    const maxHp = pick(1, 9, 200, 200);
    return {
      maxHp,
      hp: Math.max(1, maxHp - pick(0, 0, 5, 100, 199)),
      gold: pick(0, 25, 200, 200),
      skills: owning(...pick([], [true], [false], [true, false], [false, false])),
      relics: drawSome(chance, 'relic', RELIC_IDS, pick(0, 1, 80, 98, 100)),
      deck: inDeckOrder(drawSome(chance, 'deck', DECK, pick(10, 11, 20, 52))),
    };
  });

  it.each(EVENT_IDS)('%s always has an open choice, and each does all that it says', (id) => {
    for (const [seed, player] of players.entries()) {
      const before = atEvent(id, player);
      const open = sceneOf(before).choices.filter(({ refusal }) => !refusal);
      expect(open.length).toBeGreaterThan(0);
      for (const { move, text } of open) {
        const { state: after, events } = rules.apply(before, move, seededChance(seed));
        const { cost, risk, leadsTo, edit } = EVENTS[id].choices[move.choice];
        const said = text.split(/\. (?!When|Lose)/).at(risk && !after.scene.chosen.backfired ? -2 : -1);
        const gained = events.flatMap(({ offer }) => offer ?? []);
        const relics = gained.filter(({ kind }) => kind === 'relic').map((offer) => offer.id);
        expect(gained.length - relics.length).toBe(count(said, /random upgrade/g));
        expect(relics.map((relic) => RELICS[relic].rarity)).toEqual(
          said.match(/\w+(?= relic$| relic[,.])(?<!\ba)/g) ?? [],
        );
        expect(relics.filter((relic) => before.relics.includes(relic))).toEqual([]);
        for (const [, amount, unit] of said.matchAll(/([+-]\d+) (HP|max HP|gold)/g)) {
          const change = unit === 'HP' ? { type: 'hp' } : { what: unit === 'gold' ? unit : 'maxHp' };
          expect(events).toContainEqual(expect.objectContaining({ ...change, amount: Number(amount) }));
        }
        const unasked = [...text.matchAll(/(\d+) (?:lowest|highest|random) card/g)].map(([, cards]) => Number(cards));
        expect(events.filter(({ type }) => type === 'edited')).toHaveLength(
          after.scene.chosen.backfired ? 0 : (unasked[0] ?? 0),
        );
        expect(events.filter(({ type }) => type === 'levelled')).toHaveLength(count(said, /a level for/gi));
        if (edit) expect(rules.apply(after, { type: 'continue' }, seededChance(seed)).state.edit).toEqual(edit);
        if (cost && !risk && !leadsTo && !edit) expect(events.length).toBeGreaterThan(cost.length);
        if (leadsTo && leadsTo !== 'elite')
          expect(rules.apply(after, { type: 'continue' }, seededChance(seed)).state.scene.offers).not.toEqual([]);
      }
    }
  });

  it.each([
    ['barber', {}, { refusal: 'You are at full HP.' }],
    ['barber', { hp: 190 }, { refusal: null, text: '-20 gold. +10 HP.' }],
    ['own-portrait', { skills: owning(true, false) }, { refusal: 'You have only 1 skill left to upgrade.' }],
    [
      'pawnbroker',
      { relics: RELIC_IDS.filter((id) => RELICS[id].rarity === 'rare') },
      { refusal: 'You hold every rare relic.' },
    ],
  ])('%s takes no price for less than it says %#', (id, player, expected) => {
    expect(sceneOf(atEvent(id, player)).choices[0]).toMatchObject(expected);
  });
});
