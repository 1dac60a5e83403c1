import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

/** Fixed, because a browser keeps saved games by address. */
export const DEFAULT_PORT = 7326;
const LOOPBACK = '127.0.0.1';
const PORT_PROBLEMS: Partial<Record<string, string>> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' };

/** Serves a built site to this machine alone, until the process ends. Returns its address. */
export async function serve(site: string, port: number): Promise<string> {
  if (!existsSync(join(site, 'index.html'))) throw new Error(`There is no built game in ${site}. Run "npm run build".`);
  // `dev` looks files up on each request and has the browser revalidate them, so a rebuild or an update shows at once.
  const server = createServer(sirv(site, { dev: true, etag: true })).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const problem = PORT_PROBLEMS[error.code ?? ''];
    throw problem ? new Error(`Port ${port} ${problem}. Choose another with --port.`) : error;
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
