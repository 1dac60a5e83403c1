import { brief, causeOf, FileProblem } from '../../play/file-problem.ts';
import { addressSource, isAddress } from '../../rooms/files.ts';
import { BUILT_IN_SCENARIOS } from '../../scenarios/built-in.ts';
import { MOST_SCENARIO_BYTES, readScenario } from '../../scenarios/read.ts';
import { LISTINGS, listingOf } from '../../tables/browser.ts';
import { readText } from '../../ui/files.ts';
import type { LoadedScenario } from '../mode.ts';
import { type ScenarioActions, scenarioView } from './screens.ts';

export const isScenarioFile = ({ name }: File): boolean => /\.json$/i.test(name);

type ScenarioFile = Pick<LoadedScenario, 'fileName' | 'address'> & { readonly text: string };

async function fetchScenario(wanted: string | File): Promise<ScenarioFile> {
  if (typeof wanted !== 'string') return { text: await readText(wanted, MOST_SCENARIO_BYTES), fileName: wanted.name };
  const builtIn = BUILT_IN_SCENARIOS.find(({ id }) => id === wanted.toLowerCase());
  if (builtIn) return { text: builtIn.text, fileName: `${builtIn.id}.json`, address: builtIn.id };
  if (!isAddress(wanted))
    throw new FileProblem(
      `It can be ${BUILT_IN_SCENARIOS.map(({ id }) => id).join(', ')}, or the address of a .json file.`,
    );
  const source = addressSource(wanted, location.href, { mostBytes: MOST_SCENARIO_BYTES });
  const text = await readText(new Blob([(await source.read()) as BlobPart]), MOST_SCENARIO_BYTES);
  return { text, fileName: source.name, address: wanted };
}

/** Takes what `scenario=` takes, or a file. `actions` are for the buttons on its screens. */
export async function loadScenario(wanted: string | File, actions: ScenarioActions): Promise<LoadedScenario> {
  const { text, ...file } = await fetchScenario(wanted);
  const loaders = Object.fromEntries(LISTINGS.map(({ id, load }) => [id, async () => (await load()).table]));
  const scenario = await readScenario(text, loaders);
  return { ...scenario, ...file, view: scenarioView(await listingOf(scenario.table.id).load(), scenario, actions) };
}

export function refusalOf(wanted: string | File, error: unknown): string {
  const name = typeof wanted === 'string' ? wanted : wanted.name;
  return `The scenario "${brief(name)}" could not be used. ${causeOf(error)}`;
}
