import type { GltfJson } from './gltf-json.ts';

const MOST_BYTES = 100_000_000;

/** A room's bytes by their path. The .glb or .gltf comes first, and its side files follow as it spells them. */
export type RoomFiles = ReadonlyMap<string, Uint8Array>;

/** Where a room comes from. Every read counts towards one limit of size. */
export interface RoomSource {
  readonly name: string;
  read(): Promise<Uint8Array>;
  readSideFile(uri: string): Promise<Uint8Array>;
}

export const isRoomFile = ({ name }: File): boolean => /\.(glb|gltf)$/i.test(name);

/** A stray `%` is taken as it stands. */
function fileNameOf(path: string): string {
  return (new URLSearchParams(`name=${path.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '').replace(
    /.*[/\\]/,
    '',
  );
}

function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Error('It is over the limit of 100 MB.');
}

const anotherOrigin = (url: URL): Error =>
  new Error(`${url.host ? url.origin : url.protocol} is another origin. Files must be on this site.`);

export function addressSource(address: string, page: string, limit: typeof checkSize = checkSize): RoomSource {
  let total = 0;

  async function read(url: URL): Promise<Uint8Array> {
    if (url.origin !== new URL(page).origin) throw anotherOrigin(url);
    // A redirect could lead to another origin, and a cached copy could be an earlier export.
    const response = await fetch(url, { redirect: 'manual', cache: 'no-cache' });
    const name = fileNameOf(url.pathname);
    if (response.type === 'opaqueredirect') throw new Error(`The server redirects ${name}. Give its final address.`);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
    // Many hosts answer a wrong address with their front page.
    if (response.headers.get('content-type')?.startsWith('text/html')) throw new Error(`The server has no ${name}.`);
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    try {
      limit(total + Number(response.headers.get('content-length')));
      for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
        total += next.value.length;
        limit(total);
        chunks.push(next.value);
      }
    } finally {
      await reader?.cancel();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  return {
    name: fileNameOf(address.replace(/[?#].*/, '')),
    read: async () => read(new URL(address, page)),
    readSideFile: async (uri) => read(new URL(uri, new URL(address, page))),
  };
}

/** Dropped or picked files come without their folders, so side files are found by name alone. */
export function pickedSource(room: File, others: readonly File[]): RoomSource {
  const used = new Set<File>();
  let total = 0;

  async function read(file: File): Promise<Uint8Array> {
    if (used.has(file)) throw new Error(`It uses two files called ${file.name}. Export it as one .glb.`);
    used.add(file);
    total += file.size;
    checkSize(total);
    return new Uint8Array(await file.arrayBuffer());
  }

  return {
    name: room.name,
    read: () => read(room),
    async readSideFile(uri: string): Promise<Uint8Array> {
      if (/^(https?:)?\/\//i.test(uri)) throw anotherOrigin(new URL(uri.replace(/^\/\//, 'https://')));
      const wanted = fileNameOf(uri);
      const file = others.find(({ name }) => name.normalize() === wanted.normalize());
      if (!file) throw new Error(`It needs ${wanted}. Drop or pick the room and its side files together.`);
      return read(file);
    },
  };
}

export async function readSideFiles({ buffers, images }: GltfJson, source: RoomSource): Promise<RoomFiles> {
  const uris = new Set([...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? uri : [])));
  return new Map(await Promise.all([...uris].map(async (uri) => [uri, await source.readSideFile(uri)] as const)));
}
