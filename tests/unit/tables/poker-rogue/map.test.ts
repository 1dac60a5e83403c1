import { expect, test } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { FOES } from '../../../../src/tables/poker-rogue/content/foes.ts';
import { ENEMY_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { withNextAct } from '../../../../src/tables/poker-rogue/rules/map.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { alongWalk, walkOf } from '../../../../src/tables/poker-rogue/view/house/token.ts';
import { rogueUiOf } from '../../../../src/tables/poker-rogue/view/rogue-ui.ts';
import { mapScreen } from '../../../../src/tables/poker-rogue/view/run/map.ts';
import { doorwaysOf, flightsOf } from '../../../../src/tables/poker-rogue/view/run/map-plan.ts';
import { withLargeText } from '../../../../src/ui/enlarge.ts';
import { flatten, layOut } from '../../../../src/ui/layout.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { measureWithRealFonts, misfitsIn } from '../../ui/fit.ts';
import { NAMED_SHAPES, shapeFor } from '../../ui/fit-shapes.ts';
import { newRun, play } from './position.ts';

measureWithRealFonts();

const { rules } = pokerRogue;
const PHONE = shapeFor({ width: 320, height: 568 });

function mapOf(state, shape = PHONE, changes = {}) {
  const view = rules.view(state, 'player');
  const viewState = { view, tags: [], events: [], moves: rules.legalMoves(state), setup: pokerRogue.defaultSetup };
  const ui = { shape, isNewcomer: true, notices: [], menuButton: {}, selection: {}, origin: { seed: 's' }, ...changes };
  const frame = { x: 0, y: 0, width: shape.width, height: shape.height };
  const { base } = withLargeText({ base: mapScreen(rogueUiOf(viewState, ui), view.scene.lanes) }, shape);
  const tree = layOut('screen', base, frame, new Map());
  const all = flatten(tree);
  const house = all.find(({ widget }) => widget.art?.plan);
  return {
    house,
    doorways: doorwaysOf(house.widget.art.plan, house.rect.width, house.rect.height),
    doors: all.filter(({ widget }) => widget.control?.move),
    buttons: all.flatMap(({ widget }) => widget.control ?? []),
    misfits: () => misfitsIn(tree, frame, shape.touch),
  };
}

/** A run that has climbed so many floors, by the rightmost way, in a house of so many acts. */
function climbed(count, acts = 3) {
  let { floors } = newRun();
  while (floors.at(-1).act < acts) floors = withNextAct(seededChance('more', floors.length), [], floors);
  const path = [];
  while (path.length < count) path.push(floors[path.length - 1]?.nodes[path.at(-1)].next.at(-1) ?? 0);
  return newRun({ floors, path });
}

test('fits every shape: a first act, the longest names, a scenario’s one door and endless play', () => {
  const longest = ENEMY_IDS.toSorted((a, b) => FOES[b].name.length - FOES[a].name.length).slice(0, 3);
  const wordy = Array(5).fill({ act: 1, nodes: longest.map((enemy) => ({ kind: 'elite', enemy, next: [0] })) });
  const lone = [{ act: 1, nodes: [{ kind: 'boss', enemy: 'long-shot-countess', next: [] }] }];
  const states = [climbed(0), climbed(7), climbed(57, 12), newRun({ floors: wordy }), newRun({ floors: lone })];
  const faults = NAMED_SHAPES.flatMap((shape) =>
    states.flatMap((state) =>
      mapOf(state, shape)
        .misfits()
        .map((fault) => `${shape.name}: ${fault}`),
    ),
  );
  expect([...new Set(faults)]).toEqual([]);
});

test('paints each door inside its own button', () => {
  for (const shape of NAMED_SHAPES) {
    const { house, doorways, doors } = mapOf(climbed(6), shape);
    for (const [index, { x, y, height }] of doorways.toReversed().flat().entries()) {
      const { rect } = doors[index];
      expect(Math.abs(house.rect.x + x - rect.x - rect.width / 2)).toBeLessThan(1);
      expect(house.rect.y + y - height).toBeGreaterThan(rect.y - 1);
      expect(house.rect.y + y).toBeLessThan(rect.y + rect.height);
    }
  }
});

test('lights the stairs that were climbed, and those that can be', () => {
  const state = climbed(3);
  const flights = flightsOf(mapOf(state).doorways);
  const arrivals = (wanted) => flights.filter(({ standing }) => standing === wanted).map(({ to }) => to.door.floor);
  expect(arrivals('taken')).toEqual([1, 2]);
  expect(arrivals('open')).toEqual(state.floors[2].nodes[state.path[2]].next.map(() => 3));
});

test('a door tells the HP that its fight starts with, and both of a boss’s rules', () => {
  const state = climbed(9);
  const { enemy, enemyMaxHp } = play(state, { type: 'travel', lane: 0 }).scene;
  const readingOf = (run) => wordsOf(mapOf(run).doors[0].widget.control.tooltip);
  expect(readingOf(state).replaceAll(',', '')).toContain(` ${enemyMaxHp} HP`);
  for (const rule of [FOES[enemy].text, FOES[enemy].second.text]) expect(readingOf(state)).toContain(rule);
  expect(readingOf(newRun({ floors: [{ act: 1, nodes: [{ kind: 'boss', enemy, hp: 77, next: [] }] }] }))).toContain(
    '77 HP',
  );
});

test('another act can be looked at, where the only move is the way back', () => {
  let selection = {};
  const { buttons } = mapOf(climbed(0), PHONE, { select: (next) => (selection = next) });
  buttons.find(({ label }) => label.startsWith('Act 2')).onPress();
  const { house, doors } = mapOf(climbed(0), PHONE, { selection });
  expect(house.widget.art.plan.act).toBe(2);
  expect(doors.flatMap(({ widget: { control } }) => (control.disabled ? [] : control.label.slice(0, 5)))).toEqual([
    'Act 1',
  ]);
});

test('the token walks from the door before to the last one entered', () => {
  const { doorways, house } = mapOf(climbed(8));
  const [, from, to] = doorways.flat().filter(({ door }) => door.standing === 'taken');
  const walk = walkOf(doorways, house.rect.width);
  expect(alongWalk(walk, 0)).toEqual({ x: from.x, y: from.y });
  expect(alongWalk(walk, 1).y).toBe(to.y);
  expect(Math.abs(alongWalk(walk, 1).x - to.x)).toBeLessThan(to.height);
});
