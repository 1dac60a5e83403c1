import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { FOES } from '../../../../src/tables/poker-rogue/content/foes.ts';
import { FOE_IDS, RELIC_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { newProfile } from '../../../../src/tables/poker-rogue/meta/profile.ts';
import { nameOf } from '../../../../src/tables/poker-rogue/rules/describe.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { percent } from '../../../../src/tables/poker-rogue/view/fight/ladder.ts';
import * as pages from '../../../../src/tables/poker-rogue/view/pages/contents.ts';
import { sceneContentsOf } from '../../../../src/tables/poker-rogue/view/scene/characters.ts';
import { sounds } from '../../../../src/tables/poker-rogue/view/sounds.ts';
import { pokerRogueView as view } from '../../../../src/tables/poker-rogue/view/view.ts';
import { layOut } from '../../../../src/ui/layout.ts';
import { shapeOf } from '../../../../src/ui/shape.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { sitAt } from '../../play/sit-at.ts';
import { measureWithRealFonts, misfitsIn } from '../../ui/fit.ts';
import { act, fight, LOSING, play, skill, split, steps, variedRuns, WINNING } from './position.ts';

const SHAPES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [1280, 720],
].map(([width, height]) => shapeOf({ width, height, safeArea: { top: 0, right: 0, bottom: 0, left: 0 } }, true));
const tableUiOf = (changes) => ({
  shape: SHAPES[0],
  isNewcomer: true,
  notices: [],
  menuButton: {},
  selection: {},
  origin: { seed: 'seed', match: 1, isLinked: false },
  profile: { current: newProfile },
  need: () => pages,
  ...changes,
});
const SKILLS_OF_EACH_SORT = ['reroll', 'power-raise', 'shiner', 'mulligan'].map((id) => ({ id, upgraded: false }));
const widgetsOf = (widget) => [widget, ...(widget.children ?? []).flatMap(widgetsOf)];
const topOf = (viewState, changes) => {
  const { dialog, base } = view.screen(viewState, tableUiOf(changes));
  return dialog ?? base;
};
const frameAt = (state, setup = pokerRogue.defaultSetup) => ({
  phase: state.scene.kind === 'fight' ? 'clash' : state.scene.kind,
  tags: state.scene.kind === 'fight' ? ['choosing'] : [],
  setup,
  view: pokerRogue.rules.view(state, 'player'),
  events: [],
  moves: pokerRogue.rules.legalMoves(state),
});

function misfitsOf(widget, { width, height }) {
  const room = { x: 0, y: 0, width, height };
  return misfitsIn(layOut('screen', widget, room, new Map()), room).map((misfit) => `${width}: ${misfit}`);
}

/** Every move that can be made by pressing at most two controls. */
function movesWithin(viewState, shape, selection = {}) {
  const [moves, selections] = [[], []];
  const ui = { shape, selection, send: (move) => moves.push(move), select: (next) => selections.push(next) };
  for (const { control } of widgetsOf(topOf(viewState, ui))) if (control && !control.disabled) control.onPress();
  const further = Object.keys(selection).length > 0 ? [] : selections.filter(({ page }) => !page);
  return [...moves, ...further.flatMap((next) => movesWithin(viewState, shape, next))];
}

