import { autoplay } from '../autoplay.ts';
import { glbOf } from '../unit/rooms/blocks.ts';
import { HOUSE, HOUSE_SETTINGS } from '../unit/rooms/walk/house.ts';
import { expectAccessible } from './support/axe.ts';
import { connectGamepad } from './support/gamepad.ts';
import { fingers, play, tap } from './support/input.ts';
import { follow } from './support/menu.ts';
import { control, positionOf, turn } from './support/mirror.ts';
import { expect, open, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

test('keys, a gamepad and a thumb each walk, and the game waits at the table', async ({ page }) => {
  const main = page.locator('main');
  await open(page, { walk: '', seed: 'walk' });
  await expect(main).toContainText('You are 4 metres from the table');
  await expect(main).toContainText('Drag to look');
  await expectAccessible(page);
  await page.keyboard.down('w');
  await expect(control(page, 'Sit Down')).toBeAttached();
  await page.keyboard.up('w');
  await page.keyboard.press('e');
  await play(page, 1);
  const position = await positionOf(page);

  await follow(page, 'Stand Up');
  await expect(main).toContainText('You are at the table');
  await connectGamepad(page);
  const tilt = (axes) => page.evaluate((all) => (navigator.getGamepads()[1].axes = all), axes);
  // The far corner is the only place in the parlour that is out of the table's reach.
  await tilt([0.7, 0.7, 0, 0]);
  await expect(main).toContainText('4 metres from the table');
  await tilt([0, 0, 0, 0]);

  const thumb = await fingers(page);
  await thumb.start({ x: 78, y: 490 });
  await thumb.move({ x: 40, y: 450 });
  await expect(control(page, 'Sit Down')).toBeAttached();
  await thumb.end();
  await tap(control(page, 'Sit Down'));
  await turn(page);
  expect(await positionOf(page)).toEqual(position);
});

test('a level leads from its tour to a walk, and from one table of a room to the next', async ({ page }) => {
  const step = (title) => ({ title, stops: [{ scenario: { title, table: 'chamber-deck' } }] });
  const tour = ['Hall', 'Gallery'].map((caption, y) => ({ eye: [-4, 1.6 + 3 * y, -4], target: [0, 1, 0], caption }));
  const files = {
    'level.json': JSON.stringify({ version: 1, title: 'House', room: 'house.room.json', steps: ['A', 'B'].map(step) }),
    'house.room.json': JSON.stringify({ ...HOUSE_SETTINGS, tour }),
    'house.glb': Buffer.from(await glbOf(HOUSE)),
  };
  for (const [name, body] of Object.entries(files))
    await page.route(`**/own/${name}`, (route) => route.fulfill({ body }));
  const main = page.locator('main');
  await open(page, { level: 'own/level.json', demo: '' });
  await expect(control(page, 'Next')).toBeAttached();
  // A stop that is reached by hand is held for half a minute.
  await tap(control(page, 'Next'));
  const caption = async () => /Hall|Gallery/.exec(await main.textContent())?.[0];
  const first = await caption();
  await tap(control(page, 'Previous'));
  await expect.poll(caption).toBe(first === 'Hall' ? 'Gallery' : 'Hall');
  await expectAccessible(page);

  await follow(page, 'Walk', 'Go to Table');
  await autoplay(page, 'walk', 20, '[data-level=playing]');
  await follow(page, 'Menu', 'Concede', 'Concede');
  // T is Skip to Table.
  await autoplay(page, 'walk', 20, ':has([aria-keyshortcuts=T])');
  await expect(main).toContainText('Play moves to the next table');
});
