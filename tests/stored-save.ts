import type { Game } from '../src/play/game.ts';
import type { GameTypes } from '../src/play/rules.ts';
import type { Table } from '../src/play/table.ts';
import { makeStored } from '../src/storage/format.ts';
import { placeOf } from '../src/storage/places.ts';
import { saveFormat, saveKey } from '../src/storage/saves.ts';

/** The `localStorage` key and text that make a game the player's own at its table. */
export function storedSave<G extends GameTypes>(table: Table<G>, game: Game<G>): [string, string] {
  const label = { id: `${game.match}:${game.seed}`, dealtAt: 0, isOver: !!table.rules.result(game.state) };
  const key = `chamber-deck:${placeOf(saveKey(table.id, {}), 'main')}`;
  return [key, makeStored(saveFormat(table), { ...label, ...game })];
}
