import { describe, expect, it, vi } from 'vitest';
import { lensFor } from '../../../src/stage/camera.ts';
import { LISTINGS } from '../../../src/tables/browser.ts';
import { DRUM } from '../../../src/tables/chamber-deck/view/places.ts';
import { withLargeText } from '../../../src/ui/enlarge.ts';
import { flatten, layOut } from '../../../src/ui/layout.ts';
import { SKIN, TYPE } from '../../../src/ui/theme.ts';
import { placeTooltip } from '../../../src/ui/tooltip.ts';
import { column, text } from '../../../src/ui/widget.ts';
import { SHAPES } from '../../e2e/support/shapes.ts';
import { sitAt } from '../play/sit-at.ts';
import { measureWithRealFonts, misfitsIn, overlap } from './fit.ts';
import { dailyScreens } from './fit-daily.ts';
import { coveredEdges, hallScreens } from './fit-hall.ts';
import { linkScreens } from './fit-link.ts';
import { bluffReviewScreens } from './fit-review.ts';
import { longResults, rogueScreens } from './fit-rogue.ts';
import { menuOf, screenOf, showcaseScreens, tableScreens, widgetsOf } from './fit-screens.ts';
import { NAMED_SHAPES, shapeFor, spreadOfShapes } from './fit-shapes.ts';
import { storedScreens } from './fit-stored.ts';

measureWithRealFonts();
vi.stubGlobal('navigator', { share() {} });
vi.stubGlobal('location', new URL('https://games.example/parlour/index.html'));

/** Each screen takes every so-manyth named shape, and its neighbours the others. `FIT=all` gives each of them all. */
const STRIDE = process.env.FIT === 'all' ? 1 : 5;
const SPREAD_A_SCREEN = 60 / STRIDE;

const frameOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

function laidOut(screen, shape) {
  const { base, dialog } = screen;
  return layOut('screen', withLargeText({ base: dialog ?? base }, shape).base, frameOf(shape), new Map());
}

/** Nothing but a shot's own callout may lie on the drum. */
function coverersOfDrum(all, { framing }) {
  const opening = all.find(({ widget }) => widget.isTableArea);
  if (!opening) return [];
  const { scale, x, y } = lensFor(framing, opening.rect);
  const radius = DRUM.radius * scale;
  const drum = { x: x - radius, y: y - 0.9 * radius, width: 2 * radius, height: 1.48 * radius };
  const isCallout = ({ motion }) => motion?.enter === 'pop';
  return all
    .filter(({ widget, rect }) => widget.skin && !isCallout(widget) && overlap(rect, drum))
    .map(({ id }) => `${id.replace(/.*\//, '')} covers the drum`);
}

/** Each fault once, with the first screen and the shapes that show it. */
function sweep(screens, moreFaults = () => []) {
  const faults = new Map();
  const nextShape = spreadOfShapes();
  const tooltipsSeen = new Set();
  for (const [index, { name, build }] of screens.entries()) {
    const named = NAMED_SHAPES.filter((_, number) => (number + index) % STRIDE === 0);
    for (const shape of [...named, ...Array.from({ length: SPREAD_A_SCREEN }, nextShape)]) {
      const tree = laidOut(build(shape), shape);
      const all = flatten(tree);
      const isNew = ({ widget: { control } }) => {
        const id =
          control && `${control.label} ${control.disabled} ${shape.form} ${shape.tight} ${shape.textScale > 1}`;
        return id && !tooltipsSeen.has(id) && tooltipsSeen.add(id);
      };
      const tooltips = all.filter(isNew).flatMap((each) => placeTooltip(each, frameOf(shape), shape.textScale) ?? []);
      const found = [tree, ...tooltips].flatMap((each) => misfitsIn(each, frameOf(shape), shape.touch));
      for (const fault of [...found, ...moreFaults(all)]) {
        if (!faults.has(fault)) faults.set(fault, { name, shapes: new Set() });
        faults.get(fault).shapes.add(shape.name);
      }
    }
  }
  return [...faults].map(
    ([fault, { name, shapes }]) => `${name}: ${fault}, in ${shapes.size}: ${[...shapes].slice(0, 3).join(', ')}`,
  );
}

it('the showcase fits every shape and text size', () => {
  expect(sweep(showcaseScreens())).toEqual([]);
});

it('the pages of play by link fit every shape and text size', () => {
  expect(sweep(linkScreens())).toEqual([]);
});

it('the daily puzzle fits every shape and text size', async () => {
  expect(sweep(await dailyScreens())).toEqual([]);
});

it('the hall fits every shape and text size, for the Night and for the largest level', {
  timeout: 600_000,
}, async () => {
  expect(sweep(await hallScreens(), coveredEdges)).toEqual([]);
});

it('the review of Bluff & Blade fits every shape and text size', async () => {
  const screens = await bluffReviewScreens();
  const shown = screens.flatMap(({ build }) => widgetsOf(build(NAMED_SHAPES[0]).dialog).map(({ text }) => text)).join();
  for (const words of ['Missed clue', 'sure to lose', 'no advice', 'In truth', 'Hearts 7 to 7', 'Turn 40'])
    expect(shown).toContain(words);
  expect(sweep(screens)).toEqual([]);
});

