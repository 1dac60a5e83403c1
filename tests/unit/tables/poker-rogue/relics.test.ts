import { describe, expect, it } from 'vitest';
import { RELIC_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { RELICS } from '../../../../src/tables/poker-rogue/content/relics.ts';
import { cards, deedsOf, rowsOf, step } from './deeds.ts';
import { act, fight, LOSING, newRun, play, sceneOf, skill, split } from './position.ts';

// Left alone, a position is the Drifter's STRIKE in hand 3 with As Ah, which wins with a Pair against a weak GUARD.
const [GUARD, DODGE] = [{ move: act('guard') }, { move: act('dodge') }];
const [DEAL, START] = [{ at: 'deal' }, { at: 'start' }];
const hand = (changes, more) => ({ hand: changes, ...more });
const dealt = (text, more, changes) => ({ hand: cards(text, changes), ...more });
const run = (changes, more) => ({ run: changes, ...more });
const [LOSS, STRUCK] = [hand(LOSING), hand({ intent: 'strike' })];
const BLEEDING = { opponent: { bleed: 2 } };
const KNOCKOUT = { enemyHp: 1 };
const RAISING = { grit: 5, skills: ['power-raise'], move: skill('power-raise', { action: 'strike' }) };
const FLUSH = 'AhKh 7c2d 9h4h2c3hJc';
const STRAIGHT = '9s8d 7c2d 7h6c5dKsKc';
const TWO_PAIR = 'Kd9c 7c2d Ks9h4d3cJc';
const TRIPS = 'KdKc 7c2d Ks9h4d3cJc';
const RAG_PAIR = '4s6h 7c2d Ks9h4d3cJc';
const ACE_HIGH = 'AdQh 7c2d Ks9h4d3c8c';
const MARKED = { marks: { As: 'barbed', Ah: 'barbed' } };
const paidAs = ({ state }) => state.scene.hand.outcome.showdown.rank;
const blow = ({ state }) => 200 - state.scene.enemyHp;

/** By relic: a position, and then what the relic does there, or else a measure of the result and its value. */
const CASES = {
  'brass-knuckles': [
    [{ grit: 3 }, '+1.5 Mult'],
    [GUARD, ''],
  ],
  'hip-flask': [
    [START, 'grit +3'],
    [RAISING, '+0.75 Mult'],
    [{}, ''],
  ],
  'old-grudge': [
    [LOSS, 'pressure, grows 1'],
    [run({ growth: { 'old-grudge': 4 } }), '+1 Mult'],
  ],
  'war-drum': [
    [RAISING, 'tempo +1, grows 1, +0.3 Mult'],
    [{}, ''],
  ],
  'red-mask': [
    [run({ hp: 100 }), 'x2.5'],
    [run({ hp: 101 }), ''],
  ],
  'leech-ring': [
    [dealt(TRIPS, run({ hp: 50 })), 'HP +18'],
    [run({ hp: 50 }, GUARD), ''],
  ],
  anvil: [
    [STRUCK, 'x1.5'],
    [RAISING, 'x1.5'],
    [hand({ ...LOSING, intent: 'strike' }), 'harm -17'],
    [{}, ''],
  ],
  'lead-pipe': [
    [STRUCK, 'x1.5, enemy stun'],
    [{}, ''],
  ],

  monocle: [
    [{ focus: 5 }, '+1.5 Mult'],
    [{ focus: 0 }, ''],
  ],
  'cold-tea': [
    [run({ hp: 50 }, DEAL), 'focus +1, HP +3'],
    [dealt(FLUSH, DEAL), ''],
  ],
  'prayer-beads': [
    [DEAL, 'shield +5'],
    [{ ...DEAL, focus: 1 }, ''],
  ],
  'third-hand': [
    [{ ...RAISING, skills: ['power-raise', 'reroll'], hand: { played: ['reroll'] } }, 'x1.96'],
    [{ skills: ['reroll'], move: skill('reroll', { card: 0 }) }, 'grit +1'],
  ],
  'pocket-watch': [
    [DODGE, 'focus +1, grit +1'],
    [{ ...DODGE, readyAt: { reroll: 8 } }, ({ state }) => state.scene.readyAt, {}],
    [{}, ''],
  ],
  'spiked-buckler': [
    [GUARD, '+8 Pot'],
    [{}, ''],
  ],
  'iron-corset': [
    [START, 'shield +20'],
    [{ shield: 9, player: { shield: 1 } }, ({ state }) => state.scene.shield, 9],
  ],
  'tortoise-shell': [
    [GUARD, 'x2.5'],
    [{}, ''],
  ],

  razor: [
    [{}, 'enemy bleed'],
    [BLEEDING, '+1 Mult, enemy bleed'],
    [LOSS, ''],
  ],
  'salt-cellar': [
    [LOSS, 'enemy bleed'],
    [{ ...BLEEDING, ...DODGE }, blow, 14],
  ],
  'crimson-cup': [
    [START, 'enemy bleed'],
    [run({ hp: 50 }, { ...BLEEDING, ...GUARD }), 'HP +4'],
    [run({ hp: 50 }, GUARD), ''],
  ],
  'thorned-rose': [
    [{ ...STRUCK, ...DODGE }, 'enemy -6, enemy bleed'],
    [STRUCK, ''],
  ],
  bloodhound: [
    [BLEEDING, '+10 Pot'],
    [BLEEDING, ({ state }) => state.scene.hand.outcome.edge, 100],
    [hand({ intent: 'dodge' }), 'enemy bleed'],
  ],
  'martyrs-crown': [
    [START, 'bleed, enemy bleed'],
    [{ player: { bleed: 1 } }, 'x2'],
    [{}, ''],
  ],
  'leech-jar': [
    [run({ growth: { 'leech-jar': 10 } }, BLEEDING), 'x1.5, grows 1'],
    [dealt(STRAIGHT), 'enemy bleed, grows 1'],
    [{}, ''],
  ],
  'bleeding-heart': [
    [DEAL, 'enemy bleed'],
    [dealt(TRIPS, DEAL), ''],
    [BLEEDING, 'x1.15'],
  ],

  horseshoe: [
    [START, 'lucky'],
    [LOSS, 'lucky'],
    [{}, ''],
  ],
  'marked-deck': [
    [{ ...DEAL, tempo: 1 }, ({ state }) => state.scene.hand.faceUp, 4],
    [{ tempo: 1 }, 'x1.25'],
    [{}, ''],
  ],
  'shaved-deck': [
    [dealt(ACE_HIGH, DEAL), 'Qh>2c'],
    [dealt(ACE_HIGH, run({ marks: { Qh: 'inked' } }, DEAL)), ''],
    [DEAL, ''],
  ],
  ashtray: [
    [hand({ discards: split('2s2h') }), '+3 Mult'],
    [{}, ''],
  ],
  'pity-coin': [
    [hand(LOSING, DEAL), 'lucky, gold +4'],
    [DEAL, ''],
  ],
  'waste-basket': [[hand({ discards: split('2s2h') }, run({ growth: { 'waste-basket': 5 } })), 'x1.2, grows 2']],
  'sticky-fingers': [
    [{ skills: ['reroll'], move: skill('reroll', { card: 0 }) }, ({ state }) => state.scene.hand.hole[0], '4h'],
    [hand({ discards: ['2s'] }), 'x1.5'],
  ],

  'suit-dye': [
    [dealt(ACE_HIGH, DEAL), 'Qh>Qd'],
    [dealt(FLUSH), '+0.5 Mult'],
    [{}, ''],
  ],
  'short-measure': [
    [dealt('AhKh 7c3d 9h4h2c8sJc'), paidAs, 5],
    [dealt(FLUSH), 'x1.25'],
    [{}, paidAs, 1],
  ],
  lodestone: [
    [dealt('AcQc 7c2d Ks9h4d3cJc', DEAL), 'Ks>Kc, 9h>9c'],
    [dealt(FLUSH, DEAL), ''],
    [DEAL, ''],
  ],
  'club-tie': [
    [dealt(FLUSH), 'x2'],
    [{}, ''],
  ],
  'ruby-pin': [
    [dealt(FLUSH, run({ hp: 50 })), '+2 Mult, HP +6'],
    [dealt(TRIPS), ''],
  ],
  'diamond-stud': [
    [dealt(TRIPS), '+1.5 Mult, gold +4'],
    [{}, ''],
  ],
  'sextons-spade': [
    [{}, '+12 Pot'],
    [dealt('Kd2s 7c2d Ks9h4d3cJc'), ''],
  ],
  'policemans-club': [
    [dealt(TRIPS), '+1.5 Mult, enemy stun'],
    [{}, ''],
  ],
  'dye-vat': [
    [dealt(FLUSH, run({ growth: { 'dye-vat': 2 } })), 'x1.3, grows 3'],
    [dealt('AdQd 7c2d Ks9h4d3c8c'), 'grows 1'],
    [{}, ''],
  ],
  'matching-luggage': [[run({ deck: split('2s3s4s5sAsAh') }), '+0.75 Mult']],

  stepladder: [
    [dealt('QsTh 7c2d 9s5h4dAcJc'), paidAs, 4],
    [dealt(STRAIGHT), 'x1.5'],
    [{}, paidAs, 1],
  ],
  'rope-bridge': [
    [dealt(ACE_HIGH), '+2 Mult'],
    [dealt(TWO_PAIR), ''],
    [{}, ''],
  ],
  'missing-rung': [
    [dealt('9s8d 7c2d 7hKs2c3cJc', DEAL), 'Ks>6s'],
    [DEAL, ''],
  ],
  milestone: [
    [dealt(STRAIGHT, run({ growth: { milestone: 2 } })), 'x1.2, grows 3'],
    [dealt(ACE_HIGH), 'grows 1'],
    [{}, ''],
  ],
  'tape-measure': [
    [dealt(TWO_PAIR, DEAL), '9c>Qs'],
    [dealt(ACE_HIGH, DEAL), ''],
    [dealt(STRAIGHT), '+0.5 Mult'],
  ],
  'piano-roll': [
    [dealt(STRAIGHT), '+8 Pot, x2'],
    [dealt('Kd2s 7c2d Ks9h4d3cJc'), ''],
  ],

  'twin-locket': [
    [dealt(ACE_HIGH, DEAL), 'Qh>As'],
    [dealt(ACE_HIGH, DEAL, { number: 4 }), ''],
  ],
  cufflinks: [
    [{}, 'x3'],
    [dealt(TWO_PAIR), '+0.5 Mult'],
  ],
  'third-wheel': [
    [dealt(TWO_PAIR), 'x1.4'],
    [dealt(TRIPS), 'x2.5'],
    [dealt(FLUSH), ''],
  ],
  'wedding-ring': [
    [dealt(TRIPS, run({ growth: { 'wedding-ring': 2 } })), '+0.5 Mult, grows 1'],
    [{}, ''],
  ],
  'carbon-paper': [
    [DEAL, '4d>Ad'],
    [{}, '+6 Pot'],
    [dealt(ACE_HIGH), ''],
  ],
  'open-house': [
    [dealt(TWO_PAIR), paidAs, 6],
    [dealt('Kd2s 7c3d Ks9h9d4cJc'), paidAs, 2],
  ],
  'odd-sock': [
    [{}, 'x2'],
    [dealt(TWO_PAIR), ''],
  ],
  'family-album': [[run({ deck: split('2s2h2d5sAsAh') }), '+0.45 Mult']],

  'sleeved-ace': [
    [dealt(TWO_PAIR, DEAL, { number: 4 }), '9c>As'],
    [dealt(TWO_PAIR, DEAL), ''],
  ],
  'royal-favour': [
    [dealt(TRIPS), '+10 Pot'],
    [dealt('Qd2s AsAh Ks9h4d3c8c'), 'harm -6'],
    [{}, ''],
  ],
  'signet-ring': [
    [dealt(TRIPS), '+2.5 Mult'],
    [{}, ''],
  ],
  spearhead: [
    [{}, 'x4'],
    [dealt(FLUSH), 'x2.8'],
    [dealt(STRAIGHT), ''],
  ],
  'ermine-robe': [
    [dealt(TWO_PAIR), 'x1.35'],
    [dealt(STRAIGHT), ''],
  ],
  guillotine: [
    [dealt(TWO_PAIR), '9c is gone, grows 1'],
    [run({ growth: { guillotine: 2 } }), '+0.3 Mult, grows 1'],
    [dealt(STRAIGHT), ''],
  ],
  'calling-card': [[dealt(TWO_PAIR), '+0.4 Mult, 9c is Qc']],

  underdog: [
    [dealt('8d5h 7c2d Ks9h4d8c8s'), 'x3'],
    [{}, ''],
  ],
  'begging-bowl': [
    [dealt(RAG_PAIR, DEAL), 'shield +3, shield +3'],
    [dealt(RAG_PAIR), '+2 Mult'],
    [{}, ''],
  ],
  'bent-penny': [
    [dealt(RAG_PAIR), 'x2.5'],
    [{}, ''],
  ],
  'paper-crown': [[{}, 'x1.6']],
  soapbox: [
    [dealt(RAG_PAIR), paidAs, 3],
    [{}, paidAs, 1],
  ],
  'alley-cat': [
    [hand(LOSING, DEAL), '4d>2s'],
    [dealt(RAG_PAIR, DEAL), ''],
  ],

  'jewellers-loupe': [[run({ marks: { As: 'inked' } }, GUARD), blow, Math.floor(5 * 5 * 1.88)]],
  inkwell: [
    [run(MARKED), '+2.5 Mult'],
    [{}, ''],
  ],
  'stamp-album': [[run({ marks: { As: 'barbed', '2c': 'barbed' } }), '+0.4 Mult']],
  'branding-iron': [
    [run({ marks: { Ah: 'barbed' } }, KNOCKOUT), 'As is inked'],
    [{}, ''],
  ],
  'glaziers-putty': [
    [run(MARKED, DEAL), 'shield +5, shield +5'],
    [hand(LOSING, run({ marks: { '7c': 'glass' } })), ({ state }) => state.marks, { '7c': 'glass' }],
  ],
  'wax-seal': [
    [run(MARKED), 'x2.5'],
    [run({ marks: { As: 'barbed' } }), 'x1.25'],
    [{}, ''],
  ],
  'dowsing-rod': [
    [dealt(ACE_HIGH, run({ marks: { Ts: 'inked' } }, DEAL)), 'Qh>Ts'],
    [run(MARKED, DEAL), ''],
  ],

  'members-card': [[KNOCKOUT, ({ state }) => sceneOf({ ...state, scene: SHOP }).offers[0].price, 30]],
  'gold-tooth': [
    [run({ gold: 54 }), '+1 Mult'],
    [run({ gold: 900 }), '+4 Mult'],
  ],
  'cooked-books': [
    [{}, 'gold +4'],
    [hand({ number: 7 }, DODGE), ({ state }) => 200 - state.hp, 25],
    [hand({ onCredit: true }, { enemyHp: 0, enemyMaxHp: 1 }), ({ state }) => state.gold, 30 + 100 + 4],
  ],
  'piggy-bank': [
    [run({ gold: 80 }, { enemyHp: 56 }), 'gold +20'],
    [run({ gold: 900 }, KNOCKOUT), 'gold +35'],
    [hand({ onCredit: true }, { enemyHp: 0 }), ''],
  ],
  'receipt-spike': [
    [run({ growth: { 'receipt-spike': 5 } }), '+2.5 Mult'],
    [
      KNOCKOUT,
      ({ state }) => play({ ...state, gold: 50, scene: SHOP }, { type: 'take', offer: 0 }).growth,
      { 'receipt-spike': 1 },
    ],
  ],
  'golden-goose': [
    [run({ gold: 59 }), 'x1.5'],
    [run({ gold: 900 }), 'x3'],
  ],

  'bear-trap': [
    [{}, '+1.5 Mult'],
    [hand({ intent: 'dodge' }), blow, Math.floor(15 * 2.5 * 1.88)],
    [STRUCK, ''],
  ],
  'matador-cape': [
    [{ ...STRUCK, ...DODGE }, blow, Math.floor(15 * 1.88 * 0.5)],
    [DODGE, blow, 0],
  ],
  'smelling-salts': [
    [STRUCK, 'x4'],
    [dealt('AsAh Kd2d Ks9h4d3cJc', {}, { intent: 'strike' }), ''],
    [{}, ''],
  ],
  'ear-trumpet': [
    [hand({ tell: true }), '+1 Mult'],
    [{}, ''],
  ],
  'pencil-stub': [
    [hand({ tell: true }, run({ growth: { 'pencil-stub': 2 } })), '+0.4 Mult, grows 1'],
    [hand({ tell: true }, DODGE), ''],
  ],
  sling: [
    [dealt('AsAh Kd2d Ks9h4d3cJc'), 'x3'],
    [{}, ''],
  ],
  'cigarette-case': [
    [DEAL, ({ state }) => sceneOf(state).known, 'weak'],
    [{}, 'x1.4'],
  ],
  'white-flag': [
    [{ ...STRUCK, ...DODGE }, 'grows 1'],
    [{ ...STRUCK, ...DODGE, tempo: 2 }, ({ state }) => [state.hp, state.scene.tempo], [200, 2]],
    [run({ growth: { 'white-flag': 5 } }), '+1 Mult'],
  ],

  metronome: [
    [START, 'tempo +1'],
    [{ tempo: 2 }, '+0.7 Mult'],
  ],
  'phoenix-feather': [
    [hand(LOSING, run({ hp: 1 })), 'HP +60'],
    [LOSS, ''],
  ],
  'closing-bell': [
    [hand({ number: 5 }), 'x2'],
    [hand({ number: 4 }), ''],
  ],
  trophy: [
    [run({ growth: { trophy: 2 } }, KNOCKOUT), 'x1.3, maxHp +8, HP +8, grows 1'],
    [hand({ number: 5 }, KNOCKOUT), ''],
  ],
  'tracing-paper': [
    [run({ relics: ['tracing-paper', 'odd-sock'] }), ''],
    [run({ relics: ['odd-sock', 'tracing-paper'] }), 'x2'],
  ],
  parrot: [
    [run({ relics: ['odd-sock', 'razor', 'parrot'] }), 'x2'],
    [run({ relics: ['odd-sock', 'parrot', 'tracing-paper'] }), 'x2'],
    [run({ relics: ['parrot', 'tracing-paper'] }), ''],
  ],
  'curio-cabinet': [[run({ relics: ['razor', 'curio-cabinet'] }), '+0.3 Mult']],
  bookends: [
    [run({ relics: ['razor', 'bookends', 'salt-cellar'] }), 'x1.6'],
    [run({ relics: ['razor', 'bookends', 'sling'] }), ''],
  ],
  'pocket-edition': [[run({ deck: newRun().deck.slice(8) }), 'x2']],
  doorstop: [[{}, '+8 Pot']],
  mortarboard: [
    [dealt(TRIPS), 'level 3'],
    [{ wonWith: [1] }, ''],
  ],
};
const SHOP = { kind: 'shop', stock: [{ offer: { kind: 'skill', id: 'forgery' }, price: 50, sold: false }] };

describe('a relic', () => {
  it('has a case here, whichever it is', () => {
    expect(Object.keys(CASES)).toEqual(RELIC_IDS);
  });

  it.each(rowsOf(CASES))('%s does what it says %#', (id, position, ...expected) => {
    const holding = { ...position, run: { relics: [id], ...position.run } };
    const [measure, value] = expected;
    if (expected.length === 1) expect(deedsOf(id, holding)).toBe(measure);
    else expect(measure(step(holding))).toEqual(value);
  });

  it('that grows or counts says what it is worth now', () => {
    const holdings = fight({ run: { gold: 50, growth: { milestone: 3 } } });
    expect(['milestone', 'gold-tooth', 'doorstop'].map((id) => RELICS[id].standing(holdings))).toEqual([
      'x1.3 Mult',
      '+1 Mult',
      '+8 Pot',
    ]);
  });
});
