import type { Exhibit } from '../../stage/rooms/exhibit.ts';
import type { Additions } from './site-zip.ts';

const FOLDER = 'show/';

/** Lays a room out in the site so that every side file lies where the room's own path to it leads. */
export function roomAdditions({ name, files }: Pick<Exhibit, 'name' | 'files'>): Additions {
  const [main, ...sideFiles] = files;
  if (!main) return { files: {}, defaults: { room: name } };
  // A side file may be in a folder above the room's.
  const depth = Math.max(0, ...sideFiles.map(([uri]) => uri.split(/[/\\]/).filter((part) => part === '..').length));
  const room = FOLDER + 'room/'.repeat(depth) + encodeURIComponent(name);

  function pathOf(uri: string): string {
    if (/^([/\\]|\w+:)/.test(uri)) throw new Error(`The room names ${uri} by an absolute path. Export it as one .glb.`);
    // A percent sign that starts no escape stands for itself.
    return decodeURIComponent(new URL(uri, `file:///${room}`).pathname.slice(1).replace(/%(?![\da-f]{2})/gi, '%25'));
  }

  const placed = [[decodeURIComponent(room), main[1]], ...sideFiles.map(([uri, bytes]) => [pathOf(uri), bytes])];
  return { files: Object.fromEntries(placed), defaults: { room } };
}
