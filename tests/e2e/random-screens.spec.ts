import { writeFile } from 'node:fs/promises';
import { seededChance } from '../../src/play/chance.ts';
import { autoplay } from '../autoplay.ts';
import { TINY_SCREEN } from '../bench/evening.ts';
import { EVERY_FRAME } from './support/drawing.ts';
import { follow } from './support/menu.ts';
import { backToTheGame, SEEDS, STEPS, stormOn } from './support/storm.ts';
import { expect, open, test } from './support/test.ts';

const ROOM = 'own/room.glb';
/** An address, and the controls that then lead to the screen. */
const STARTS = {
  'the Night': [{ level: 'night' }],
  'the daily puzzle': [{ daily: '' }],
  'the lobby': [{}, 'More Tables'],
  'a duel on one device': [{ table: 'bluff-and-blade' }, 'Menu', 'Play a Friend', 'Play on One Device', 'Begin'],
  'an invitation': [{}, 'Menu', 'Play a Friend', 'Invite by Link'],
  'a tour': [{ room: ROOM, demo: '' }],
  'a walk': [{ room: ROOM, walk: '' }],
  'the editor': [{ room: ROOM, edit: '' }],
};

/** Of a match, of a level, and of the daily puzzle, which stops in mid-turn. */
const ENDS = '[data-phase$=Over], [data-level=over], :has([aria-label="Not Today"], [aria-label=Solved])';

test.use({ ...TINY_SCREEN, permissions: ['clipboard-write'] });

for (const seed of SEEDS) {
  for (const [name, [options, ...presses]] of Object.entries(STARTS)) {
    test(
      `random input from ${name}, seed ${seed}, logs no error and meets no dead end`,
      { tag: EVERY_FRAME },
      async ({ page }, info) => {
        test.setTimeout(info.timeout + STEPS * 1000);
        await page.route(`**/${ROOM}`, (route) => route.fulfill({ path: 'tests/fixtures/rooms/furnished.glb' }));
        await open(page, { seed, ...options });
        await follow(page, ...presses);
        const step = await stormOn(page, seededChance(seed, name));
        const taken = [];
        try {
          while (taken.length < STEPS / 2) taken.push(await step());
          // What the last step asked for may still be loading, and then opens a page of its own to be left.
          await expect(async () => {
            await backToTheGame(page);
            await autoplay(page, seed, 20, ENDS);
          }).toPass({ timeout: 90_000 });
        } finally {
          await writeFile(info.outputPath('steps.txt'), taken.join('\n'));
        }
      },
    );
  }
}
