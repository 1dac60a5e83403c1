import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { autoplay } from '../autoplay.ts';
import { drop } from '../drop.ts';
import { timePress } from './presses.ts';

const MOVES_A_FRAME = 20;
/** Past the ending's lines. L is Leave. */
const AT_THE_SCORE = '[data-level=over]:has([aria-keyshortcuts=L])';

/** Random play would be over in three matches. This way it meets most of the rooms and the cast. */
function forgivingNight(): Buffer {
  const night = JSON.parse(readFileSync('assets/levels/night.json', 'utf8'));
  const steps = night.steps.map((step: object) => ({ ...step, mustWin: false }));
  return Buffer.from(JSON.stringify({ ...night, lives: 5, steps }));
}

/** From a game in hand to a game in hand, in a page at instant speed. */
export async function playANight(page: Page, seed: string): Promise<void> {
  await drop(page, 'night.json', forgivingNight());
  await page.waitForSelector('main[data-level]');
  if (await page.$('main[data-level=over]')) {
    await autoplay(page, seed, MOVES_A_FRAME, AT_THE_SCORE);
    await timePress(page, 'Play Again', 'main[data-level=between]');
  }
  await autoplay(page, seed, MOVES_A_FRAME, AT_THE_SCORE);
  await timePress(page, 'Leave', 'main:not([data-level]) [aria-label=Lobby]');
  await timePress(page, 'Close', 'main [data-move]:enabled');
}
