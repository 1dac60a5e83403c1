import type { TableView } from '../../../ui/table-view.ts';
import type { Chamber } from '../rules/types.ts';
import { chamberDeck } from '../table.ts';
import { howToPlay, menu } from './pages.ts';
import { createProps } from './props.ts';
import { screen } from './screen.ts';
import { cueFor } from './sounds.ts';
import { logOf } from './words.ts';

export const chamberDeckView: TableView<Chamber> = {
  table: chamberDeck,
  // From the dealer's crest to the player's ring, with the drum never under 96 pixels across.
  shot: { width: 1.95, above: 1.3, below: 0.56, minScale: 124 },
  createProps,
  screen,
  log: logOf,
  cueFor,
  menu,
  howToPlay,
};
