import { describe, expect, it } from 'vitest';
import { menuScreen } from '../../../src/app/menu.ts';
import { randomStrategy } from '../../../src/play/seats.ts';
import { LISTINGS } from '../../../src/tables/browser.ts';
import { MENU_ICON } from '../../../src/ui/art.ts';
import { button } from '../../../src/ui/kit.ts';
import { flatten, layOut } from '../../../src/ui/layout.ts';
import { shapeOf } from '../../../src/ui/shape.ts';
import { SKIN, TYPE } from '../../../src/ui/theme.ts';
import { placeTooltip } from '../../../src/ui/tooltip.ts';
import { column, text } from '../../../src/ui/widget.ts';
import { nameOf, SHAPES } from '../../e2e/support/shapes.ts';
import { sitAt } from '../play/sit-at.ts';
import { measureWithRealFonts, misfitsIn } from './fit.ts';

measureWithRealFonts();

/** Of each phase, in each game. */
const FRAMES_A_PHASE = 3;
const PAGES = ['index', 'howToPlay', 'log', 'settings', 'credits'];

const frameOf = ({ width, height }) => ({ x: 0, y: 0, width, height });
const shapeFor = ({ width, height, insets = { top: 0, right: 0, bottom: 0, left: 0 } }, showsKeys) =>
  shapeOf({ width, height, safeArea: insets }, showsKeys);

function hostFor(view, shape, changes) {
  const profile = (view.profile ?? { blank: () => undefined }).blank();
  return {
    shape,
    isNewcomer: true,
    notices: [],
    menuButton: button(shape, { label: 'Menu', icon: MENU_ICON }),
    switches: {},
    selection: {},
    origin: { seed: 'fit', match: 1 },
    profile: { current: () => profile },
    record: () => undefined,
    need: () => undefined,
    ...changes,
  };
}

function misfitsOf({ base, dialog }, shape) {
  const frame = frameOf(shape);
  const tree = layOut('screen', dialog ?? base, frame, new Map());
  const tooltips = flatten(tree).flatMap((placed) => placeTooltip(placed, frame) ?? []);
  return [tree, ...tooltips].flatMap((each) => misfitsIn(each, frame));
}

/** A few frames of each phase, spread over a game of random play. */
async function sample(table, seed, setup) {
  const { clock, frames, open } = await sitAt(table, { seed, setup, player: randomStrategy() });
  while (clock.hurry());
  const some = table.phases.flatMap((phase) => {
    const all = frames.filter((frame) => frame.phase === phase);
    return all.filter((_, index) => index % Math.ceil(all.length / FRAMES_A_PHASE) === 0);
  });
  return some.map((frame) => ({ frame, match: frame.phase === 'matchOver' ? open.game() : undefined }));
}

describe.each(LISTINGS)('$name', ({ load }) => {
  it('has no text that is clipped, broken or overlaid, on any screen, tooltip or menu page of any shape', async () => {
    const view = await load();
    const { defaultSetup, choices } = view.table;
    const setups = [
      defaultSetup,
      ...choices.rules.map((rules) => ({ ...defaultSetup, rules })),
      ...choices.opponent.slice(1, 2).map((opponent) => ({ ...defaultSetup, opponent })),
    ];
    const moments = (await Promise.all(setups.map((setup, index) => sample(view.table, `${index}`, setup)))).flat();
    const faults = new Set();
    for (const size of SHAPES) {
      const check = (screen, shape) => {
        for (const fault of misfitsOf(screen, shape)) faults.add(`${nameOf(size)}: ${fault}`);
      };
      for (const [index, { frame, match }] of moments.entries()) {
        const shape = shapeFor(size, index % 2 === 0);
        check(view.screen(frame, hostFor(view, shape, { match })), shape);
      }
      const shape = shapeFor(size, true);
      const context = { view, frame: moments[0].frame, host: hostFor(view, shape), preferences: {} };
      for (const page of PAGES) check(menuScreen(page, context), shape);
    }
    expect([...faults]).toEqual([]);
  });

  it('has a menu that needs no scrolling on a desktop or a usual phone', async () => {
    const view = await load();
    const { frames } = await sitAt(view.table);
    for (const size of [
      { width: 1280, height: 720 },
      { width: 390, height: 844 },
    ]) {
      const shape = shapeFor(size, true);
      const { dialog } = menuScreen('index', { view, frame: frames[0], host: hostFor(view, shape) });
      const lists = flatten(layOut('menu', dialog, frameOf(shape), new Map())).filter(({ scroll }) => scroll);
      expect(lists.map(({ scroll }) => scroll.range)).toEqual([0]);
    }
  });
});

it.each([
  ['is clipped', { width: 60, height: 20 }, [text('Two lines of text', TYPE.body)]],
  ['breaks a word', { width: 30 }, [text('Unbreakable', TYPE.body)]],
  ['lies on', {}, [text('Under', TYPE.body), text('Over', TYPE.body, { pin: { top: 0, left: 0 } })]],
])('finds text that %s', (fault, size, children) => {
  const base = column({ align: 'start' }, [column({ skin: SKIN.plain, ...size }, children)]);
  expect(misfitsOf({ base }, { width: 200, height: 200 })).toEqual([expect.stringContaining(fault)]);
});
