import { download } from '../../stage/gltf.ts';
import { downloadBlob } from '../../ui/download.ts';
import { type Additions, siteZip } from './site-zip.ts';

/** Hands the designer the running site as a .zip, with these files and defaults. */
export async function downloadSite(...additions: readonly Additions[]): Promise<void> {
  const files = Object.assign({}, ...additions.map((each) => each.files));
  const defaults = Object.assign({}, ...additions.map((each) => each.defaults));
  // The list of files must be as new as the files that the host has now.
  const zip = await siteZip({ files, defaults }, (path) => download(path, { cache: 'no-cache' }));
  downloadBlob('chamber-deck-site.zip', zip);
}
