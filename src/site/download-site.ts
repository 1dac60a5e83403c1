// Download Site: zips the running game with a designer's room and scenario, or level, as a static site that opens on them.
import { strFromU8, strToU8 } from 'fflate';
import { FileProblem } from '../play/file-problem.ts';
import { CONTENTS_FILE, type Contents, MANIFEST_FILE } from './build.ts';
import { creditsText, pageFor } from './front-page.ts';
import type { Additions } from './show.ts';
import { zip } from './zip.ts';

export { roomForSite } from './room-on-show.ts';
export { additionsFor } from './show.ts';

/** itch.io takes no more. */
const MOST_FILES = 1000;
const CREDITS_FILE = 'credits.txt';

type Read = (path: string) => Promise<Uint8Array>;

async function readContents(read: Read): Promise<Contents> {
  const text = new TextDecoder().decode(await read(CONTENTS_FILE));
  // The development server answers for a missing file with the page.
  if (!text.startsWith('{')) throw new FileProblem('Only the built game can copy itself. Run "npm start".');
  return JSON.parse(text);
}

function checkCount(count: number): void {
  if (count > MOST_FILES)
    throw new FileProblem(`It would hold ${count} files, and itch.io takes at most ${MOST_FILES}.`);
}

/** An installed site goes by its own name. */
function manifestFor(bytes: Uint8Array, { about: { title, description } }: Additions): Uint8Array {
  return strToU8(JSON.stringify({ ...JSON.parse(strFromU8(bytes)), name: title, description }));
}

/** The whole game as a static site that opens on what is added. `read` gives a file of the site that is running. */
export async function siteZip(additions: Additions, read: Read): Promise<Blob> {
  const contents = await readContents(read);
  const added = Object.entries({
    'index.html': strToU8(pageFor(contents.page, additions)),
    [CREDITS_FILE]: strToU8(creditsText(additions.about)),
    ...additions.files,
  });
  checkCount(contents.files.length + added.length);
  const copy = async (path: string): Promise<readonly [string, Uint8Array]> => [
    path,
    path === MANIFEST_FILE ? manifestFor(await read(path), additions) : await read(path),
  ];
  return zip([...added, ...(await Promise.all(contents.files.map(copy)))]);
}
