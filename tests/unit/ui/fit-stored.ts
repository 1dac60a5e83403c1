import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { openBackupPage } from '../../../src/app/progress/backup-page.ts';
import { recentPage } from '../../../src/app/progress/recent-page.ts';
import { pickFiles } from '../../../src/ui/files.ts';
import { fakeLocalStore } from '../storage/fake-storage.ts';
import { menuOf, widgetsOf } from './fit-screens.ts';
import { shapeFor } from './fit-shapes.ts';

// The menu's pages that show what the player has stored: empty, full, and after each of their presses.

vi.mock('../../../src/ui/files.ts', async (original) => ({ ...(await original()), pickFiles: vi.fn() }));

const fixture = (name) => readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');
const FULL = {
  'chamber-deck:recent@main': fixture('recent-matches'),
  'chamber-deck:set-aside:1:save:bluff-and-blade{"seed":"a"}@main': fixture('bluff-and-blade-save'),
  [`chamber-deck:save:bluff-and-blade{"opponent":"master","seed":"${'W'.repeat(40)}"}`]:
    fixture('bluff-and-blade-save'),
  'chamber-deck:set-aside:2:preferences@main': '{"cut',
};
const REFUSAL = 'Go back to your own game first.';

/** `file` is picked with Restore. There is no database here, as in a sandboxed frame. */
async function backupPage(stored, { file, refusal } = {}) {
  const { localStore } = fakeLocalStore(stored);
  const page = await openBackupPage({ localStore, refusal: () => refusal, openInTab() {}, redraw() {} });
  if (!file) return page.content;

  const widgets = widgetsOf({ children: page.content(shapeFor({ width: 1280, height: 720 })).filter(Boolean) });
  vi.mocked(pickFiles).mockImplementation((_, use) => use([file]));
  await widgets.find(({ control }) => control?.label === 'Restore').control.onPress();
  return page.content;
}

export async function storedScreens(view, viewState) {
  const backupPages = [
    await backupPage({}),
    await backupPage(FULL),
    await backupPage(FULL, { refusal: REFUSAL }),
    await backupPage({}, { file: new File([fixture('backup')], 'backup.json') }),
    await backupPage({}, { file: new File(['<!doctype html>'], 'chamber-deck-backup-2027-01-04.json') }),
  ];
  const recentPages = [[{}], [FULL], [FULL, REFUSAL]].map(([stored, refusal]) => {
    const { localStore } = fakeLocalStore(stored);
    return (shape) => recentPage(shape, localStore, () => {}, refusal);
  });
  return [
    ...backupPages.map((page) => menuOf(view, viewState, 'backup', { data: { backupPage: page } })),
    ...recentPages.map((page) => menuOf(view, viewState, 'recent', { data: { recentPage: page } })),
  ];
}
