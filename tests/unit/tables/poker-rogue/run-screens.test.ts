import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { EVENTS } from '../../../../src/tables/poker-rogue/content/events.ts';
import { FOES } from '../../../../src/tables/poker-rogue/content/foes.ts';
import { MARK_IDS, RELIC_IDS, SKILL_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { RUN } from '../../../../src/tables/poker-rogue/content/numbers.ts';
import { RELICS } from '../../../../src/tables/poker-rogue/content/relics.ts';
import { LOADOUTS } from '../../../../src/tables/poker-rogue/content/starts.ts';
import { newProfile, SHARED_SETUP } from '../../../../src/tables/poker-rogue/meta/profile.ts';
import { cardName, HAND_RANKING } from '../../../../src/tables/poker-rogue/poker/hands.ts';
import { nameOf } from '../../../../src/tables/poker-rogue/rules/describe.ts';
import { stockShop } from '../../../../src/tables/poker-rogue/rules/offers.ts';
import { BLANK_NOTES } from '../../../../src/tables/poker-rogue/rules/reads.ts';
import { offerFace } from '../../../../src/tables/poker-rogue/view/entries.ts';
import { createStaging } from '../../../../src/tables/poker-rogue/view/later.ts';
import { loadPages } from '../../../../src/tables/poker-rogue/view/pages.ts';
import { pathOf } from '../../../../src/tables/poker-rogue/view/pictures.ts';
import { pokerRogueView as view } from '../../../../src/tables/poker-rogue/view/view.ts';
import { layOut } from '../../../../src/ui/layout.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { measureWithRealFonts, misfitsIn } from '../../ui/fit.ts';
import { after, EDITS, frameAt, rewardOf } from '../../ui/fit-rogue.ts';
import { screenOf, widgetsOf } from '../../ui/fit-screens.ts';
import { shapeFor } from '../../ui/fit-shapes.ts';
import { act, CONTINUE, fight, newRun, play, split, steps } from './position.ts';

const SHAPES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [1280, 720],
].map(([width, height]) => shapeFor({ width, height }));
const FOUR_SKILLS = SKILL_IDS.slice(0, RUN.skillSlots).map((id) => ({ id, upgraded: false }));
const OFFERS = [
  ...RELIC_IDS.map((id) => ({ kind: 'relic', id })),
  ...SKILL_IDS.flatMap((id) => ['skill', 'upgrade'].map((kind) => ({ kind, id }))),
  ...EDITS.map((edit) => ({ kind: 'edit', edit })),
  ...MARK_IDS.map((mark) => ({ kind: 'cards', mark, cards: split('QdQhQs') })),
  ...HAND_RANKING.map((_hand, rank) => ({ kind: 'level', rank })),
  ...['heal', 'gold'].map((kind) => ({ kind, amount: 40 })),
];

const pages = await loadPages();
measureWithRealFonts();

function topOf(viewState, { shape = SHAPES[0], ...changes } = {}) {
  const { dialog, base } = screenOf('', view, viewState, { need: () => pages, ...changes }).build(shape);
  return dialog ?? base;
}

const controlsOf = (widget) => widgetsOf(widget).flatMap(({ control }) => control ?? []);
const labelsOf = (widget) => widgetsOf(widget).flatMap(({ semantics }) => semantics?.label ?? []);

function misfitsOf(widget, { width, height, touch }) {
  const room = { x: 0, y: 0, width, height };
  return misfitsIn(layOut('screen', widget, room, new Map()), room, touch).map((misfit) => `${width}: ${misfit}`);
}

/** A player at a position, who presses controls by the start of their names. */
function sitAt(state, selection = {}, profile = undefined) {
  const seat = { state, selection };
  const select = (next) => Object.assign(seat, { selection: next });
  const send = (move, kept = {}) => Object.assign(seat, { state: play(seat.state, move), selection: kept });
  seat.top = () => topOf(frameAt(seat.state), { selection: seat.selection, select, send, profile });
  seat.control = (name) => controlsOf(seat.top()).find(({ label }) => label.startsWith(name));
  seat.press = (...names) => {
    for (const name of names) {
      expect(seat.control(name), name).not.toHaveProperty('disabled', expect.any(String));
      seat.control(name).onPress();
    }
    return seat;
  };
  return seat;
}

