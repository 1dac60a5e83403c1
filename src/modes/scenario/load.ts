import { brief, causeOf } from '../../play/file-problem.ts';
import { BUILT_IN_SCENARIOS } from '../../scenarios/built-in.ts';
import { readScenario } from '../../scenarios/read.ts';
import { listingOf } from '../../tables/browser.ts';
import { fetchDesignerFile, TABLE_LOADERS } from '../designer-file.ts';
import type { LoadedScenario } from '../mode.ts';
import { type ScenarioActions, scenarioView } from './screens.ts';

const BUILT_IN = Object.fromEntries(BUILT_IN_SCENARIOS.map(({ id, text }) => [id, text]));

/** Takes what `scenario=` takes, or a file. `actions` are for the buttons on its screens. */
export async function loadScenario(wanted: string | File, actions: ScenarioActions): Promise<LoadedScenario> {
  const { text, ...file } = await fetchDesignerFile(wanted, BUILT_IN);
  const scenario = await readScenario(text, TABLE_LOADERS);
  return { ...scenario, ...file, view: scenarioView(await listingOf(scenario.table.id).load(), scenario, actions) };
}

export function refusalOf(wanted: string | File, error: unknown): string {
  const name = typeof wanted === 'string' ? wanted : wanted.name;
  return `The scenario "${brief(name)}" could not be used. ${causeOf(error)}`;
}
