import { pagesOnDemand, type TableView } from '../../../ui/table-view.ts';
import type { Chamber } from '../rules/types.ts';
import { chamberDeck } from '../table.ts';
import { FRAMING } from './drum.ts';
import { createProps } from './props.ts';
import { screen } from './screen.ts';
import { logOf } from './words.ts';

export const chamberDeckView: TableView<Chamber> = {
  table: chamberDeck,
  framing: FRAMING,
  loadRecord: async () => (await import('../../../play/record.ts')).recordRules(chamberDeck.rules),
  createProps,
  screen,
  log: logOf,
  loadSounds: async () => (await import('./sounds.ts')).sounds,
  ...pagesOnDemand(() => import('./pages.ts')),
};