it('a long last line fits the result of a PokerRogue hand', async () => {
  const screens = longResults(await LISTINGS.find(({ id }) => id === 'poker-rogue').load());
  const shapes = [...NAMED_SHAPES, shapeFor({ width: 1120, height: 700 })];
  const shown = screens.flatMap(({ build }) => widgetsOf(build(shapes[0]).base).map(({ text }) => text)).join();
  for (const words of ['Knocked out early', 'next STRIKE adds']) expect(shown).toContain(words);
  const faults = screens.flatMap(({ build }) =>
    shapes.flatMap((shape) =>
      misfitsIn(laidOut(build(shape), shape), frameOf(shape)).map((fault) => `${shape.name}: ${fault}`),
    ),
  );
  expect(faults).toEqual([]);
});

describe('the menu', () => {
  async function atFirstTable() {
    const view = await LISTINGS[0].load();
    return [view, (await sitAt(view.table)).viewStates[0]];
  }

  it('fits Recent Matches and Back Up & Restore to every shape and text size', async () => {
    const screens = await storedScreens(...(await atFirstTable()));
    const [shape] = NAMED_SHAPES;
    const shown = screens.flatMap(({ build }) => widgetsOf(build(shape).dialog).map((widget) => widget.text)).join();
    for (const words of ['Bring Back', 'Restore this?', 'is a web page', 'Against', 'Go on'])
      expect(shown).toContain(words);
    expect(sweep(screens)).toEqual([]);
  });

  it('has its six links in even rows', async () => {
    const { build } = menuOf(...(await atFirstTable()), 'index');
    const uneven = [...NAMED_SHAPES, ...Array.from({ length: 40 }, spreadOfShapes())].flatMap((shape) => {
      const all = flatten(laidOut(build(shape), shape)).filter(({ widget }) => widget.control);
      const first = all.findIndex(({ widget }) => widget.control.label === 'How to Play');
      const links = all.slice(first, first + 6).map(({ rect }) => rect);
      const inRow = links.map(({ y }) => links.filter((each) => Math.abs(each.y - y) < shape.touch / 2).length);
      const widths = links.map(({ width }) => width);
      const isEven = new Set(inRow).size === 1 && Math.max(...widths) - Math.min(...widths) < 2;
      return isEven ? [] : `${shape.name}: ${inRow}`;
    });
    expect(uneven).toEqual([]);
  });
});

describe.each(LISTINGS)('$name', (listing) => {
  it('fits every shape and text size, on every screen, page and tooltip', { timeout: 600_000 }, async () => {
    const view = await listing.load();
    const rare = listing.id === 'poker-rogue' ? await rogueScreens(view) : [];
    const screens = [...(await tableScreens(listing, view)), ...rare];
    const drum = listing.id === 'chamber-deck' ? (all) => coverersOfDrum(all, view) : undefined;
    expect(sweep(screens, drum)).toEqual([]);
  });

  it('has a menu that needs no scrolling on a desktop or a usual phone', async () => {
    const view = await listing.load();
    const { viewStates } = await sitAt(view.table);
    for (const size of [
      { width: 1280, height: 720 },
      { width: 390, height: 844 },
    ]) {
      const shape = shapeFor(size);
      const menu = menuOf(view, viewStates[0], 'index', { data: undefined }).build(shape);
      const lists = flatten(laidOut(menu, shape)).filter(({ scroll }) => scroll);
      expect(lists.map(({ scroll }) => scroll.range)).toEqual([0]);
    }
  });
});

describe('Chamber Deck’s opening screen', () => {
  async function openingAt(size, textSize) {
    const view = await LISTINGS[0].load();
    const { viewStates } = await sitAt(view.table);
    const shape = shapeFor(size, false, textSize);
    return { view, shape, all: flatten(laidOut(screenOf('', view, viewStates[0]).build(shape), shape)) };
  }

  it.each(SHAPES)('shows the dealer’s crest at $width by $height', async (size) => {
    const { view, all } = await openingAt(size);
    const { rect } = all.find(({ widget }) => widget.isTableArea);
    const { y, scale } = lensFor(view.framing, rect);
    expect(y - view.framing.above * scale).toBeGreaterThan(rect.y - 0.5);
  });

  it.each([
    [390, 844, 1.15, 1.25],
    [1280, 720, 1.25, 1.4],
  ])('has larger cards to read at %ix%i', async (width, height, large, largest) => {
    async function sizeOfRules(textSize) {
      const { shape, all } = await openingAt({ width, height }, textSize);
      const card = all.find(({ widget }) => widget.control?.hotkey === '1');
      return flatten(card).findLast(({ widget }) => widget.style).widget.style.size * shape.zoom;
    }
    const normal = await sizeOfRules('normal');
    expect((await sizeOfRules('large')) / normal).toBeGreaterThan(large);
    expect((await sizeOfRules('largest')) / normal).toBeGreaterThan(largest);
  });
});

it.each([
  ['is clipped', { width: 60, height: 20 }, [text('Two lines of text', TYPE.body)]],
  ['breaks a word', { width: 30 }, [text('Unbreakable', TYPE.body)]],
  ['lies on', {}, [text('Under', TYPE.body), text('Over', TYPE.body, { pin: { top: 0, left: 0 } })]],
  ['is too small', { control: { label: 'Tiny' } }, [text('Tiny', TYPE.body)]],
  ['has no room', { scroll: 'top', height: 20 }, [text('Two\nlines', TYPE.body)]],
])('the sweep finds what %s', (fault, size, children) => {
  const base = column({ align: 'start' }, [column({ skin: SKIN.plain, ...size }, children)]);
  const frame = frameOf({ width: 200, height: 200 });
  expect(misfitsIn(layOut('screen', base, frame, new Map()), frame, 44)).toEqual([expect.stringContaining(fault)]);
});
