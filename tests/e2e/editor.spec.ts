import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { readRoomSettings } from '../../src/rooms/settings.ts';
import { drop } from '../drop.ts';
import { box, chamber, glbOf } from '../unit/rooms/blocks.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, frames, open, reload, test } from './support/test.ts';

const editor = (page) => page.getByRole('complementary', { name: 'Editor' });
const button = (page, name) => editor(page).getByRole('button', { name, exact: true });
const field = (page, name) => editor(page).getByLabel(name, { exact: true });
const hall = (...more) => glbOf([...chamber(9, 9), ...more]);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function saved(page) {
  const { name, bytes } = await downloaded(page, 'Save Room Settings');
  const { settings, mistakes } = readRoomSettings(`${bytes}`);
  expect(mistakes).toEqual([]);
  return { name, ...settings };
}

async function middleOf(page) {
  await frames(page);
  const { width, height } = await page.locator('canvas').boundingBox();
  return [width / 2, height / 2];
}

test('a level is dropped, arranged by touch, and kept through a reload and a new export', async ({ page }) => {
  await open(page, { edit: '' });
  await expectAccessible(page);
  await drop(page, 'loft.glb', await hall());
  const chosen = await saved(page);
  expect(chosen).toMatchObject({ name: 'loft.room.json', version: 1, model: 'loft.glb', table: { radius: 0.7 } });

  await button(page, 'Top Down').tap();
  const [x, y] = await middleOf(page);
  // Top Down has -Z at the top. The table goes to the quarter that it is farthest from.
  const [across, down] = [0, 2].map((axis) => (chosen.table.position[axis] > 0 ? -1 : 1));
  await page.touchscreen.tap(x + 60 * across, y + 60 * down);
  await expect(editor(page)).toContainText('Placed by you');
  await field(page, 'Title').pressSequentially('<b>Loft');
  await field(page, 'Your link').fill('javascript:alert(1)');
  await expect(field(page, 'Your link')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  const placed = await saved(page);
  expect(placed.link).toBeUndefined();
  expect(placed.table.position.map(Math.sign)).toEqual([across, 1, down]);
  expect(placed.table.position[1]).toBeCloseTo(0.735);

  await page.keyboard.press('Control+z');
  await expect(field(page, 'Title')).toHaveValue('');
  await button(page, 'Redo').tap();
  await expect(page).toHaveTitle('<b>Loft');
  await reload(page);
  expect(await saved(page)).toMatchObject({ title: '<b>Loft', table: placed.table });

  await button(page, 'Close Editor').tap();
  await expect(page).not.toHaveURL(/edit/);
  await expect(page.locator('#editor-markers')).toHaveCount(0);
  await drop(page, 'loft_v2.glb', await hall(box([4, 0, 4], [4.4, 1, 4.4])));
  await expect(page.locator('main')).toContainText('Now in <b>Loft. It has your settings for loft.glb');
});

test.describe('with a mouse', () => {
  test.use({ viewport: { width: 800, height: 600 }, hasTouch: false });

  test('a drag of the gizmo is one step, a draft does not hide a newer file, and edits reach the site', async ({
    page,
  }) => {
    const table = { position: [0, 0.735, 0], yaw: 0, radius: 0.7 };
    let file = { version: 1, model: 'hall.glb', title: 'First', table };
    await page.route('**/hall.glb', async (route) => route.fulfill({ body: Buffer.from(await hall()) }));
    await page.route('**/hall.room.json', (route) => route.fulfill({ json: file }));
    await open(page, { edit: '', room: 'hall.room.json' });
    await expect(button(page, 'Top Down')).toBeEnabled();
    const [x, y] = await middleOf(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 50, y, { steps: 3 });
    await page.mouse.up();
    const moved = (await saved(page)).table;
    expect(moved.position[0]).toBeGreaterThan(0.3);
    await button(page, 'Undo').click();
    await expect(field(page, 'X (m)')).toHaveValue('0');
    await expect(button(page, 'Undo')).toBeDisabled();
    await button(page, 'Redo').click();
    await expect(field(page, 'X (m)')).not.toHaveValue('0');

    file = { ...file, title: 'Second' };
    await reload(page);
    await expect(field(page, 'Title')).toHaveValue('Second');
    await button(page, 'Use My Draft').click();
    await button(page, 'Preview Walk').click();
    await expect(page.locator('main:focus-within')).toContainText('On foot');

    const tab = (name) => editor(page).getByRole('tab', { name });
    await tab('Level').click();
    await button(page, 'Play from Here').click();
    await expect(page.locator('main')).toHaveAttribute('data-level');
    await field(page, 'Title').first().fill('Renamed Since');
    await tab('Room').click();
    const site = unzipSync((await downloaded(page, 'Download Site')).bytes);
    expect(strFromU8(site['index.html'])).toContain('Renamed Since');
    const [, settings] = Object.entries(site).find(([path]) => path.endsWith('.room.json'));
    expect(JSON.parse(strFromU8(settings))).toMatchObject({ title: 'First', table: moved });
  });
});
