import { brief, checkSize, FileProblem, refusePlaceholder, unreadable } from '../play/file-problem.ts';
import type { Design } from './design.ts';
import type { GltfJson } from './gltf-json.ts';

const MOST_BYTES = 100_000_000;

/** A room's bytes by their path. The .glb or .gltf comes first, and its side files follow as it spells them. */
export type RoomFiles = ReadonlyMap<string, Uint8Array>;

/** Where a room comes from. Every read counts towards one limit of size. */
export interface RoomSource {
  readonly name: string;
  /** Used if the file has no title, rather than its name. */
  readonly title?: string;
  readonly design?: Design;
  read(): Promise<Uint8Array>;
  readSideFile(uri: string): Promise<Uint8Array>;
}

export const isRoomFile = ({ name }: Pick<File, 'name'>): boolean => /\.(glb|gltf)$/i.test(name);
export const stemOf = (fileName: string): string => fileName.replace(/\.\w+$/, '');

/** A stray `%` is taken as it stands. */
export function fileNameOf(path: string): string {
  return (new URLSearchParams(`name=${path.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '').replace(
    /.*[/\\]/,
    '',
  );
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

  async function read(...addresses: readonly string[]): Promise<Uint8Array> {
    const url = resolve(page, from, ...addresses);
    if (!url) throw new FileProblem(`"${brief(addresses.at(-1) ?? '')}" is not an address.`);
    if (url.origin !== new URL(page).origin) throw anotherOrigin(url);
    const name = fileNameOf(url.pathname) || url.pathname;
    return fetchWhole(url, name).catch((error) => {
      throw error instanceof FileProblem ? error : new FileProblem(`${name} did not download. Check the connection.`);
    });
  }

  async function fetchWhole(url: URL, name: string): Promise<Uint8Array> {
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
      checkSize(total + Number(response.headers.get('content-length')), mostBytes);
      for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
        total += next.value.length;
        checkSize(total, mostBytes);
        chunks.push(next.value);
      }
    } finally {
      await reader?.cancel();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  return {
    name: fileNameOf(address.replace(/[?#].*/, '')),
    address: resolve(page, from, address)?.href ?? address,
    read: () => read(address),
    readSideFile: (uri) => read(address, uri),
  };
}

/** Dropped or picked files come without their folders, so side files are found by name alone. */
export function pickedSource(room: File, others: readonly File[]): RoomSource {
  const used = new Set<File>();
  let total = 0;

  async function read(file: File): Promise<Uint8Array> {
    if (used.has(file)) throw new FileProblem(`It uses two files called ${file.name}. Export it as one .glb.`);
    used.add(file);
    total += file.size;
    checkSize(total, MOST_BYTES);
    return new Uint8Array(await file.arrayBuffer().catch(() => Promise.reject(unreadable(file.name))));
  }

  return {
    name: room.name,
    read: () => read(room),
    async readSideFile(uri: string): Promise<Uint8Array> {
      const elsewhere = /^(https?:)?\/\//i.test(uri) && resolve(uri.replace(/^\/\//, 'https://'));
      if (elsewhere) throw anotherOrigin(elsewhere);
      const wanted = fileNameOf(uri);
      const file = others.find(({ name }) => name.normalize() === wanted.normalize());
      if (!file) throw new FileProblem(`It needs ${wanted}. Drop or pick the room and its side files together.`);
      return read(file);
    },
  };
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
