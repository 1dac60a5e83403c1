import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test as base } from './test.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png' };

/** The production build, as bytes by path. */
export function builtSite() {
  const paths = readdirSync('dist', { recursive: true }).filter((path) => statSync(join('dist', path)).isFile());
  return Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join('dist', path))]));
}

/** The same site as a later build would be: every hashed file has another name. */
export function rebuilt(site) {
  const rename = (text) => text.replace(/(-[\w-]{8})(\.(?:js|css|glb|woff2))\b/g, '$1.next$2');
  const rewrite = (path, bytes) => {
    if (!/\.(html|js|json)$/.test(path)) return bytes;
    const text = rename(bytes.toString());
    return path === 'sw.js' ? text.replace(/\b[0-9a-f]{12}\b/g, 'next') : text;
  };
  return Object.fromEntries(Object.entries(site).map(([path, bytes]) => [rename(path), rewrite(path, bytes)]));
}

/**
 * `serve(files, folder)` starts a static host on a loopback origin of its own. Change its `files`, `headers` or `isDown`
 * at any time; `asked` lists the paths that reached it. Its `trouble` can be a status to answer with, or a stall of the
 * 'headers' or the 'body', which lasts until `recover()`.
 */
export const test = base.extend({
  serviceWorkers: 'allow',
  serve: async ({ allowedOrigins }, use) => {
    const servers = [];
    await use(async (files, folder = '/') => {
      const stalled = [];
      const stall = () => new Promise((resume) => stalled.push(resume));
      const recover = () => {
        host.trouble = undefined;
        for (const resume of stalled.splice(0)) resume();
      };
      const host = { files, headers: {}, isDown: false, trouble: undefined, asked: [], recover };
      const server = createServer(async (request, response) => {
        if (host.isDown) return request.socket.destroy();
        const pathname = decodeURIComponent(new URL(request.url, host.url).pathname);
        const path = pathname.startsWith(folder) ? pathname.slice(folder.length) || 'index.html' : '';
        host.asked.push(path);
        if (typeof host.trouble === 'number') return response.writeHead(host.trouble).end('Out of order');
        if (host.trouble === 'headers') await stall();
        const body = host.files[path];
        const type = TYPES[extname(path)] ?? 'application/octet-stream';
        response.writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...host.headers });
        if (!body || host.trouble !== 'body') return response.end(body);
        response.write(body.slice(0, 8));
        await stall();
        response.end(body.slice(8));
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      host.url = `http://127.0.0.1:${server.address().port}${folder}`;
      allowedOrigins.push(new URL(host.url).origin);
      return host;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
