import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

declare global {
  interface Window {
    /** Every uncaught error, console error and failed element since the page opened. */
    problems: string[];
    /** The last press of the mouse: whether it was on the control that was aimed at, and for how many milliseconds. */
    lastPress?: { isOnTarget: boolean; length: number };
    target?: Element;
  }
}

/** Runs in the page, ahead of the game. */
function watch(): void {
  const problems: string[] = [];
  window.problems = problems;
  const { error } = console;
  console.error = (...parts: unknown[]): void => {
    problems.push(parts.join(' '));
    error(...parts);
  };
  addEventListener('error', ({ message, target }) => problems.push(message ?? (target as Element).outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => problems.push(`${reason}`));

  const onDown = (down: PointerEvent): void => {
    const isOnTarget = window.target?.contains(down.target as Node) ?? false;
    const onUp = (up: PointerEvent): void => {
      window.lastPress = { isOnTarget, length: up.timeStamp - down.timeStamp };
    };
    addEventListener('pointerup', onUp, { capture: true, once: true });
  };
  addEventListener('pointerdown', onDown, true);
}

/** Serves the production build on loopback. WebKit's driver can neither read the console nor add a script, so the page gets one here. */
export async function serveSite(work: (url: string) => Promise<void>): Promise<void> {
  const page = readFileSync('dist/index.html', 'utf8').replace(
    '<title>',
    (title) => `<script>(${watch})()</script>${title}`,
  );
  const sendFile = sirv('dist');
  const server = createServer((request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? ''))
      response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    else sendFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`).finally(() =>
    server.close().closeAllConnections(),
  );
}
