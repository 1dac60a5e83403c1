import { Vector3 } from '@babylonjs/core/pure.js';
import { describe, expect, it } from 'vitest';
import { createClock } from '../../../../src/play/clock.ts';
import { EYE } from '../../../../src/stage/camera.ts';
import { createTweens } from '../../../../src/stage/tweens.ts';
import { countBeat, effectBeat, heatOf } from '../../../../src/tables/poker-rogue/beats.ts';
import { RELIC_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { total } from '../../../../src/tables/poker-rogue/rules/clash.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { fightScreen } from '../../../../src/tables/poker-rogue/view/fight/fight.ts';
import { fightUiOf } from '../../../../src/tables/poker-rogue/view/fight/fight-ui.ts';
import { CARD_GAP, ROWS, topOf } from '../../../../src/tables/poker-rogue/view/fight/rows.ts';
import { potAndMultOf } from '../../../../src/tables/poker-rogue/view/fight/staging/count.ts';
import { createDealtCard } from '../../../../src/tables/poker-rogue/view/fight/staging/dealt-card.ts';
import { dressFight } from '../../../../src/tables/poker-rogue/view/fight/staging/dress.ts';
import { seatAt } from '../../../../src/tables/poker-rogue/view/fight/staging/seat.ts';
import { rogueUiOf } from '../../../../src/tables/poker-rogue/view/rogue-ui.ts';
import { flatten, layOut } from '../../../../src/ui/layout.ts';
import { shapeOf } from '../../../../src/ui/shape.ts';
import { sitAt } from '../../play/sit-at.ts';
import { measureWithRealFonts, misfitsIn } from '../../ui/fit.ts';
import { act, fight, LOSING, play } from './position.ts';

const RICH = { relics: RELIC_IDS.filter((_id, index) => index % 4 === 3), marks: { As: 'glass', Ah: 'inked' } };
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** The dressed screen at each beat of a hand. */
async function beatsOf(state, [width, height]) {
  const { open, clock, viewStates } = await sitAt(pokerRogue, { state });
  clock.hurry();
  open.send(act('strike'));
  while (clock.hurry());
  const shape = shapeOf({ width, height, safeArea: NO_INSETS }, false);
  const ui = { shape, notices: [], menuButton: {}, selection: {}, origin: { seed: '', match: 1 } };
  const room = { x: 0, y: 0, width: shape.width, height: shape.height };
  return viewStates.map((viewState) => {
    const rogue = fightUiOf(rogueUiOf(viewState, ui), viewState.view.scene);
    const dressing = { isCalm: false, oddsBefore: 50, isEntering: true };
    const tree = layOut('screen', dressFight(fightScreen(rogue, rogue.fight), rogue, dressing), room, new Map());
    const placed = flatten(tree);
    const headlines = placed.flatMap(({ widget }) => widget.art?.id.match(/^headline (.*) #/)?.[1] ?? []);
    return { viewState, placed, headlines, faults: misfitsIn(tree, room) };
  });
}

describe('the staging of a PokerRogue fight', () => {
  it('shows a Pot and a Mult whose product is the count so far', () => {
    const { tally } = play(fight({ run: RICH }), act('strike')).scene.hand.outcome;
    expect(tally.length).toBeGreaterThan(6);
    for (const length of tally.keys()) {
      const lines = tally.slice(0, length + 1);
      const { pot, mult } = potAndMultOf(lines);
      expect(Math.floor(pot * mult + 1e-6)).toBe(total(lines));
    }
  });

  it('quickens through a count, and makes more of a larger hit', () => {
    const beats = [1, 2, 5, 30].map((length) => countBeat(Array(length).fill({ amount: 1, times: 2 })));
    expect(beats).toEqual([...new Set(beats)].sort((a, b) => b - a));
    expect([0, 1e15].map(heatOf)).toEqual([0, 1]);
    const pauseFor = (amount) =>
      effectBeat({ type: 'hp', cause: 'pot' }, { hand: { outcome: { tally: [{ amount }] } } });
    expect(pauseFor(20)).toBeLessThan(pauseFor(2000));
  });

  it.each([
    ['the usual seat', EYE],
    ['a designer’s seat', new Vector3(1.2, 2.2, 2.6)],
  ])('stands each card where the HUD takes its taps, from %s', (_seat, eye) => {
    const right = Vector3.Cross(Vector3.Up(), eye).normalize();
    const up = Vector3.Cross(eye, right).normalize();
    for (const [row, count] of Object.entries({ enemy: 2, board: 5, hole: 2 })) {
      const card = createDealtCard(createTweens(createClock()), row, 0, count, 0);
      const ray = card.pose(seatAt(eye), 0, false).at.subtract(eye);
      const seen = ray.scale(-eye.lengthSquared() / ray.dot(eye));
      const { width, bottom } = ROWS[row];
      expect(Math.abs(seen.dot(right) + ((count - 1) / 2) * (width + CARD_GAP))).toBeLessThan(width / 10);
      expect(Math.abs(seen.dot(up) - (bottom + topOf(row)) / 2)).toBeLessThan(width / 10);
    }
  });

  it('makes each relic that counts jump, ends on a boss’s fall, and leaves nothing over the settled hand', async () => {
    measureWithRealFonts();
    const beats = await beatsOf(fight({ enemy: 'oracle', rank: 'boss', enemyHp: 5, run: RICH }), [1280, 720]);
    const counted = beats.filter(({ viewState }) => viewState.states.includes('counting'));
    const byRelics = counted.filter(({ viewState }) => RELIC_IDS.includes(viewState.events.at(-1).cause));
    expect(byRelics.length).toBeGreaterThan(2);
    for (const { viewState, placed } of byRelics)
      expect(placed.find(({ id }) => id.includes('/jump ')).id).toContain(`relic ${viewState.events.at(-1).cause}/`);
    expect(beats.slice(-2).map(({ headlines }) => headlines)).toEqual([['The Oracle falls'], []]);
  });

  it('fells a boss at the hit that empties its HP, and not again when its credit runs out', async () => {
    const fallsIn = async (changes) => {
      const beats = await beatsOf(fight({ enemy: 'oracle', rank: 'boss', phase: 2, ...changes }), [390, 844]);
      return beats.filter(({ headlines }) => headlines.includes('The Oracle falls')).length;
    };
    expect(await fallsIn({ enemyHp: 5, hand: { number: 2 } })).toBe(1);
    expect(await fallsIn({ enemyHp: 0, hand: { number: 3, onCredit: true } })).toBe(0);
  });

  it.each([[[320, 568]], [[568, 320]], [[390, 844]], [[1120, 700]]])(
    'clips nothing at any beat in %j',
    async (size) => {
      measureWithRealFonts();
      const states = [
        fight({ enemy: 'long-shot-countess', rank: 'boss', enemyHp: 5, run: { ...RICH, levels: Array(9).fill(99) } }),
        fight({ hand: LOSING, shield: 4, player: { bleed: 2 } }),
      ];
      const beats = (await Promise.all(states.map((state) => beatsOf(state, size)))).flat();
      expect([...new Set(beats.flatMap(({ faults }) => faults))]).toEqual([]);
      for (const { placed } of beats) {
        expect(new Set(placed.map(({ id }) => id)).size).toBe(placed.length);
        expect(placed.filter(({ widget }) => widget.art?.id.startsWith('card '))).toEqual([]);
      }
    },
  );
});
