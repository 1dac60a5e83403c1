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
 * at any time; `asked` lists the paths that reached it.
 */
export const test = base.extend({
  serviceWorkers: 'allow',
  serve: async ({ allowedOrigins }, use) => {
    const servers = [];
    await use(async (files, folder = '/') => {
      const host = { files, headers: {}, isDown: false, asked: [] };
      const server = createServer((request, response) => {
        if (host.isDown) return request.socket.destroy();
        const pathname = decodeURIComponent(new URL(request.url, host.url).pathname);
        const path = pathname.startsWith(folder) ? pathname.slice(folder.length) || 'index.html' : '';
        host.asked.push(path);
        const body = host.files[path];
        const type = TYPES[extname(path)] ?? 'application/octet-stream';
        response.writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...host.headers }).end(body);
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
