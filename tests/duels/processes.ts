// Real servers in processes of their own, on loopback, for the tests and the benchmark.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../browser.ts';

export interface Process {
  readonly url: string;
  /** The one that is running now. */
  child(): ChildProcess;
  /** All that it has printed. */
  output(): string;
  /** As `kill -9`. */
  kill(): Promise<void>;
  /** Starts it again, on the same port. */
  start(): Promise<void>;
}

/** Holds temporary folders and processes, and ends them all. */
export interface Yard {
  folder(): string;
  /** Runs Node with these arguments, and `--port`. It is ready once it prints its address. */
  server(args: readonly string[]): Promise<Process>;
  /** It writes each change to disk before it answers. */
  redis(password?: string): Promise<Process>;
  clear(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function openYard(): Yard {
  const folders: string[] = [];
  const processes: Process[] = [];

  function folder(): string {
    const made = mkdtempSync(join(tmpdir(), 'duels-'));
    folders.push(made);
    return made;
  }

  async function launch(url: string, program: string, args: readonly string[], ready: RegExp): Promise<Process> {
    let child: ChildProcess;
    let output = '';
    const started: Process = {
      url,
      child: () => child,
      output: () => output,
      async kill(): Promise<void> {
        if (child.kill('SIGKILL')) await once(child, 'exit');
      },
      start: () =>
        new Promise((resolve, reject) => {
          const from = output.length;
          // The fourth stream lets the benchmark ask what the process has used.
          const isNode = program === process.execPath;
          const env = { ...process.env, CHAMBER_DECK_REDIS: '' };
          child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe', isNode ? 'ipc' : 'ignore'] });
          for (const stream of [child.stdout, child.stderr])
            stream?.on('data', (text) => {
              output += text;
              if (ready.test(output.slice(from))) resolve();
            });
          child.on('close', () => reject(new Error(`${program} ended: ${output.slice(from)}`)));
        }),
    };
    processes.push(started);
    await started.start();
    return started;
  }

  return {
    folder,
    async server(args): Promise<Process> {
      const port = await freePort();
      return launch(`http://127.0.0.1:${port}/`, process.execPath, [...args, '--port', `${port}`], /http:\S+/);
    },
    async redis(password = ''): Promise<Process> {
      const port = await freePort();
      const settings = { port, bind: '127.0.0.1', dir: folder(), appendonly: 'yes', appendfsync: 'always', save: '' };
      const args = Object.entries({ ...settings, requirepass: password }).flatMap(([name, value]) => [
        `--${name}`,
        `${value}`,
      ]);
      const url = `redis://${password && `:${password}@`}127.0.0.1:${port}`;
      return launch(url, findProgram('redis-server'), args, /Ready to accept connections/);
    },
    async clear(): Promise<void> {
      await Promise.all(processes.splice(0).map((each) => each.kill()));
      for (const each of folders.splice(0)) rmSync(each, { recursive: true, force: true });
    },
  };
}

export function inYard<T>(work: (yard: Yard) => Promise<T>): Promise<T> {
  const yard = openYard();
  return work(yard).finally(yard.clear);
}
