import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, constants } from 'node:zlib';
import { type Speed, USUAL_SPEED } from './phone.ts';

const ROUND_TRIP_MS = 60;
const CHUNK_BYTES = 16_384;
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.avif': 'image/avif',
  '.wasm': 'application/wasm',
};

interface ServedFile {
  body: Buffer;
  headers: OutgoingHttpHeaders;
}

/** A request received or a chunk of a body sent. */
interface Traffic {
  epochMs: number;
  requests: number;
  bytes: number;
}

export interface SlowServer {
  host: string;
  traffic: Traffic[];
  close(): void;
}

/** Serves a folder through one slow link. Throttling here, not in the browser, also covers workers. */
export async function serveSlowly(folder: string, { bitsASecond }: Speed = USUAL_SPEED): Promise<SlowServer> {
  const bytesPerMs = bitsASecond / 8 / 1000;
  const files = compressFolder(folder);
  const traffic: Traffic[] = [];
  let linkFreeAt = 0;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    // A full URL means that the browser, using this server as its proxy, wants another origin.
    if (!request.url?.startsWith('/')) return request.destroy();
    let sentAt = Date.now() + ROUND_TRIP_MS;
    traffic.push({ epochMs: Date.now(), requests: 1, bytes: 0 });
    await sleep(ROUND_TRIP_MS);

    const file = files.get(request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html'));
    if (!file) return response.writeHead(404).end();
    if (request.headers['if-none-match'] === file.headers.etag) return response.writeHead(304, file.headers).end();

    response.writeHead(200, { ...file.headers, 'content-length': file.body.length });
    for (let offset = 0; offset < file.body.length && !response.destroyed; offset += CHUNK_BYTES) {
      const chunk = file.body.subarray(offset, offset + CHUNK_BYTES);
      sentAt = Math.max(sentAt, linkFreeAt) + chunk.length / bytesPerMs;
      linkFreeAt = sentAt;
      if (sentAt > Date.now()) await sleep(sentAt - Date.now());
      response.write(chunk);
      traffic.push({ epochMs: Date.now(), requests: 0, bytes: chunk.length });
    }
    return response.end();
  }

  const server = createServer(respond).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { address, port } = server.address() as AddressInfo;
  return { host: `${address}:${port}`, traffic, close: () => server.close() };
}

/** Compresses every file beforehand, so that no visit waits for it. The keys are URL paths. */
function compressFolder(folder: string): Map<string, ServedFile> {
  const files = new Map<string, ServedFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(folder, name);
    if (name.endsWith('.map') || !statSync(file).isFile()) continue;
    const raw = readFileSync(file);
    files.set(encodeURI(`/${name.replaceAll(path.sep, '/')}`), {
      body: brotliCompressSync(raw, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      headers: {
        'content-type': CONTENT_TYPES[path.extname(name)] ?? 'application/octet-stream',
        'content-encoding': 'br',
        'cache-control': name.endsWith('.html') ? 'no-cache' : 'max-age=3600',
        etag: `"${createHash('sha1').update(raw).digest('hex')}"`,
      },
    });
  }
  return files;
}
