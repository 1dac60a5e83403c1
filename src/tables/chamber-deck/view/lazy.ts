import type { ViewState } from '../../../play/view-state.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import type { Chamber } from '../rules/types.ts';
import type { Aids } from './solved/aids.ts';
import { DEALERS, RULE_SET_WORDS } from './words.ts';

// The solver and the win record, which load only when a screen asks for them.

export const ODDS_SWITCH = 'odds';

const loader = (rules: RuleSetId) => async (): Promise<Aids> => (await import('./solved/aids.ts')).aidsFor(rules);
const AIDS = { standard: loader('standard'), 'high-stakes': loader('high-stakes'), 'three-live': loader('three-live') };

/** Absent until the solver has loaded and finished. */
export function aidsOf({ view }: ViewState<Chamber>, ui: TableUi<Chamber>): Aids | undefined {
  return ui.need(AIDS[view.rules]);
}

export function recordLine({ setup }: ViewState<Chamber>, ui: TableUi<Chamber>): string {
  const record = ui.record();
  const { wins, losses } = record?.tallies[setup.opponent]?.[setup.rules] ?? { wins: 0, losses: 0 };
  const pairing = `${DEALERS[setup.opponent].name} dealer, ${RULE_SET_WORDS[setup.rules].name}`;
  return `${pairing}: ${record ? `${wins} won, ${losses} lost` : '…'}`;
}
