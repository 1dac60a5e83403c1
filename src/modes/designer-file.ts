import { FileProblem } from '../play/file-problem.ts';
import { addressSource } from '../rooms/files.ts';
import { isAddress } from '../rooms/names.ts';
import { isLevelText, MOST_SCENARIO_BYTES, type TableLoaders } from '../scenarios/read.ts';
import { LISTINGS } from '../tables/browser.ts';
import { readText } from '../ui/files.ts';

/** A scenario or a level, and where it came from. */
export interface DesignerFile {
  readonly text: string;
  readonly fileName: string;
  /** What its URL option takes to open it. A dropped file has none. */
  readonly address?: string;
}

export const TABLE_LOADERS: TableLoaders = Object.fromEntries(
  LISTINGS.map(({ id, load }) => [id, async () => (await load()).table]),
);

/** Takes a file, an address, or the name of one of the `builtIn` texts. */
export async function fetchDesignerFile(
  wanted: string | File,
  builtIn: Readonly<Record<string, string>>,
): Promise<DesignerFile> {
  if (typeof wanted !== 'string') return { text: await readText(wanted, MOST_SCENARIO_BYTES), fileName: wanted.name };
  const [id, known] = Object.entries(builtIn).find(([each]) => each === wanted.toLowerCase()) ?? [];
  if (known) return { text: known, fileName: `${id}.json`, address: id };
  if (!isAddress(wanted))
    throw new FileProblem(`It can be ${Object.keys(builtIn).join(', ')}, or the address of a .json file.`);
  const source = addressSource(wanted, location.href, { mostBytes: MOST_SCENARIO_BYTES });
  const text = await readText(new Blob([(await source.read()) as BlobPart]), MOST_SCENARIO_BYTES);
  return { text, fileName: source.name, address: wanted };
}

export const isJsonFile = ({ name }: File): boolean => /\.json$/i.test(name);

/** Enough to tell a file's kind by, so that one past the limit of size is still refused as what it is. */
export function startOf(file: File): Promise<string> {
  return readText(file.slice(0, MOST_SCENARIO_BYTES), MOST_SCENARIO_BYTES).catch(() => '');
}

export const isLevelFile = async (file: File): Promise<boolean> => isLevelText(await startOf(file));
