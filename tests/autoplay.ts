import type { Page } from '@playwright/test';
import { happens, seededChance } from '../src/play/chance.ts';
import { times } from '../src/play/lists.ts';

/** Longer than any pause, on a machine that draws a few frames a second. */
const PATIENCE_MS = 30_000;
const MOST_MOVES = 3000;
/** Divisible by any number of moves that a table offers at once, up to ten. */
const DIE = times(2520, (face) => face);

interface Script {
  readonly turns: readonly { roll: number; draws: boolean }[];
  readonly patienceMs: number;
  readonly end: string;
}

/** Runs in the page. Each move has a task of its own, as a tap does. */
async function playScript({ turns, patienceMs, end }: Script): Promise<void> {
  const main = document.querySelector('main') as HTMLElement;
  const requestFrame = requestAnimationFrame.bind(window);
  const withheld: FrameRequestCallback[] = [];
  const release = (): number[] => withheld.splice(0).map(requestFrame);
  if (turns.some(({ draws }) => !draws)) window.requestAnimationFrame = (callback) => withheld.push(callback);

  /** None once the game is over. */
  async function nextMoves(): Promise<HTMLElement[]> {
    const giveUpAt = performance.now() + patienceMs;
    while (performance.now() < giveUpAt) {
      await new Promise((wake) => setTimeout(wake));
      if (main.matches(end)) return [];
      const moves = [...main.querySelectorAll<HTMLElement>('[data-move]:enabled')];
      if (moves.length > 0) return moves;
    }
    throw new Error(`A dead end in ${main.dataset.phase}: ${main.textContent}`);
  }

  try {
    for (const { roll, draws } of turns) {
      if (draws) {
        release();
        await new Promise(requestFrame);
      }
      const moves = await nextMoves();
      if (moves.length === 0) return;
      moves[roll % moves.length]?.click();
    }
    throw new Error(`The game had not ended after ${turns.length} moves.`);
  } finally {
    window.requestAnimationFrame = requestFrame;
    release();
  }
}

/**
 * Plays the game on the page to its end, with seeded random moves through the page mirror. Drawing is most of the time
 * that this takes, so frames can be withheld for some moves. `end` is what `<main>` matches once it is over.
 */
export function autoplay(page: Page, seed: string, movesAFrame = 1, end = '[data-phase$=Over]'): Promise<void> {
  const chance = seededChance(seed, 'autoplay');
  // Frames fall at random, so that over many short games every kind of moment is drawn.
  const turns = times(MOST_MOVES, () => ({
    roll: chance.pick('roll', DIE),
    draws: happens(chance, 'frame', 1 / movesAFrame),
  }));
  return page.evaluate(playScript, { turns, patienceMs: PATIENCE_MS, end });
}