describe('PokerRogue’s fight screen', () => {
  /** All that the player is given, step by step, up to the first that may show a hidden card. */
  async function witnessed(hand, move, until) {
    const state = fight({ hand: { ...hand, intent: 'strike' }, skills: ['reroll', 'time-stop'], focus: 5 });
    const { open, clock, viewStates } = await sitAt(pokerRogue, { state });
    clock.hurry();
    open.send(move);
    while (clock.hurry());
    const end = viewStates.findIndex(({ states }) => states.includes(until));
    return viewStates
      .slice(0, end < 0 ? undefined : end)
      .map((viewState) =>
        JSON.stringify([
          SHAPES.flatMap((shape) =>
            [{}, { armed: 'time-stop' }, { page: 'notebook' }].map((selection) =>
              view.screen(viewState, tableUiOf({ shape, selection })),
            ),
          ),
          view.log(viewState),
          sounds.musicFor(viewState),
          viewState.events.map((event) => sounds.cuesFor(event, viewState)),
        ]),
      );
  }
  const otherHole = { ...WINNING, enemyHole: split('KdKh') };
  const otherRiver = { ...otherHole, board: split('Ks9h4d3cQd') };

  it.each([
    ['the enemy’s cards, until the showdown', otherHole, act('strike'), 'showdown'],
    ['the river, until it turns', otherRiver, act('guard'), 'river'],
    ['the river, when time is stopped', otherRiver, skill('time-stop', { action: 'guard' }), 'never'],
    ['any card, after a DODGE', { ...otherHole, board: split('Ks9h4d8d8c') }, act('dodge'), 'never'],
  ])('gives the same screen, log and cues whatever is %s', async (_secret, hand, move, until) => {
    const seen = await witnessed(WINNING, move, until);
    expect(seen.length).toBeGreaterThan(2);
    expect(await witnessed(hand, move, until)).toEqual(seen);
  });

  it('differs once the secret is shown', async () => {
    expect(await witnessed(otherHole, act('strike'), 'never')).not.toEqual(
      await witnessed(WINNING, act('strike'), 'never'),
    );
  });

  it('offers every legal move and no other, all through seeded runs', () => {
    const named = (moves) => [...new Set(moves.map((move) => JSON.stringify(move)))].sort();
    for (let seed = 0; seed < 6; seed++) {
      for (const { before } of steps(seed, { hp: 300, maxHp: 300, skills: SKILLS_OF_EACH_SORT })) {
        if (before.scene.kind !== 'fight' || before.edit) continue;
        const viewState = frameAt(before);
        expect(named(movesWithin(viewState, SHAPES[seed % SHAPES.length]))).toEqual(named(viewState.moves));
      }
    }
  });

  it('names both hands and lights the winner’s five cards', () => {
    const top = topOf(frameAt(play(fight({ hand: LOSING }), act('strike'))));
    const lit = widgetsOf(top).flatMap(({ art }) => art?.id.match(/^card (..) lit/)?.[1] ?? []);
    expect(lit.sort()).toEqual(['9h', 'Ah', 'As', 'Jc', 'Ks']);
    expect(wordsOf(top)).toMatch(/Pair of Aces Wins.*King High Loses/);
  });

  const mirrorOf = (widget) =>
    widgetsOf(widget)
      .flatMap(({ control, semantics, text }) => control?.label ?? semantics?.label ?? text ?? [])
      .join(' | ');
  const settled = (state, move) => {
    const step = pokerRogue.rules.apply(state, move, seededChance('result'));
    return { ...frameAt(step.state), events: step.events, tags: ['settled'] };
  };

  it('says why one of two like hands wins', () => {
    const hand = { hole: split('KhQd'), enemyHole: split('Kd7c') };
    expect(wordsOf(topOf(frameAt(play(fight({ hand }), act('strike')))))).toContain('Pair of Kings Wins on the kicker');
  });

  it('says when a hand is paid as another rank', () => {
    const hand = { hole: split('As7d'), board: split('Ah7h4d3cJc'), enemyHole: split('Kd2c') };
    const resultWith = (relics) =>
      wordsOf(topOf(settled(fight({ hand, run: { relics } }), act('guard')), { isNewcomer: false }));
    expect(resultWith(['soapbox'])).toContain('Paid as Straight');
    expect(resultWith([])).not.toContain('Paid as');
  });

  it('opens the whole of a count that is too long for the result', () => {
    const run = { relics: ['inkwell', 'spearhead', 'ermine-robe'], marks: { As: 'inked' } };
    const viewState = settled(fight({ hand: WINNING, run }), act('strike'));
    let selection = {};
    const top = topOf(viewState, { select: (next) => (selection = next) });
    expect(wordsOf(top)).not.toContain('Inkwell +');
    widgetsOf(top)
      .find(({ control }) => control?.label.endsWith('Show the whole count'))
      .control.onPress();
    expect(wordsOf(topOf(viewState, { selection }))).toMatch(/Pot \d.*Inked \+.*Inkwell \+.*Edge x.*Ermine Robe x/);
  });

  it('promises a boss’s second phase and the gold for overkill, and then shows that gold', () => {
    const state = fight({
      enemy: 'oracle',
      rank: 'boss',
      enemyHp: 21,
      enemyMaxHp: 40,
      hand: { enemyHole: split('Kd2d') },
    });
    const gold = play(state, act('strike')).gold - state.gold;
    expect(gold).toBeGreaterThan(0);
    expect(mirrorOf(topOf(frameAt(state)))).toMatch(new RegExp(`STRIKE. Win: phase 2[^|]*Win: ${gold}\\+ gold`));
    expect(wordsOf(topOf(settled(state, act('strike'))))).toContain(`You win. +${gold} gold`);
  });

  it('ends a fight won on credit as a win, though its last hand was a DODGE', () => {
    const state = fight({ enemyHp: 0, shield: 8, hand: { number: 3, onCredit: true, intent: 'strike' } });
    const words = wordsOf(topOf(settled(state, act('dodge'))));
    expect(words).toContain('You win the fight.');
    expect(words).not.toContain('to you');
  });

  it('names the tell, the bluffs and the notebook, and then what was true', () => {
    const seen = { strong: 3, weak: 1 };
    const notebook = { 'goblin-maniac': { strike: seen, guard: seen, tell: seen } };
    const state = fight({ hand: { intent: 'strike', tell: true }, run: { notebook } });
    const { tell, bluff } = FOES['goblin-maniac'];
    for (const shape of SHAPES) {
      const said = mirrorOf(topOf(frameAt(state), { shape }));
      expect(said).toContain(`Tell: ${tell.text}. Usually strong`);
      expect(said).toContain(`Will STRIKE. Bluffs ${bluff}% of its STRIKEs. Its STRIKEs: 3 strong, 1 weak`);
    }
    expect(wordsOf(topOf(settled(state, act('guard'))))).toContain('A bluff! The tell lied');
  });

  it('shows the chance, the multiplier and the damage of every rank that can come', () => {
    const viewState = frameAt(fight({ hand: { hole: split('Kh8h'), board: split('Ks9h7h3cJc') } }));
    const { payouts } = viewState.view.scene.actions.strike.preview;
    expect(payouts.length).toBeGreaterThan(6);
    for (const shape of SHAPES) {
      const ladder = wordsOf(widgetsOf(topOf(viewState, { shape })).find(({ key }) => key === 'ladder'));
      for (const { rank, chance, deals } of payouts)
        expect(ladder).toContain(`x${viewState.view.ladder[rank]} ${percent(chance)} ${deals.min}`);
    }
    expect([0.0004, 0.004, 0.351, 0.999, 1].map(percent)).toEqual(['0.1%', '0.4%', '35%', '99%', '100%']);
  });

  it('names marks, seized relics and a boss’s present rule', () => {
    const run = { marks: { As: 'glass', Ks: 'inked' }, relics: RELIC_IDS.slice(0, 6) };
    const state = fight({ enemy: 'auditor', rank: 'boss', phase: 2, run });
    const said = mirrorOf(topOf(frameAt(state)));
    expect(said).toContain('Ace of Spades, Glass');
    expect(said).not.toContain('Inked');
    expect(said).toContain(`${nameOf(RELIC_IDS[0])}, seized`);
    expect(said).not.toContain(`${nameOf(RELIC_IDS[5])}, seized`);
    expect(said).toContain(`Phase 2: ${FOES.auditor.second.text}`);
  });

  it('brings a newcomer one term at a time, and shows anyone else all of them', () => {
    const TERMS = [
      /Pot \d/,
      /Focus \d/,
      /Bluffs|Never bluffs/,
      /Tell:/,
      /Ladder/,
      /Edge \d/,
      /Shield \d/,
      /Tempo \d/,
      /vs weak/,
    ];
    const termsIn = (viewState, isNewcomer) => {
      const said = mirrorOf(topOf(viewState, { isNewcomer, shape: SHAPES.at(-1) }));
      return TERMS.filter((term) => term.test(said));
    };
    const everMet = new Set();
    for (const seed of [1, 2, 3, 5, 6]) {
      const hands = [...steps(seed, { hp: 900, maxHp: 900, levels: Array(9).fill(2) })]
        .filter(({ events, after }) => events.some(({ type }) => type === 'dealt') && after.path.length < 10)
        .map(({ next }) => ({ ...frameAt(next.state), events: next.events }));
      expect(termsIn(hands[0], true)).toEqual([]);
      expect(termsIn(hands[0], false).length).toBeGreaterThan(5);
      const met = new Set();
      for (const hand of hands) {
        const fresh = termsIn(hand, true).filter((term) => !met.has(term));
        expect(fresh.length).toBeLessThanOrEqual(1);
        for (const term of fresh) for (const set of [met, everMet]) set.add(term);
      }
    }
    expect(everMet.size).toBe(TERMS.length);
  });

  it('gives the figure of what a hand cost, by its causes', () => {
    const last = fight({ hand: { number: 7 } });
    const { rake } = frameAt(last).view.scene;
    expect(wordsOf(topOf(frameAt(last)))).toContain(`the Rake takes up to ${rake} HP`);
    expect(wordsOf(topOf(settled(last, act('dodge'))))).toContain(`The Rake ${rake} ${rake} to you`);
  });

  it('says why a blow to a boss fell short of its count', () => {
    const boss = fight({ enemy: 'tax-collector', rank: 'boss', hand: WINNING, run: { levels: Array(9).fill(50) } });
    expect(wordsOf(topOf(settled(boss, act('strike'))))).toContain('A boss stops at half HP');
  });

  it('clips nothing of any entrance, rule, preview or result', () => {
    measureWithRealFonts();
    const rich = { relics: RELIC_IDS };
    const rare = [
      ...FOE_IDS.map((enemy) => ({
        ...frameAt(fight({ enemy, rank: 'boss', hand: { number: 1 } })),
        tags: ['dealing'],
      })),
      ...FOE_IDS.map((enemy) => {
        const [rank, trick] = [FOES[enemy].second ? 'boss' : 'elite', !!FOES[enemy].trick];
        return frameAt(fight({ enemy, rank, hand: { number: 7, intent: 'strike', tell: true, trick } }));
      }),
      frameAt(fight({ run: rich })),
      ...[WINNING, LOSING].map((hand) => settled(fight({ hand, shield: 8, run: rich }), act('strike'))),
    ];
    const clashes = variedRuns(10)
      .flat()
      .filter(({ before: { scene } }) => scene.kind === 'fight' && !scene.hand.outcome && scene.hand.number % 2);
    const faults = [
      ...SHAPES.flatMap((shape) => rare.flatMap((viewState) => misfitsOf(topOf(viewState, { shape }), shape))),
      ...clashes.flatMap(({ before, move }, index) => {
        const shape = SHAPES[index % SHAPES.length];
        const armed = topOf(frameAt(before), { shape, selection: { armed: move.skill } });
        return [armed, topOf(settled(before, move), { shape })].flatMap((top) => misfitsOf(top, shape));
      }),
    ];
    expect([...new Set(faults)]).toEqual([]);
  });
});

describe('a lone fight', () => {
  /** The words on screen at each step of one STRIKE, in the fight's third hand. */
  async function struck(isLone, changes) {
    const { open, clock, viewStates } = await sitAt(pokerRogue, { state: { ...fight(changes), isLone } });
    clock.hurry();
    open.send(act('strike'));
    while (clock.hurry());
    return viewStates.map((viewState) => wordsOf(topOf(viewState, { isNewcomer: false }))).join(' ');
  }

  it('promises no gold for an overkill, as a run does', async () => {
    const [gold, overkill] = [/\d\+? gold/, { hand: { ...WINNING, number: 3 }, enemyHp: 1 }];
    expect(await struck(false, overkill)).toMatch(gold);
    expect(await struck(true, overkill)).not.toMatch(gold);
  });

  it('ends with its enemy in the chair, and without the house’s gold', () => {
    const floors = [{ act: 1, nodes: [{ kind: 'boss', enemy: 'pit-boss', next: [] }] }];
    const won = { floors, scene: { kind: 'over', end: 'won', by: null } };
    expect(sceneContentsOf({ ...won, isLone: true })).toEqual({ character: 'pit-boss' });
    expect(sceneContentsOf(won)).toEqual({ character: 'croupier', decor: 'won' });
  });
});
