import { times } from '../../../src/play/lists.ts';
import { fingers } from './input.ts';
import { reshape, SHAPES } from './layout.ts';
import { control } from './mirror.ts';
import { expect, frames, reload } from './test.ts';
import { setHidden } from './time.ts';

// For a longer search: RANDOM_SEEDS=a,b,c RANDOM_STEPS=500 npm run test:e2e -- random
export const SEEDS = (process.env.RANDOM_SEEDS || 'storm').split(',');
export const STEPS = Number(process.env.RANDOM_STEPS || 40);

const NAMED_KEYS =
  'Enter Space Escape Tab Shift+Tab ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Home End F2';
const KEYS = [...NAMED_KEYS.split(' '), ...'abcdefghijklmnopqrstuvwxyz123456789+-'];
/** Larger ones take seconds to draw. */
const SMALL_SHAPES = SHAPES.filter(({ width, height }) => width * height < 400_000);
const SHARES = times(19, (index) => (index + 1) / 20);

/** A point on one of the elements that match, or else anywhere on the canvas. */
async function pointOn({ page, chance }, selector = 'canvas') {
  const boxesOf = (wanted) =>
    page.$$eval(wanted, (found) =>
      found.map((each) => ({ ...each.getBoundingClientRect().toJSON(), name: each.textContent.slice(0, 30) })),
    );
  const matches = await boxesOf(selector);
  // Always three draws, so that what is on the screen never shifts the steps that follow.
  const [which, across, down] = times(3, () => chance.pick('share', SHARES));
  const boxes = matches.length ? matches : await boxesOf('canvas');
  const { x, y, width, height, name } = boxes[Math.floor(which * boxes.length)];
  return { x: Math.round(x + width * across), y: Math.round(y + height * down), name };
}

const at = (selector, act) => async (storm) => {
  const point = await pointOn(storm, selector);
  await act(point, storm);
  return point;
};
const oneOf = (options, act) => async (storm) => {
  const option = storm.chance.pick('option', options);
  await act(option, storm);
  return option;
};
const tap = ({ x, y }, { page }) => page.touchscreen.tap(x, y);

async function drag(from, storm) {
  await storm.fingers.start(from);
  await storm.fingers.move(await pointOn(storm));
  await storm.fingers.end();
}

async function turnWheel({ x, y }, { page, chance }) {
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, chance.pick('distance', [-300, 300]));
}

async function lookAway(frameCount, { page }) {
  await setHidden(page, true);
  await frames(page, frameCount);
  await setHidden(page, false);
}

/** Each with its weight. Few taps at random would land on a control, so most are aimed at one. */
const ACTS = {
  'tap a move': [20, at('main [data-move]', tap)],
  'tap a control': [30, at('main button, #editor :is(button, summary, input)', tap)],
  'tap anywhere': [5, at('canvas', tap)],
  click: [8, at('main button', ({ x, y }, { page }) => page.mouse.click(x, y))],
  drag: [3, at('main button', drag)],
  wheel: [2, at('canvas', turnWheel)],
  key: [18, oneOf(KEYS, (key, { page }) => page.keyboard.press(key))],
  menu: [7, ({ page }) => page.keyboard.press('m')],
  resize: [4, oneOf(SMALL_SHAPES, (shape, { page }) => reshape(page, shape))],
  'look away': [2, oneOf([0, 6], lookAway)],
  reload: [1, ({ page }) => reload(page)],
};

/** Gives what takes one random step, and describes it. */
export async function stormOn(page, chance) {
  const storm = { page, chance, fingers: await fingers(page) };
  const weights = Object.values(ACTS).map(([weight]) => weight);
  // With a listener, a file picker opens no window.
  page.on('filechooser', () => {});
  return async (name = chance.pick('step', Object.keys(ACTS), weights)) =>
    `${name} ${JSON.stringify(await ACTS[name][1](storm)) ?? ''}`;
}

/** The ways out of all that can stand between a player and the game, outermost first. */
const EXITS = [
  'Close Inspector',
  'Close Editor',
  'Sit Down',
  'Go to Table',
  'Back to My Game',
  'Done',
  'Keep Playing',
  'Close',
  'Back',
  'Leave',
  'End Retry',
];

/** Leaves whatever the storm opened, by its own controls. A reload would also cure the dead ends that this looks for. */
export async function backToTheGame(page) {
  await expect(async () => {
    // Any key takes the table from the demo.
    await page.keyboard.press('Escape');
    for (const name of EXITS) {
      const exit = page.getByRole('button', { name, exact: true, disabled: false });
      await exit.evaluateAll(([first]) => first?.click());
    }
    await expect(control(page, 'Menu')).toBeAttached({ timeout: 500 });
  }).toPass({ timeout: 30_000 });
}
