import type { LoadedScenario } from '../modes/mode.ts';
import { type ScenarioActions, scenarioView } from '../modes/scenario/screens.ts';
import { readScenario, SCENARIO_VERSION } from '../scenarios/read.ts';
import { chamberDeckView } from '../tables/chamber-deck/view/view.ts';
import { anyView } from '../ui/table-view.ts';
import { findPuzzle } from './puzzle.ts';
import { DAILY, isFinished, UNTRIED } from './tries.ts';
import { type DailyKeeper, dailyScreen } from './view.ts';
import { briefingOf, titleOf } from './words.ts';

/** The day's puzzle, as a scenario with a screen of its own. */
export async function loadDaily(day: string, keeper: DailyKeeper, actions: ScenarioActions): Promise<LoadedScenario> {
  const puzzle = await findPuzzle(day);
  const view = anyView(chamberDeckView);
  const { seed, start } = puzzle;
  const file = { title: titleOf(puzzle), description: briefingOf(puzzle), table: view.table.id, seed, start };
  const scenario = await readScenario(JSON.stringify({ version: SCENARIO_VERSION, ...file }), {
    [view.table.id]: async () => view.table,
  });
  const { screen } = anyView({ ...chamberDeckView, screen: dailyScreen(puzzle, keeper) });
  return {
    ...scenario,
    fileName: `${DAILY}.json`,
    address: DAILY,
    skipsBriefing: isFinished(keeper.record()[day] ?? UNTRIED),
    view: { ...scenarioView(view, scenario, actions), screen },
  };
}
