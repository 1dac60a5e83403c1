import { writeFile } from 'node:fs/promises';
import { seededChance } from '../../src/play/chance.ts';
import { autoplay } from '../autoplay.ts';
import { TINY_SCREEN } from '../bench/evening.ts';
import { EVERY_FRAME } from './support/drawing.ts';
import { follow, setSpeed } from './support/menu.ts';
import { moves } from './support/mirror.ts';
import { backToTheGame, SEEDS, STEPS, stormOn } from './support/storm.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, open, test } from './support/test.ts';

const ROUND = Math.min(40, STEPS / 2);

/** Plays the game to its end. */
async function expectAWayOn(page, seed) {
  await backToTheGame(page);
  await setSpeed(page, 'Instant');
  await autoplay(page, seed, 20);
}

test.use({ ...TINY_SCREEN, permissions: ['clipboard-write'] });

for (const seed of SEEDS) {
  for (const table of TABLE_IDS) {
    test(
      `random play from ${table}, seed ${seed}, logs no error and meets no dead end`,
      { tag: EVERY_FRAME },
      async ({ page }, info) => {
        test.setTimeout(info.timeout + STEPS * 1000);
        const chance = seededChance(seed, table);
        await open(page, { table, seed, speed: 'fast' });
        const step = await stormOn(page, chance);
        const taken = [];
        try {
          // Rounds after the first begin at a game's end, which random steps alone would seldom reach.
          while (taken.length < STEPS) {
            for (let left = ROUND; left > 0; left--) taken.push(await step(taken.length === 10 ? 'reload' : undefined));
            await expectAWayOn(page, seed);
            // A pause has to last for anything to land in it.
            await setSpeed(page, chance.pick('speed', ['Fast', 'Instant']));
          }
          await follow(page, 'Play Again');
          await expect(moves(page).first()).toBeAttached();
        } finally {
          await writeFile(info.outputPath('steps.txt'), taken.join('\n'));
        }
      },
    );
  }
}
