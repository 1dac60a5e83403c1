import { brief, causeOf, FileProblem } from '../../play/file-problem.ts';
import type { GameTypes } from '../../play/rules.ts';
import { addressSource, isAddress } from '../../rooms/files.ts';
import { BUILT_IN_SCENARIOS } from '../../scenarios/built-in.ts';
import { MOST_SCENARIO_BYTES, readScenario, type Scenario } from '../../scenarios/read.ts';
import { LISTINGS } from '../../tables/browser.ts';
import { readText } from '../../ui/files.ts';
import type { TableView } from '../../ui/table-view.ts';

export interface Billed extends Scenario {
  /** The view of the table that it is played at. */
  readonly view: TableView<GameTypes>;
  /** Its file's. */
  readonly name: string;
  /** What `scenario=` takes to open it. A dropped file has none. */
  readonly address?: string;
}

export const isScenarioFile = ({ name }: File): boolean => /\.json$/i.test(name);

async function bill(text: string, name: string, address?: string): Promise<Billed> {
  const loaders = Object.fromEntries(LISTINGS.map(({ id, load }) => [id, async () => (await load()).table]));
  const scenario = await readScenario(text, loaders);
  const view = await (LISTINGS.find(({ id }) => id === scenario.table.id) ?? LISTINGS[0]).load();
  return { ...scenario, view, name, address };
}

/** Takes what `scenario=` takes, or a file. */
export async function loadScenario(wanted: string | File): Promise<Billed> {
  if (typeof wanted !== 'string') return bill(await readText(wanted, MOST_SCENARIO_BYTES), wanted.name);
  const builtIn = BUILT_IN_SCENARIOS.find(({ id }) => id === wanted.toLowerCase());
  if (builtIn) return bill(builtIn.text, `${builtIn.id}.json`, builtIn.id);
  if (!isAddress(wanted))
    throw new FileProblem(
      `It can be ${BUILT_IN_SCENARIOS.map(({ id }) => id).join(', ')}, or the address of a .json file.`,
    );
  const source = addressSource(wanted, location.href, { mostBytes: MOST_SCENARIO_BYTES });
  return bill(await readText(new Blob([(await source.read()) as BlobPart]), MOST_SCENARIO_BYTES), source.name, wanted);
}

export function refusalOf(wanted: string | File, error: unknown): string {
  const name = typeof wanted === 'string' ? wanted : wanted.name;
  return `The scenario "${brief(name)}" could not be used. ${causeOf(error)}`;
}
