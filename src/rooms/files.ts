import { brief, checkSize, FileProblem, refusePlaceholder, unreadable } from '../play/file-problem.ts';
import type { Design } from './design.ts';
import type { GltfJson } from './gltf-json.ts';
import { settingsNameOf } from './names.ts';

const MOST_BYTES = 100_000_000;

/** A room's bytes by their path. The .glb or .gltf comes first, and its side files follow as it spells them. */
export type RoomFiles = ReadonlyMap<string, Uint8Array>;

/** Where a room comes from. Every read counts towards one limit of size. */
export interface RoomSource {
  readonly name: string;
  /** Used if the file has no title, rather than its name. */
  readonly title?: string;
  /** A settings file that came with a model. */
  readonly settingsFile?: RoomSource;
  /** For a model that has no such file. */
  readonly design?: Design;
  /** Takes a lower limit of size than a room's. */
  read(mostBytes?: number): Promise<Uint8Array>;
  readSideFile(uri: string): Promise<Uint8Array>;
  /** A file that this one names, and that has a limit of its own. */
  beside(address: string): RoomSource;
}

export const isRoomFile = ({ name }: Pick<File, 'name'>): boolean => /\.(glb|gltf)$/i.test(name);
export const stemOf = (fileName: string): string => fileName.replace(/\.room\.json$|\.\w+$/i, '');

/** A stray `%` is taken as it stands. */
export function fileNameOf(path: string): string {
  return (new URLSearchParams(`name=${path.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '').replace(
    /.*[/\\]/,
    '',
  );
}

/** Without folders, and as file systems that ignore letter case and the form of accents compare them. */
export function isSameName(fileName: string, address: string): boolean {
  const plain = (name: string): string => name.normalize().toLowerCase();
  return [address, fileNameOf(address)].some((name) => plain(name) === plain(fileName));
}

const anotherOrigin = (url: URL): Error =>
  new FileProblem(`${url.host ? url.origin : url.protocol} is another origin. Files must be on this site.`);

/** Each address is relative to the one before it. Undefined if any is malformed. */
function resolve(page: string, ...addresses: readonly string[]): URL | undefined {
  try {
    return addresses.reduce((base, address) => new URL(address, base), new URL(page));
  } catch {
    return undefined;
  }
}

export interface AddressOptions {
  /** The address of the file that names it. */
  readonly from?: string;
  readonly mostBytes?: number;
}

/** The `address` that it gives back is the full one. */
export function addressSource(
  address: string,
  page: string,
  { from = '', mostBytes = MOST_BYTES }: AddressOptions = {},
): RoomSource & { readonly address: string } {
  let total = 0;

  async function read(limit: number, ...addresses: readonly string[]): Promise<Uint8Array> {
    const url = resolve(page, from, ...addresses);
    if (!url) throw new FileProblem(`"${brief(addresses.at(-1) ?? '')}" is not an address.`);
    if (url.origin !== new URL(page).origin) throw anotherOrigin(url);
    const name = fileNameOf(url.pathname) || url.pathname;
    return fetchWhole(url, name, limit).catch((error) => {
      throw error instanceof FileProblem ? error : new FileProblem(`${name} did not download. Check the connection.`);
    });
  }

  async function fetchWhole(url: URL, name: string, limit: number): Promise<Uint8Array> {
    // A redirect could lead to another origin, and a cached copy could be an earlier export.
    const response = await fetch(url, { redirect: 'manual', cache: 'no-cache' });
    if (response.type === 'opaqueredirect')
      throw new FileProblem(`The server redirects ${name}. Give its final address.`);
    if (!response.ok) throw new FileProblem(`The server answered ${response.status} for ${name}.`);
    // Many servers answer a wrong address with their front page.
    if (response.headers.get('content-type')?.startsWith('text/html'))
      throw new FileProblem(`The server has no ${name}: it answered with a web page.`);
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    try {
      checkSize(total + Number(response.headers.get('content-length')), limit);
      for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
        total += next.value.length;
        checkSize(total, limit);
        chunks.push(next.value);
      }
    } finally {
      await reader?.cancel();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  const full = resolve(page, from, address)?.href ?? address;
  return {
    name: fileNameOf(address.replace(/[?#].*/, '')),
    address: full,
    read: (limit = mostBytes) => read(limit, address),
    // Godot escapes the slashes between folders, which many servers then take for part of a name.
    readSideFile: (uri) => read(mostBytes, address, uri.replace(/%2F|%5C/gi, '/')),
    beside: (other) => addressSource(other, page, { from: full }),
  };
}

/** Dropped or picked files come without their folders, so side files are found by name alone. */
export function pickedSource(room: File, others: readonly File[]): RoomSource {
  const used = new Set<File>();
  let total = 0;

  async function read(file: File, limit: number = MOST_BYTES): Promise<Uint8Array> {
    if (used.has(file)) throw new FileProblem(`It uses two files called ${file.name}. Export it as one .glb.`);
    used.add(file);
    total += file.size;
    checkSize(total, limit);
    return new Uint8Array(await file.arrayBuffer().catch(() => Promise.reject(unreadable(file.name))));
  }

  function find(uri: string): File {
    const elsewhere = /^(https?:)?\/\//i.test(uri) && resolve(uri.replace(/^\/\//, 'https://'));
    if (elsewhere) throw anotherOrigin(elsewhere);
    const wanted = fileNameOf(uri);
    const file =
      others.find(({ name }) => name.normalize() === wanted.normalize()) ??
      others.find(({ name }) => isSameName(name, uri));
    if (!file) throw new FileProblem(`It needs ${wanted}. Drop or pick the room and its side files together.`);
    return file;
  }

  const settings = isRoomFile(room) && others.find(({ name }) => isSameName(name, settingsNameOf(room.name)));
  return {
    name: room.name,
    settingsFile: settings ? pickedSource(settings, others) : undefined,
    read: (limit) => read(room, limit),
    readSideFile: async (uri) => read(find(uri)),
    beside: (address) => pickedSource(find(address), others),
  };
}

/** Files that have been read already. */
export function heldSource(name: string, files: RoomFiles): RoomSource {
  const read = async (path: string): Promise<Uint8Array> => files.get(path) ?? new Uint8Array();
  return { name, read: () => read(name), readSideFile: read, beside: (other) => heldSource(other, files) };
}

/** Gives the bytes back, unless they are a web page or a Git LFS pointer. */
export function unlessPlaceholder(name: string, bytes: Uint8Array): Uint8Array {
  refusePlaceholder(name, new TextDecoder().decode(bytes.subarray(0, 256)));
  return bytes;
}

export async function readSideFiles({ buffers, images }: GltfJson, source: RoomSource): Promise<RoomFiles> {
  const uris = new Set([...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? uri : [])));
  const read = async (uri: string): Promise<[string, Uint8Array]> => [
    uri,
    unlessPlaceholder(fileNameOf(uri), await source.readSideFile(uri)),
  ];
  return new Map(await Promise.all([...uris].map(read)));
}
