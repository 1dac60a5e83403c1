// The site and its duels, on one port.
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { SOCKET_PATH } from '../friend/protocol.ts';
import { createDuels } from './duels.ts';
import { createGate } from './gate.ts';
import type { Limits } from './limits.ts';
import { createReferee } from './referee.ts';
import { createSeats, type DuelServer } from './seats.ts';
import { siteListener } from './site.ts';
import type { Store } from './stores/store.ts';

/** A line that has died without a word is noticed within twice this. */
const PING_MS = 10_000;
const REPEAT_WARNING_MS = 60_000;
const PORT_PROBLEMS: Partial<Record<string, string>> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' };

export interface ServerOptions {
  readonly site: string;
  /** Empty for every address of the machine. */
  readonly host: string;
  readonly port: number;
  /** How many ports after it are tried while it is in use. */
  readonly sparePorts: number;
  readonly data: string;
  /** With this, `data` is not used. */
  readonly redis?: string;
  readonly proxies: number;
  readonly limits: Limits;
  warn(message: string): void;
}

export interface RunningServer {
  readonly port: number;
  close(): Promise<void>;
}

/** A store that is away fails every request, and the log need not say so each time. */
function seldom(warn: ServerOptions['warn']): ServerOptions['warn'] {
  const recent = new Set<string>();
  return (message) => {
    if (recent.has(message)) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), REPEAT_WARNING_MS).unref();
    warn(message);
  };
}

async function openStore({ redis, data, warn }: ServerOptions): Promise<Store> {
  if (redis !== undefined) return (await import('./stores/redis.ts')).openRedis(redis, warn);
  try {
    return (await import('./stores/embedded.ts')).openEmbedded(data);
  } catch (error) {
    throw new Error(
      `Duels cannot be kept in ${data} (${(error as Error).message}). Choose another folder with --data.`,
    );
  }
}

async function listen(http: HttpServer, host: string, port: number, sparePorts: number): Promise<number> {
  try {
    await once(http.listen(port, host || undefined), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && sparePorts > 0) return listen(http, host, port + 1, sparePorts - 1);
    const problem = PORT_PROBLEMS[code];
    if (problem) throw new Error(`Port ${port} ${problem}. Choose another with --port.`);
    throw new Error(`This machine cannot listen at "${host}" (${code}). Choose another address with --host.`);
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { site, host, port, sparePorts, proxies, limits } = options;
  const warn = seldom(options.warn);
  const store = await openStore({ ...options, warn });
  const gate = createGate(limits, proxies, warn);
  const http = createServer(siteListener(site));
  // Any origin may connect. There are no cookies, so a page can use no seat but those whose tokens it has.
  const io: DuelServer = new Server(http, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    // It would undo the padding.
    perMessageDeflate: false,
    maxHttpBufferSize: limits.messageBytes,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    connectTimeout: PING_MS,
    allowRequest: (request, decide) => decide('too-many', gate.admit(request)),
    adapter: store.peers?.adapter,
  });
  function close(): Promise<void> {
    const closed = new Promise<void>((resolve) => http.close(() => resolve()));
    io.engine.close();
    http.closeAllConnections();
    store.close();
    return closed;
  }

  try {
    const duels = createDuels(store, limits, warn);
    const seats = await createSeats(io, duels, store.peers);
    const referee = createReferee(store, duels, seats, limits);
    io.engine.on('connection', gate.guard);
    io.on('connection', (socket) => {
      gate.serve(socket, referee);
      socket.on('disconnect', () => seats.leave(socket));
    });
    return { port: await listen(http, host, port, sparePorts), close };
  } catch (error) {
    await close();
    throw error;
  }
}
