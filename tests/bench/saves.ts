import type { Game } from '../../src/play/game.ts';
import type { GameTypes } from '../../src/play/rules.ts';
import type { Table } from '../../src/play/table.ts';
import { makeStored } from '../../src/storage/format.ts';
import { saveFormat, saveKey } from '../../src/storage/saves.ts';

/** A script that leaves this game for the page to resume. */
export function saving<G extends GameTypes>(table: Table<G>, game: Game<G>): string {
  const entry = [`chamber-deck:${saveKey(table.id, {})}`, makeStored(saveFormat(table), game)];
  // A visit also passes through a blank page, which has no storage.
  return `if (location.host) localStorage.setItem(...${JSON.stringify(entry)});`;
}
