import { pagesOnDemand, type TableView } from '../../../ui/table-view.ts';
import type { Bluff } from '../rules/types.ts';
import { bluffAndBlade } from '../table.ts';
import { createProps } from './props.ts';
import { screen } from './screen.ts';
import { logOf } from './words.ts';

export const bluffAndBladeView: TableView<Bluff> = {
  table: bluffAndBlade,
  // From the duellist's plume to the player's candles.
  framing: { width: 1.9, above: 1.46, below: 0.62, minScale: 96 },
  loadRecord: async () => (await import('../../../play/record.ts')).recordRules(bluffAndBlade.rules),
  createProps,
  screen,
  log: logOf,
  loadSounds: async () => (await import('./sounds.ts')).sounds,
  ...pagesOnDemand(() => import('./pages.ts')),
};
