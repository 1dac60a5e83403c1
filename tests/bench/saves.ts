import type { Page } from '@playwright/test';
import type { Game } from '../../src/play/game.ts';
import type { GameTypes } from '../../src/play/rules.ts';
import type { Table } from '../../src/play/table.ts';
import { storedSave } from '../stored-save.ts';

/** A script that leaves this game for the page to resume. */
export function saving<G extends GameTypes>(table: Table<G>, game: Game<G>): string {
  // A visit also passes through a blank page, which has no storage.
  return `if (location.host) localStorage.setItem(...${JSON.stringify(storedSave(table, game))});`;
}

/** A save that is refused stays in its place, and a new game, which would be quick, starts in the next. */
export async function expectResumed<G extends GameTypes>(page: Page, table: Table<G>, game: Game<G>): Promise<void> {
  const [key] = storedSave(table, game);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const isResumed = JSON.parse(stored[key] ?? '{}').data?.seed === game.seed && !(`${key}~2` in stored);
  if (!isResumed) throw new Error(`The save of ${table.id} was refused.`);
}
