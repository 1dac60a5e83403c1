import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { times } from '../../../../src/play/lists.ts';
import { LOADOUT_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { LOADOUTS } from '../../../../src/tables/poker-rogue/content/starts.ts';
import { DECK, inDeckOrder } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { act, CONTINUE, fight, newRun, play, sceneOf, skill, split } from './position.ts';

const deck = inDeckOrder(split('2s3s4s5sKsAs2h5hQhAhTd9c'));
const editing = (edit, changes) => newRun({ deck, edit, ...changes });
const pick = (card) => ({ type: 'edit', card });

describe('the deal', () => {
  const settled = play(fight({ run: { deck } }), act('dodge'));
  const hands = times(1500, (seed) => rules.apply(settled, CONTINUE, seededChance(seed)).state.scene.hand);

  it('takes the hole from your deck', () => {
    expect(inDeckOrder([...new Set(hands.flatMap(({ hole }) => hole))])).toEqual(deck);
  });

  it('takes the rest evenly from the other 50, the rest of your deck included', () => {
    const others = hands.flatMap(({ board, enemyHole }) => [...board, ...enemyHole]);
    expect(new Set(others).size).toBe(DECK.length);
    expect(others.filter((card) => deck.includes(card)).length / others.length).toBeCloseTo(10 / 50, 1.7);
  });

  it('redraws from your deck, whatever lies face down', () => {
    const state = fight({ skills: ['reroll'], run: { deck: split('2d7cKsAhAs') } });
    const after = times(
      30,
      (seed) => rules.apply(state, skill('reroll', { card: 0 }), seededChance(seed)).state.scene.hand,
    );
    expect(new Set(after.map(({ hole }) => hole[0]))).toEqual(new Set(['2d', '7c']));
    for (const { hole, enemyHole, board } of after) expect(new Set([...hole, ...enemyHole, ...board]).size).toBe(9);
  });
});

describe('an edit', () => {
  it('removes cards, but never below ten', () => {
    const after = play(editing({ kind: 'remove', count: 4 }, { marks: { '2s': 'inked' } }), pick('2s'), pick('2h'));
    expect([after.deck.length, after.marks, after.edit]).toEqual([10, {}, null]);
  });

  it.each([
    [{ kind: 'promote' }, '2s', '6s'],
    [{ kind: 'promote' }, '2h', '6h'],
    [{ kind: 'promote' }, 'Qh', 'Kh'],
    [{ kind: 'dye', suit: 1 }, '3s', '3h'],
  ])('%j turns %s into %s, with its mark', (edit, from, to) => {
    const state = editing({ ...edit, count: 1 }, { marks: { [from]: 'glass' } });
    expect(sceneOf(state).cards.find(({ move }) => move.card === from).becomes).toEqual({ to, mark: 'glass' });
    expect(play(state, pick(from))).toMatchObject({
      deck: inDeckOrder([to, ...deck.filter((card) => card !== from)]),
      marks: { [to]: 'glass' },
    });
  });

  it.each([
    [{ kind: 'promote' }, 'Ks', 'Your deck lacks no higher card of that suit.'],
    [{ kind: 'dye', suit: 1 }, '2s', 'Your deck has that rank in that suit already.'],
    [{ kind: 'mark', mark: 'glass' }, 'As', 'It has that mark already.'],
  ])('%j is refused on %s', (edit, card, refusal) => {
    const state = editing({ ...edit, count: 1 }, { marks: { As: 'glass' } });
    expect(sceneOf(state).cards.find(({ move }) => move.card === card).refusal).toBe(refusal);
    expect(rules.apply(state, pick(card), seededChance()).state).toBe(state);
  });

  it('can be left unfinished, and then the shop is still open', () => {
    const stock = [{ offer: { kind: 'edit', edit: { kind: 'mark', mark: 'steel', count: 3 } }, price: 5, sold: false }];
    const after = play(
      newRun({ deck, scene: { kind: 'shop', stock } }),
      { type: 'take', offer: 0 },
      pick('As'),
      CONTINUE,
    );
    expect([after.marks, sceneOf(after).kind]).toEqual([{ As: 'steel' }, 'shop']);
  });
});

describe('the loadouts', () => {
  it.each(LOADOUT_IDS)(
    '%s starts with 20 to 26 different cards that no other has, and is dealt from them',
    (loadout) => {
      const { state } = rules.start({ loadout, difficulty: 0, unlocked: [] }, seededChance(loadout));
      expect(new Set(state.deck.filter((card) => DECK.includes(card))).size).toBe(state.deck.length);
      expect(state.deck.length >= 20 && state.deck.length <= 26).toBe(true);
      expect(LOADOUT_IDS.filter((id) => `${LOADOUTS[id].deck}` === `${state.deck}`)).toEqual([loadout]);
      expect(state.deck).toEqual(
        expect.arrayContaining([
          ...Object.keys(state.marks),
          ...play(state, { type: 'travel', lane: 0 }).scene.hand.hole,
        ]),
      );
    },
  );
});

it('moves a relic one place forward, outside a fight only', () => {
  const relics = ['razor', 'monocle', 'parrot'];
  expect(play(newRun({ relics }), { type: 'shift', relic: 'parrot' }).relics).toEqual(['razor', 'parrot', 'monocle']);
  expect(rules.legalMoves(fight({ run: { relics } })).filter(({ type }) => type === 'shift')).toEqual([]);
});
