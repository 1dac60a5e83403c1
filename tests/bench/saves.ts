import type { Page } from '@playwright/test';
import type { Game } from '../../src/play/game.ts';
import type { GameTypes } from '../../src/play/rules.ts';
import type { Table } from '../../src/play/table.ts';
import { makeStored } from '../../src/storage/format.ts';
import { saveFormat, saveKey } from '../../src/storage/saves.ts';

const keyOf = (tableId: string): string => `chamber-deck:${saveKey(tableId, {})}`;

/** A script that leaves this game for the page to resume. */
export function saving<G extends GameTypes>(table: Table<G>, game: Game<G>): string {
  const entry = [keyOf(table.id), makeStored(saveFormat(table), game)];
  // A visit also passes through a blank page, which has no storage.
  return `if (location.host) localStorage.setItem(...${JSON.stringify(entry)});`;
}

/** A save that is refused makes way for a new game, which would be quick. */
export async function expectResumed<G extends GameTypes>(page: Page, table: Table<G>, game: Game<G>): Promise<void> {
  const stored = await page.evaluate((key) => localStorage.getItem(key), keyOf(table.id));
  if (JSON.parse(stored ?? '{}').data?.seed !== game.seed) throw new Error(`The save of ${table.id} was refused.`);
}
