import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram } from '../browser.ts';
import type { Desktop } from './engine.ts';

/** Ends a process that leads a group, and so whatever it has started. */
function signalGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGTERM');
  } catch {
    // They have all ended already.
  }
}

/** Lends a screen that nobody sees, an empty home folder and no way out to the network, and leaves nothing behind. */
export async function onDesktop(work: (desktop: Desktop) => Promise<void>): Promise<void> {
  const closers: (() => unknown)[] = [];
  const defer = (close: () => unknown): void => void closers.unshift(close);

  const home = mkdtempSync(join(tmpdir(), 'engines-'));
  defer(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const env = {
    PATH: process.env.PATH ?? '',
    LANG: 'C.UTF-8',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: '',
    // GTK would otherwise start a session bus, which outlives the browser.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };

  function run(program: string, args: readonly string[]): () => string {
    const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    // Its streams close only when the last process that inherited them has ended.
    const closed = once(child, 'close');
    const end = (): void => signalGroup(child);
    process.once('exit', end);
    defer(async () => {
      end();
      await closed;
      process.off('exit', end);
    });
    return () => output;
  }

  try {
    const proxy = createServer((_request, response) => response.writeHead(403).end());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    defer(() => proxy.close().closeAllConnections());

    // It picks a free display, and prints its number when it is ready.
    const printed = run(findProgram('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24']);
    await expect.poll(printed).toMatch(/^\d+\n/m);
    env.DISPLAY = `:${printed().match(/^\d+$/m)}`;

    await work({ env, proxyPort: (proxy.address() as AddressInfo).port, run, defer });
  } finally {
    for (const close of closers) await close();
  }
}
