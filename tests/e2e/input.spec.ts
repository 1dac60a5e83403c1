import { expectAccessible } from './support/axe.ts';
import { activate, click, playToEnd, tabAndEnter, tap } from './support/input.ts';
import { expectTidy } from './support/layout.ts';
import { logOf } from './support/mirror.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, open, test } from './support/test.ts';

for (const table of TABLE_IDS) {
  for (const [way, press] of Object.entries({ touch: tap, mouse: click, keys: tabAndEnter, reader: activate })) {
    test(`${table}: ${way} alone finishes a game`, async ({ page }) => {
      await open(page, { table, seed: 'input' });
      await expectTidy(page);
      await playToEnd(page, press);
      expect((await logOf(page)).length).toBeGreaterThan(3);
      await expectAccessible(page);
    });
  }
}
