import type { GameTypes } from '../play/rules.ts';
import { anyTable, type Table } from '../play/table.ts';
import { bluffAndBlade } from './bluff-and-blade/table.ts';
import { chamberDeck } from './chamber-deck/table.ts';
import { pokerRogue } from './poker-rogue/table.ts';

/** Every table, for the package and the command line. The browser loads them lazily from `browser.ts`. */
export const TABLES: readonly Table<GameTypes>[] = [
  anyTable(chamberDeck),
  anyTable(bluffAndBlade),
  anyTable(pokerRogue),
];