/** Every move that pressing controls can lead to, picking no more than one card and looking at no page or other act. */
function movesWithin(viewState, shape) {
  const [moves, selections] = [[], new Map([['{}', {}]])];
  const select = (next) =>
    !next.page && !next.act && !next.cards?.includes(' ') && selections.set(JSON.stringify(next), next);
  for (const selection of selections.values()) {
    const top = topOf(viewState, { shape, selection, select, send: (move) => moves.push(move) });
    const usable = controlsOf(top).filter(({ disabled }) => !disabled);
    expect(usable.some(({ move }) => move)).toBe(true);
    for (const { onPress } of usable) onPress?.();
  }
  return moves;
}

describe('PokerRogue’s stops', () => {
  it('offer every legal move and no other, all through seeded runs', () => {
    const named = (moves) => [...new Set(moves.map((move) => JSON.stringify(move)))].sort();
    const states = [0, 1, 2]
      .flatMap((seed) => [...steps(seed, { hp: 900, maxHp: 900, gold: 300 })].map(({ before }) => before))
      .filter(({ scene }) => scene.kind !== 'fight');
    const viewStates = [...states, newRun({ scene: { kind: 'victory' } })].map((state) => frameAt(state));
    expect(new Set(viewStates.map((each) => each.view.scene.kind))).toEqual(
      new Set(['map', 'reward', 'shop', 'event', 'edit', 'victory']),
    );
    for (const [index, viewState] of viewStates.entries()) {
      const legal = viewState.moves.filter(({ type }) => type !== 'shift');
      expect(named(movesWithin(viewState, SHAPES[index % SHAPES.length]))).toEqual(named(legal));
    }
  });

  it('let a ware be read without buying it, and say why one cannot be bought', () => {
    const shop = newRun({ gold: 0, scene: stockShop(newRun(), seededChance('shop')) });
    const [{ offer, price }] = shop.scene.stock;
    const seat = sitAt(shop).press(offerFace(offer).name);
    expect(seat.state).toBe(shop);
    expect(wordsOf(seat.top())).toContain(offerFace(offer).text);
    expect(seat.control('Buy').disabled).toBe(`Costs ${price} gold, and you have 0.`);

    const buyer = sitAt({ ...shop, gold: price }).press(offerFace(offer).name, `Buy for ${price}`);
    expect(buyer.state).toMatchObject({ gold: 0, relics: [offer.id] });
    expect(buyer.control(offerFace(offer).name).disabled).toBe('Sold.');
  });

  it('ask which skill a fifth replaces', () => {
    const id = SKILL_IDS.at(-1);
    const seat = sitAt(rewardOf([{ kind: 'skill', id }], { skills: FOUR_SKILLS }));
    seat.press(nameOf(id), 'Take', nameOf(SKILL_IDS[1]), 'Give It Up');
    expect(seat.state.skills.map((skill) => skill.id)).toEqual([SKILL_IDS[0], SKILL_IDS[2], SKILL_IDS[3], id]);
  });

  it('clip nothing of any offer in hand, and keep the table still as it is picked up', () => {
    const faults = OFFERS.flatMap((offer) =>
      SHAPES.flatMap((shape) => {
        const viewState = frameAt(rewardOf([offer, offer, offer], { relics: ['razor', 'parrot'] }));
        const top = topOf(viewState, { shape, selection: { ware: '0' } });
        const panel = widgetsOf(top).find(({ key }) => key === 'in hand');
        const heightOf = (placed) =>
          placed.widget === panel ? placed.rect.height : Math.max(0, ...placed.children.map(heightOf));
        const grown = heightOf(layOut('screen', top, { x: 0, y: 0, ...shape }, new Map())) - panel.minHeight;
        return [
          ...misfitsOf(top, shape),
          ...(grown > 0.5 ? [`${shape.width}: ${offerFace(offer).name} needs ${grown} more`] : []),
        ];
      }),
    );
    expect([...new Set(faults)]).toEqual([]);
  });

  it('explain the terms of the ware in hand', () => {
    const inHand = (id) =>
      wordsOf(topOf(frameAt(rewardOf([{ kind: 'relic', id }])), { shape: SHAPES[2], selection: { ware: '0' } }));
    expect(inHand('inkwell')).toContain('one of your best five');
    expect(inHand('inkwell')).not.toContain('Bleed:');
    expect(inHand('razor')).toContain('Bleed:');
  });

  it('name a shop’s wares on their tags, where there is room', () => {
    const shop = newRun({ scene: stockShop(newRun(), seededChance('shop')) });
    const [{ offer }] = shop.scene.stock;
    for (const shape of SHAPES.slice(2)) expect(wordsOf(topOf(frameAt(shop), { shape }))).toContain(nameOf(offer.id));
  });

  it('have an icon for every offer, event and loadout once the rest have arrived', () => {
    const entries = [...OFFERS.map(offerFace), ...Object.values(EVENTS), ...Object.values(LOADOUTS)];
    const missing = () => entries.filter((entry) => pathOf(entry) === pathOf({ icon: '' })).map(({ name }) => name);
    expect(missing()).toContain(RELICS.parrot.name);
    createStaging({ redraw() {} });
    expect(missing()).toEqual([]);
  });

  it('tell of the rest after a boss', () => {
    const beaten = play(fight({ rank: 'boss', enemyHp: 1, run: { hp: 60, maxHp: 200 } }), act('strike'));
    expect(wordsOf(topOf(after(beaten, CONTINUE)))).toContain('You rest: +20 HP.');
  });

  it('say what an upgrade changes', () => {
    for (const id of SKILL_IDS) {
      const [before, upgraded] = ['skill', 'upgrade'].map((kind) => offerFace({ kind, id }).text);
      expect(upgraded).not.toContain('undefined');
      expect(upgraded, before).toMatch(/\(was \d|Was: \S/);
    }
    expect(offerFace({ kind: 'upgrade', id: 'power-raise' }).text).toMatch(/x[\d.]+ \(was [\d.]+\)/);
  });

  it('say all through a daily run that it is one, and of which day, and clip nothing to say so', () => {
    const origin = { seed: 'daily-2027-05-28', match: 1 };
    const dailyLabelsOf = (widget) => labelsOf(widget).filter((label) => label.startsWith('Daily'));
    const sharedFrame = (state) => ({ ...frameAt(state), setup: SHARED_SETUP });
    const run = [...steps(1, { hp: 900, maxHp: 900, gold: 900 })].map(({ before }) => sharedFrame(before));
    const frames = [
      ...new Map(
        run.toReversed().map((frame) => [`${frame.view.scene.kind} ${!frame.view.scene.committed}`, frame]),
      ).values(),
    ];
    expect(frames.length).toBeGreaterThan(5);
    for (const frame of frames) {
      for (const shape of SHAPES) {
        const top = topOf(frame, { shape, origin, isNewcomer: false });
        expect(dailyLabelsOf(top), `${frame.phase} at ${shape.name}`).toEqual(['Daily Run of 28 May 2027']);
        expect(misfitsOf(top, shape)).toEqual([]);
      }
    }
    for (const other of [{ seed: 'daily-2027-02-30' }, { seed: 'my-2027-05-28' }, { seed: 'daily' }, { match: 2 }])
      expect(dailyLabelsOf(topOf(run[0], { origin: { ...origin, ...other } }))).toEqual([]);
  });

  it('call a seed the same for everyone only when it is', () => {
    const over = frameAt(newRun({ path: [0], scene: { kind: 'over', end: 'fell', by: 'witch' } }));
    expect(wordsOf(topOf({ ...over, setup: SHARED_SETUP }))).toContain('The same run for anyone');
    expect(wordsOf(topOf(over))).toContain('plays differently');
  });
});

describe('editing the deck', () => {
  const { deck } = LOADOUTS.brawler;
  const shownIn = (seat) => widgetsOf(seat.top()).flatMap(({ art }) => art?.id.match(/^card (..) lit/)?.[1] ?? []);

  it('changes nothing until the picks are confirmed, and then gives the cards that were shown', () => {
    const start = newRun({ deck, edit: { kind: 'promote', count: 3 } });
    // Alone, each of these would become the same card.
    const seat = sitAt(start).press(
      'Four of Diamonds',
      'Two of Diamonds',
      'Four of Diamonds',
      'Six of Diamonds',
      'Four of Diamonds',
    );
    const shown = new Set(shownIn(seat));
    expect(seat.state).toBe(start);
    expect(shown.size).toBe(3);
    expect(seat.control('King of Spades').disabled).toMatch(/picked 3/);

    seat.press('Promote 3 of 3');
    expect(seat.state.edit).toBeNull();
    expect(seat.state.deck).toEqual(expect.arrayContaining([...shown]));
    expect(seat.state.deck).toHaveLength(deck.length);
  });

  it('refuses a pick that the picks before it rule out', () => {
    const least = deck.slice(0, RUN.leastDeck + 1);
    const seat = sitAt(newRun({ deck: least, edit: { kind: 'remove', count: 4 } })).press(cardName(least[0]));
    expect(seat.control(cardName(least[1])).disabled).toMatch(/at least/);
    expect(seat.press('Clear').control(cardName(least[1])).disabled).toBeUndefined();
  });
});

describe('PokerRogue’s pages', () => {
  const relics = ['razor', 'trophy', 'anvil', 'tracing-paper'];

  it('move any relic to any place in two presses, and stay open', () => {
    for (const [from, id] of relics.entries()) {
      for (const to of relics.keys()) {
        const seat = sitAt(newRun({ relics }), { page: 'build' }).press(`${from + 1}. `, `${to + 1}. `);
        expect(seat.state.relics).toEqual(relics.toSpliced(from, 1).toSpliced(to, 0, id));
        expect(seat.selection).toEqual({ page: 'build' });
      }
    }
    expect(sitAt(fight({ run: { relics } }), { page: 'build' }).control('1. ')).toBeUndefined();
  });

  it('say what a relic is worth now, and what a repeater repeats', () => {
    const run = newRun({ relics, growth: { trophy: 4 } });
    const seat = sitAt(run, { page: 'build' });
    expect(seat.control('2. ').label).toContain(`Now ${RELICS.trophy.standing(run)}.`);
    expect(seat.control('4. ').label).toContain('Repeats Anvil');
    expect(seat.press('4. ', '3. ').control('3. ').label).toContain('Repeats Trophy.');
    expect(seat.press('3. ', '1. ').control('1. ').label).toContain('nothing to repeat');
  });

  it('list the deck by suit and by rank, and explain its marks', () => {
    const top = sitAt(newRun({ deck: split('2sAsAh'), marks: { As: 'glass' } }), { page: 'deck' }).top();
    expect(labelsOf(top)).toEqual(
      expect.arrayContaining([
        'Ace of Spades, Glass; Two of Spades',
        'Ace of Hearts',
        expect.stringMatching(/^By rank: 2 of A, 0 of K/),
      ]),
    );
    expect(wordsOf(top)).toMatch(/Glass 1 card When it plays/);
  });

  it('give each rank’s pay, and in a fight its exact chance', () => {
    const state = fight({
      hand: { hole: split('AhKh'), board: split('Qh9h4d3cJc') },
      run: { levels: [0, 0, 0, 0, 0, 2, 0, 0, 0] },
    });
    const { ladder } = frameAt(state).view;
    // 378 of the 1,081 turns and rivers bring a fifth heart, and one of those is a straight flush.
    expect(wordsOf(sitAt(state, { page: 'ladder' }).top())).toMatch(
      new RegExp(`Flush Level 3 34\\.9% \\S+ damage x${ladder[5]} `),
    );
  });

  it('add this run’s notes to those of past runs, once, with the present enemy first', () => {
    const notes = (strong, weak) => ({ ...BLANK_NOTES, tell: { strong, weak } });
    const profile = { ...newProfile(), notebook: { witch: notes(1, 2), 'goblin-maniac': notes(5, 0) } };
    const run = { notebook: { witch: notes(0, 3) } };
    const tellsIn = (state) =>
      labelsOf(sitAt(state, { page: 'notebook' }, profile).top()).filter((label) => label.startsWith('Tell'));
    const [witch, goblin] = ['witch', 'goblin-maniac'].map((id) => `Tell: ${FOES[id].tell.text}`);
    expect(tellsIn(fight({ enemy: 'witch', run }))).toEqual([
      `${witch}: 1 strong, 5 weak`,
      `${goblin}: 5 strong, 0 weak`,
    ]);
    const over = newRun({ ...run, scene: { kind: 'over', end: 'fell', by: 'witch' } });
    expect(tellsIn(over)).toContain(`${witch}: 1 strong, 2 weak`);
  });
});
