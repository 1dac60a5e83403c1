import type { DuelTable } from '../../friend/terms.ts';
import { ruleSetSummary } from '../../tables/bluff-and-blade/view/words.ts';
import { RULE_SET_WORDS } from '../../tables/chamber-deck/view/words.ts';

/** A rule set in a line or two, as its own table's menu says it. */
export function summaryOf(table: DuelTable, rules: string): string | undefined {
  if (table === 'bluff-and-blade') return ruleSetSummary(rules === 'bare-steel' ? rules : 'standard');
  return Object.entries(RULE_SET_WORDS).find(([id]) => id === rules)?.[1].summary;
}
