import type { ViewState } from '../../../play/view-state.ts';
import { tallyText } from '../../../ui/duel-verdict.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import type { Child } from '../../../ui/widget.ts';
import { hasPockets } from '../rules/turn.ts';
import { type Chamber, HABIT_IDS } from '../rules/types.ts';
import type { Extras } from './extras.ts';
import type { Aids } from './solved/aids.ts';
import { DEALERS, RULE_SET_WORDS } from './words.ts';

// The solver, the pocket, the habits and the win record, which load only when a screen asks for them.

export const ODDS_SWITCH = 'odds';

/** By the kind of match, since `need` knows a loader by its identity. */
const aidLoaders: Record<string, () => Promise<Aids>> = {};
const loadHabits = (): Promise<typeof import('./habits.ts')> => import('./habits.ts');
const loadPocket = (): Promise<typeof import('./pocket.ts')> => import('./pocket.ts');

/** Absent until the solver has loaded and finished. */
export function aidsOf({ view }: ViewState<Chamber>, ui: TableUi<Chamber>): Aids | undefined {
  const kind = `${view.rules} ${hasPockets(view)}`;
  aidLoaders[kind] ??= async () => (await import('./solved/aids.ts')).aidsFor(view);
  return ui.need(aidLoaders[kind]);
}

export function extrasOf(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Extras {
  const hasOdds = ui.switches[ODDS_SWITCH] && !ui.aside?.isFriendly;
  const odds = hasOdds ? aidsOf(viewState, ui)?.odds(viewState, ui.shape) : undefined;
  return {
    odds,
    pockets: hasPockets(viewState.view) ? ui.need(loadPocket)?.pocketsOf(viewState, ui, odds) : undefined,
  };
}

export const hasHabit = ({ opponent }: Pick<Chamber['setup'], 'opponent'>): boolean =>
  HABIT_IDS.some((id) => id === opponent);

/** A hint at the dealer's habit, or after a win the habit itself. */
export function habitNoteOf(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Child {
  return !viewState.opponentName && hasHabit(viewState.setup) && ui.need(loadHabits)?.noteOnHabit(viewState);
}

export function recordLine({ setup }: ViewState<Chamber>, ui: TableUi<Chamber>): string {
  const pairing = `${DEALERS[setup.opponent].name}${hasHabit(setup) ? '' : ' dealer'}, ${RULE_SET_WORDS[setup.rules].name}`;
  return `${pairing}: ${tallyText(ui.record(), setup)}`;
}
