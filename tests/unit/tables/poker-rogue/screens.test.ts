import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { EVENT_IDS, FOE_IDS, RELIC_IDS, SKILL_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { newProfile, SHARED_SETUP } from '../../../../src/tables/poker-rogue/meta/profile.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { offerFace } from '../../../../src/tables/poker-rogue/view/entries.ts';
import { previewWordsOf } from '../../../../src/tables/poker-rogue/view/fight/preview-words.ts';
import { sceneContentsOf } from '../../../../src/tables/poker-rogue/view/scene/characters.ts';
import { sounds } from '../../../../src/tables/poker-rogue/view/sounds.ts';
import { pokerRogueView as view } from '../../../../src/tables/poker-rogue/view/view.ts';
import { layOut } from '../../../../src/ui/layout.ts';
import { shapeOf } from '../../../../src/ui/shape.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { sitAt } from '../../play/sit-at.ts';
import { measureWithRealFonts, misfitsIn } from '../../ui/fit.ts';
import {
  act,
  CONTINUE,
  fight,
  LOSING,
  newRun,
  play,
  sceneOf,
  skill,
  split,
  steps,
  variedRuns,
  WINNING,
} from './position.ts';

const SHAPES = [
  [320, 568],
  [640, 360],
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
  ...changes,
});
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

