import { TRAINED } from './master.generated.ts';
import { masterMix } from './master-table.ts';
import type { Mix } from './mixed.ts';

/** Plays the trained table. Import this on demand: the table is most of this game's bytes. */
export const master: Mix = masterMix(TRAINED);
