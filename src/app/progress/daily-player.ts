import { loadDaily } from '../../daily/load.ts';
import { DAILY, DAILY_FORMAT, type DailyRecord, dayOf, UNTRIED } from '../../daily/tries.ts';
import type { DailyKeeper } from '../../daily/view.ts';
import type { LoadedScenario } from '../../modes/mode.ts';
import type { ScenarioActions } from '../../modes/scenario/screens.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { pageSlot } from '../../storage/page-slot.ts';
import { hasGuest } from '../state.ts';
import type { System } from '../system.ts';

/** Today's puzzle, joined to the player's record. What is done in the demo or the inspector is kept apart, and never stored. */
export function todaysPuzzle(
  { app, presenter }: System,
  localStore: LocalStore,
  actions: ScenarioActions,
): Promise<LoadedScenario> {
  const slot = pageSlot(localStore, DAILY, DAILY_FORMAT);
  const isGuest = (): boolean => hasGuest(app.getSnapshot().context) || !!presenter.frozen();
  let guests: DailyRecord = {};
  const keeper: DailyKeeper = {
    record: () => (isGuest() ? guests : (slot.load() ?? {})),
    change(day, changed): void {
      const before = keeper.record();
      const after = { ...before, [day]: changed(before[day] ?? UNTRIED) };
      if (isGuest()) guests = after;
      else slot.save(after);
    },
  };
  return loadDaily(dayOf(Date.now()), keeper, actions);
}
