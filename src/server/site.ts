import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';

/** How a page knows that the site has a duel server. */
const SERVER_TAG = '<meta name="chamber-deck-server" content="./">';
const PAGE = /^\/(index(\.html)?)?(\?|$)/;
/** A designer's own page, on another port of this machine, may fetch the game's files. */
const LOCAL_ORIGIN = /^https?:\/\/(([^:/]+\.)?localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves a built site. Files are looked up on each request and revalidated, so a rebuild or an update shows at once. */
export function siteListener(site: string): RequestListener {
  const compress = compression({
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  }) as Middleware;
  const sendFile = sirv(site, { dev: true, etag: true });

  async function sendPage(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const page = (await readFile(join(site, 'index.html'), 'utf8')).replace('</head>', `${SERVER_TAG}</head>`);
    const etag = `W/"${createHash('sha256').update(page).digest('base64url')}"`;
    const headers = { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache', ETag: etag };
    if (request.headers['if-none-match'] === etag) response.writeHead(304, headers).end();
    else response.writeHead(200, { ...headers, 'Content-Length': Buffer.byteLength(page) }).end(page);
  }

  return (request, response) => {
    const { origin = '' } = request.headers;
    response.setHeader('Vary', 'Origin');
    if (LOCAL_ORIGIN.test(origin)) response.setHeader('Access-Control-Allow-Origin', origin);
    compress(request, response, async () => {
      try {
        await (PAGE.test(request.url ?? '') ? sendPage : sendFile)(request, response);
      } catch {
        // sirv throws on a range that ends before it starts, and the page is missing for a moment during a rebuild.
        response.destroy();
      }
    });
  };
}
