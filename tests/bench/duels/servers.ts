import { execSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Process, Yard } from '../../duels/processes.ts';
import { builtGame, builtPackage } from '../builds.ts';

const RIVAL = path.resolve(import.meta.dirname, '../rival');
const PROBED = ['--expose-gc', `--import=${new URL('probe.js', import.meta.url)}`];

/** For clients that play as fast as they are answered. */
export const UNHURRIED = ['--limit=requestsPerSecond=1000000', '--limit=requestsPerSecondPerAddress=1000000'];

/** The built command. Its clients give addresses of their own, as if through a proxy, so its limits are the usual ones. */
export async function duelServer(yard: Yard, ...args: string[]): Promise<Process> {
  await builtGame();
  const command = path.join(await builtPackage(), 'cli.js');
  return yard.server([...PROBED, command, '--data', yard.folder(), '--proxies=1', ...args]);
}

export function installRival(): void {
  execSync('npm ci --ignore-scripts --no-audit --no-fund --prefer-offline', { cwd: RIVAL, stdio: 'pipe' });
}

export async function rivalServer(yard: Yard): Promise<Process> {
  await builtPackage();
  return yard.server([...PROBED, path.join(RIVAL, 'server.js'), '--data', yard.folder()]);
}

interface Usage {
  readonly cpuMs: number;
  readonly rss: number;
  readonly heap: number;
}

/** With `withMemory`, garbage is collected first. */
export async function usageOf(server: Process, withMemory = false): Promise<Usage> {
  server.child().send(withMemory);
  return (await once(server.child(), 'message'))[0];
}
