import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import os from 'node:os';
import { join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { LIMITS, type Limits } from '../server/limits.ts';
import type { Terminal } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

/** Where to listen when the command line does not say. */
export interface UsualAddress {
  readonly host: string;
  readonly port: number;
  /** How many ports after it are tried while it is in use. */
  readonly sparePorts: number;
}

/** Fixed, because a browser keeps saved games by address. */
const USUAL: UsualAddress = { host: '127.0.0.1', port: 7326, sparePorts: 0 };
const HIGHEST_PORT = 65535;
const MOST_PROXIES = 10;
/** Node takes no host to mean every address of the machine. */
const EVERY_ADDRESS = ['', '0.0.0.0', '::'];
const USUAL_DATA = envPaths('chamber-deck', { suffix: '' }).data;

export const SERVE_HELP = `Options of serving
  --port N                   Default ${USUAL.port}; 0 takes any free one
  --host [ADDRESS]           Default ${USUAL.host}, which only this machine can reach; alone, every address that it has
  --data FOLDER              Where duels are kept (default ${USUAL_DATA})
  --redis URL                Keeps them in Redis instead, for any number of processes (default: $CHAMBER_DECK_REDIS)
  --proxies N                How many proxies stand in front, each adding to X-Forwarded-For (default 0)
  --limit NAME=N             Changes a limit, such as duels=${LIMITS.duels}. docs/server.md lists them.
`;

function parseLimits(changes: readonly string[]): Limits {
  const entries = changes.map((change) => {
    const [, name = '', value] = change.match(/^([^=]*)=?(.*)$/s) ?? [];
    if (!Object.hasOwn(LIMITS, name))
      throw new Error(`There is no limit "${name}". There are: ${Object.keys(LIMITS).join(', ')}.`);
    return [name, wholeNumber(`limit ${name}`, value ?? '', 1, 1e9)];
  });
  return { ...LIMITS, ...Object.fromEntries(entries) };
}

/** `parseArgs` has no option whose value may be left out. */
function withHostValue(args: readonly string[]): string[] {
  return args.map((arg, index) => (arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? '--host=' : arg));
}

function greeting(host: string, port: number, usualHost: string): string {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const isEverywhere = EVERY_ADDRESS.includes(host);
  const onNetwork = Object.values(isEverywhere ? os.networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => `On this network, it is at ${urlOf(address)}\n`);
  return `Chamber Deck is at ${urlOf(isEverywhere ? usualHost : host)}\n${onNetwork.join('')}Press Ctrl+C to stop.\n`;
}

/** Serves a built site and its duels, until the process ends. */
export async function runServe(args: string[], site: string, terminal: Terminal, usual = USUAL): Promise<void> {
  const { values } = parseArgs({
    args: withHostValue(args),
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: usual.host },
      data: { type: 'string', default: USUAL_DATA },
      redis: { type: 'string', default: process.env.CHAMBER_DECK_REDIS || undefined },
      proxies: { type: 'string', default: '0' },
      limit: { type: 'string', multiple: true, default: [] },
    },
  });
  if (!values.data) throw new Error('--data must name a folder.');
  const options = {
    site,
    host: values.host,
    port: values.port === undefined ? usual.port : wholeNumber('port', values.port, 0, HIGHEST_PORT),
    sparePorts: values.port === undefined ? usual.sparePorts : 0,
    data: resolve(values.data),
    redis: values.redis,
    proxies: wholeNumber('proxies', values.proxies, 0, MOST_PROXIES),
    limits: parseLimits(values.limit),
    warn: (message: string) => void terminal.stderr.write(`chamber-deck: ${message}\n`),
  };
  if ((options.data + sep).startsWith(resolve(site) + sep))
    throw new Error(`--data must be outside ${site}, where anyone could download it.`);
  if (!existsSync(join(site, 'index.html'))) throw new Error(`There is no built game in ${site}. Run "npm run build".`);

  const { startServer } = await import('../server/server.ts');
  const { port } = await startServer(options);
  terminal.stdout.write(greeting(options.host, port, usual.host));
}
