import type { RuleSetId } from '../rules/rule-sets.ts';
import { type MasterTable, masterMix } from './master-table.ts';
import type { Mix } from './mixed.ts';

/** Each is loaded on demand: the tables are most of this game's bytes. */
export const MASTER_TABLES: Readonly<Record<RuleSetId, () => Promise<{ TRAINED: MasterTable }>>> = {
  standard: () => import('./master-standard.generated.ts'),
  'bare-steel': () => import('./master-bare-steel.generated.ts'),
};

export async function loadMaster(rules: RuleSetId): Promise<Mix> {
  return masterMix((await MASTER_TABLES[rules]()).TRAINED);
}