describe('PokerRogue’s screens', () => {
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
            [{}, { armed: 'time-stop' }, { page: 'enemy' }].map((selection) =>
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
  ])('give the same screen, log and cues whatever is %s', async (_secret, hand, move, until) => {
    const seen = await witnessed(WINNING, move, until);
    expect(seen.length).toBeGreaterThan(2);
    expect(await witnessed(hand, move, until)).toEqual(seen);
  });

  it('differ once the secret is shown', async () => {
    expect(await witnessed(otherHole, act('strike'), 'never')).not.toEqual(
      await witnessed(WINNING, act('strike'), 'never'),
    );
  });

  it('offer every legal move and no other, all through seeded runs', () => {
    const named = (moves) => [...new Set(moves.map((move) => JSON.stringify(move)))].sort();
    for (let seed = 0; seed < 6; seed++) {
      for (const { before } of steps(seed, { hp: 900, maxHp: 900 })) {
        const viewState = frameAt(before);
        expect(named(movesWithin(viewState, SHAPES[seed % SHAPES.length]))).toEqual(named(viewState.moves));
      }
    }
  });

  it('name both hands and light the winner’s five cards', () => {
    const top = topOf(frameAt(play(fight({ hand: LOSING }), act('strike'))));
    const lit = widgetsOf(top).flatMap(({ art }) => art?.id.match(/^card (..) lit/)?.[1] ?? []);
    expect(lit.sort()).toEqual(['9h', 'Ah', 'As', 'Jc', 'Ks']);
    expect(wordsOf(top)).toMatch(/Pair of Aces Wins.*King High Loses/);
  });

  it.each([
    ['strike', 'guard', ['Pot 15', 'Win: deal 28', 'Lose 15–30']],
    ['guard', 'strike', ['Pot 15, Shield 4', 'Win: deal 28', 'Lose 11–26']],
    ['guard', 'dodge', ['Shield 8', 'Pressure', 'Lose 0']],
    ['strike', 'dodge', ['No showdown', 'Deal 5', 'Lose 0']],
    ['dodge', 'strike', ['No showdown', 'Deal 0', 'Lose 2']],
  ])('word the preview of a %s against a %s', (action, intent, words) => {
    const { lines } = previewWordsOf(sceneOf(fight({ hand: { intent } })).actions[action].preview, false);
    expect(lines.map((line) => line.words)).toEqual(words);
  });

  it('clip no text of any entrance, event, upgrade or long tally', () => {
    measureWithRealFonts();
    const rich = { path: [0], hp: 90, gold: 200, relics: RELIC_IDS };
    const after = (state, move) => {
      const step = pokerRogue.rules.apply(state, move, seededChance('fit'));
      return { ...frameAt(step.state), events: step.events };
    };
    const viewStates = [
      ...FOE_IDS.map((enemy) => ({
        ...frameAt(fight({ enemy, rank: 'boss', hand: { number: 1 } })),
        phase: 'deal',
        tags: ['dealing'],
      })),
      ...EVENT_IDS.map((id) =>
        newRun({ ...rich, relics: ['razor'], scene: { kind: 'event', id, chosen: null } }),
      ).flatMap((state) => [frameAt(state), ...frameAt(state).moves.map((move) => after(state, move))]),
      ...SKILL_IDS.map((id) =>
        frameAt(
          newRun({
            scene: { kind: 'reward', gold: 20, relic: 'razor', offers: Array(3).fill({ kind: 'upgrade', id }) },
          }),
        ),
      ),
      ...[WINNING, LOSING].map((hand) => after(fight({ hand, shield: 8, run: rich }), act('strike'))),
    ];
    const faults = SHAPES.flatMap((shape) =>
      viewStates.flatMap((viewState) => misfitsOf(topOf(viewState, { shape }), shape)),
    );
    expect([...new Set(faults)]).toEqual([]);
  });

  it('say why one of two like hands wins', () => {
    const hand = { hole: split('KhQd'), enemyHole: split('Kd7c') };
    expect(wordsOf(topOf(frameAt(play(fight({ hand }), act('strike')))))).toContain('Pair of Kings Wins on the kicker');
  });

  it('tell of the rest after a boss', () => {
    const beaten = play(fight({ rank: 'boss', enemyHp: 1, run: { hp: 60 } }), act('strike'));
    const { state, events } = pokerRogue.rules.apply(beaten, CONTINUE, seededChance('rest'));
    expect(wordsOf(topOf({ ...frameAt(state), events }))).toContain('You rest: +140 HP.');
  });

  it('say what an upgrade changes', () => {
    const textOf = (id) => offerFace({ kind: 'upgrade', id }).text;
    expect(textOf('clean-fold')).toContain('gain 2 more, and become Lucky. 0 (was 1) Focus, cooldown 1 (was 2).');
    expect(textOf('power-raise')).toContain('x1.75 (was 1.5). Shield');
    for (const id of SKILL_IDS) expect(textOf(id)).not.toContain('undefined');
  });

  it('have a still life for every stop', () => {
    const scenes = [
      ...EVENT_IDS.map((id) => ({ kind: 'event', id })),
      ...['map', 'fight', 'reward', 'shop', 'over'].map((kind) => ({ kind })),
    ];
    expect(scenes.map((scene) => `${sceneContentsOf(scene).decor}.glb`).sort()).toEqual(
      readdirSync('assets/props/stops').sort(),
    );
  });

  it('say all through a daily run that it is one, and of which day, and clip nothing to say so', () => {
    measureWithRealFonts();
    const origin = { seed: 'daily-2027-05-28', match: 1 };
    const labelsOf = (widget) =>
      widgetsOf(widget).flatMap(({ semantics }) => semantics?.label?.match(/^Daily.*/) ?? []);
    const run = [...steps(1, { hp: 900, maxHp: 900, gold: 900 })].map(({ before }) => before);
    const states = [
      ...new Map(run.map((state) => [`${state.scene.kind} ${!state.scene.hand?.outcome}`, state])).values(),
    ];
    expect(new Set(states.map(({ scene }) => scene.kind))).toEqual(
      new Set(['map', 'fight', 'reward', 'shop', 'event']),
    );
    for (const state of states) {
      for (const shape of SHAPES) {
        const top = topOf(frameAt(state, SHARED_SETUP), { shape, origin });
        expect(labelsOf(top)).toEqual(['Daily Run of 28 May 2027']);
        expect(misfitsOf(top, shape)).toEqual([]);
      }
    }
    for (const other of [{ seed: 'daily-2027-02-30' }, { seed: 'my-2027-05-28' }, { seed: 'daily' }, { match: 2 }])
      expect(labelsOf(topOf(frameAt(run[0], SHARED_SETUP), { origin: { ...origin, ...other } }))).toEqual([]);
  });

  it('give the figure of what a hand cost, Collection and Bleed included, and clip no preview or result', () => {
    measureWithRealFonts();
    const settled = (state, move) => {
      const step = pokerRogue.rules.apply(state, move, seededChance('result'));
      return { ...frameAt(step.state), events: step.events, tags: ['settled'] };
    };
    const last = fight({ enemyHp: 50, hand: { number: 7 } });
    expect(wordsOf(topOf(settled(last, act('dodge'))))).toContain('Collection 100 100 to you');
    const broken = play(fight({ enemyHp: 1, hand: { ...WINNING, number: 2 } }), act('strike'), CONTINUE);
    const lostBonus = { ...broken, scene: { ...broken.scene, hand: { ...broken.scene.hand, ...LOSING } } };
    expect(wordsOf(topOf(settled(lostBonus, act('strike'))))).toContain(
      'Knock-out. Its cards won, so this hand pays no gold.',
    );
    const thorny = fight({
      player: { bleed: 2 },
      shield: 4,
      hand: { intent: 'strike' },
      run: { relics: ['thorned-rose'] },
    });
    expect(wordsOf(topOf(settled(thorny, act('dodge'))))).toContain('Thorned Rose 3 3 to enemy You lose 2');

    const clashes = variedRuns(10)
      .flat()
      .filter(({ before: { scene } }) => scene.kind === 'fight' && !scene.hand.outcome && scene.hand.number % 2);
    const faults = clashes.flatMap(({ before, move }, index) => {
      const shape = SHAPES[index % SHAPES.length];
      const tops = [
        topOf(frameAt(before), { shape, selection: { armed: move.skill } }),
        topOf(settled(before, move), { shape }),
      ];
      return tops.flatMap((top) => misfitsOf(top, shape));
    });
    expect([...new Set(faults)]).toEqual([]);
  });

  it('call a seed the same for everyone only when it is', () => {
    const over = newRun({ path: [0], scene: { kind: 'over', end: 'fell', by: 'witch' } });
    expect(wordsOf(topOf(frameAt(over, SHARED_SETUP)))).toContain('The same run for anyone');
    expect(wordsOf(topOf(frameAt(over)))).toContain('plays differently');
  });
});
