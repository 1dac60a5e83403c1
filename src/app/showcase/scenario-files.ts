import type { GameTypes } from '../../play/rules.ts';
import { checkSize, readScenario, type Scenario } from '../../scenarios/read.ts';
import { SHIPPED_SCENARIOS } from '../../scenarios/shipped.ts';
import { addressSource } from '../../stage/rooms/files.ts';
import { LISTINGS } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import { messageOf } from '../notices.ts';
import type { Additions } from '../ship/site-zip.ts';

const SITE_PATH = 'show/scenario.json';

export interface Billed extends Scenario {
  /** The view of the table that it is played at. */
  readonly view: TableView<GameTypes>;
  /** What `scenario=` takes to open it. A dropped file has none. */
  readonly address?: string;
}

export const isScenarioFile = ({ name }: File): boolean => /\.json$/i.test(name);

/** A FileReader follows a byte order mark, so it reads the UTF-8 and the UTF-16 that Windows writes. */
function textOf(file: Blob): Promise<string> {
  checkSize(file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function bill(text: string): Promise<Billed> {
  const loaders = Object.fromEntries(LISTINGS.map(({ id, load }) => [id, async () => (await load()).table]));
  const scenario = await readScenario(text, loaders);
  return { ...scenario, view: await (LISTINGS.find(({ id }) => id === scenario.table.id) ?? LISTINGS[0]).load() };
}

/** Takes what `scenario=` takes, or a file. */
export async function loadScenario(wanted: string | File): Promise<Billed> {
  if (typeof wanted !== 'string') return bill(await textOf(wanted));
  const shipped = SHIPPED_SCENARIOS.find(({ id }) => id === wanted.toLowerCase());
  if (shipped) return { ...(await bill(shipped.text)), address: shipped.id };
  if (!/[./]/.test(wanted))
    throw new Error(`It can be ${SHIPPED_SCENARIOS.map(({ id }) => id).join(', ')}, or the address of a .json file.`);
  const source = addressSource(wanted, location.href, checkSize);
  const billed = { ...(await bill(await textOf(new Blob([(await source.read()) as BlobPart])))), address: wanted };
  const { room } = billed;
  return room && /[./]/.test(room) ? { ...billed, room: new URL(room, new URL(wanted, location.href)).href } : billed;
}

/** What a downloaded site needs to open with this scenario. */
export function scenarioAdditions(scenario: Billed | undefined): Additions {
  if (!scenario) return { files: {}, defaults: {} };
  return { files: { [SITE_PATH]: new TextEncoder().encode(scenario.table.source) }, defaults: { scenario: SITE_PATH } };
}

export const refusalOf = (error: unknown): string => `That scenario could not be used. ${messageOf(error)}`;
