import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe.ts';
import { activate } from './support/input.ts';
import { moves, positionOf, storedBy, turn } from './support/mirror.ts';
import { expect, open, reload, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

function formIn(page) {
  const editor = page.locator('#editor');
  const press = (name) => editor.getByRole('button', { name }).first().click();
  return {
    editor,
    press,
    field: (name) => editor.getByLabel(name, { exact: true }),
    show: (name) => editor.getByRole('tab', { name }).click(),
    async play() {
      await press('Play from Here');
      await expect(editor).toContainText('is what your site will hold');
    },
    async saved(button) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
      return JSON.parse(readFileSync(await download.path(), 'utf8'));
    },
  };
}

test('a scenario is taken from the table, put right, played and saved, and its draft survives a reload', async ({
  page,
}) => {
  const { editor, press, field, show, play, saved } = formIn(page);
  await open(page, { edit: '', table: 'poker-rogue', seed: 'a' });
  await show('Scenario');
  await turn(page);
  await activate(moves(page).last());
  await expect(page.locator('main')).not.toHaveAttribute('data-phase', 'map');
  await turn(page);
  const [before, stored] = [await positionOf(page), await storedBy(page)];
  await press('Use This Position');
  await expect(editor).toContainText('drawn afresh');

  await press(/^Player/);
  await field('Gold').fill('3x0');
  await press(/^Player/);
  await press('Play from Here');
  await expect(field('Gold')).toBeFocused();
  await expect(field('Gold')).toHaveAccessibleDescription(/Gold is "3x0"\. It can be a whole number/);
  await expectAccessible(page);
  await press('Undo');
  await play();
  await turn(page);
  // A newcomer's own game leaves some figures out.
  expect(await positionOf(page)).toMatchObject({
    moves: before.moves.map((move) => expect.stringContaining(move)),
    pictures: expect.arrayContaining(before.pictures),
  });
  expect(await storedBy(page)).toEqual(stored);

  await field('Title').fill('Kept');
  await expect(editor).toContainText('Not played as it stands');
  const file = await saved('Save Scenario');
  expect(file).toMatchObject({ title: 'Kept', table: 'poker-rogue', start: { underWay: { hand: 1 } } });
  await reload(page);
  await show('Scenario');
  expect(await saved('Save Scenario')).toEqual(file);
});

test('the Night is rearranged, and played from one of its stops', async ({ page }) => {
  const night = JSON.parse(readFileSync(new URL('../../assets/levels/night.json', import.meta.url), 'utf8'));
  const { editor, press, field, show, play, saved } = formIn(page);
  await open(page, { edit: '' });
  await show('Level');
  await field('Start from').selectOption(night.title);
  await press('Move, duplicate or remove Step 3');
  await press(/^Up$/);
  await press(/^Step 2/);
  await press(/^Stop 2/);
  await expect(editor).toContainText('Here: step 2, stop 2');
  await play();
  await expect(page.locator('main')).toHaveAttribute('data-phase', 'threshold');
  await expect(page.locator('main')).toContainText(night.steps[2].stops[1].scenario.title);
  expect(Object.keys(await storedBy(page)).filter((key) => key.includes(':level'))).toEqual([]);
  const [first, second, third, ...rest] = night.steps;
  expect(await saved('Save Level')).toEqual({ ...night, steps: [first, third, second, ...rest] });
});
