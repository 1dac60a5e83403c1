import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram } from '../browser.ts';
import { freePort } from '../duels/processes.ts';
import { type Desktop, type Tab, WINDOW } from './engine.ts';

/** Sends a command of the W3C's WebDriver protocol. */
async function command<Value>(url: string, body?: object): Promise<Value> {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}. ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser, through its WebDriver. It calls no service by itself. */
export async function openWebKit({ env, proxyPort, run }: Desktop): Promise<Tab> {
  // GTK's way to ask for reduced motion.
  const settings = join(env.HOME, '.config/gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');

  const port = await freePort();
  run(findProgram('WebKitWebDriver'), ['--host=127.0.0.1', `--port=${port}`]);
  const driver = `http://127.0.0.1:${port}`;
  await expect(() => command(`${driver}/status`)).toPass();
  const proxy = `127.0.0.1:${proxyPort}`;
  const { sessionId } = await command<{ sessionId: string }>(`${driver}/session`, {
    capabilities: {
      alwaysMatch: {
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
      },
    },
  });
  const send = <Value>(path: string, body?: object): Promise<Value> =>
    command(`${driver}/session/${sessionId}/${path}`, body);
  await send('window/rect', WINDOW);
  const evaluate: Tab['evaluate'] = (script, argument) =>
    send('execute/sync', { script: `return (${script})(${JSON.stringify(argument)})`, args: [] });

  return {
    open: (url) => send('url', { url }),
    evaluate,
    click(x, y): Promise<void> {
      const actions = [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async upload(press, file): Promise<void> {
      // The driver cancels every picker, and can only fill in the input afterwards. So the page must not hear of that.
      await evaluate(() =>
        addEventListener('cancel', (event) => event.stopPropagation(), { capture: true, once: true }),
      );
      await press();
      await expect(async () => {
        const input = await send<object>('element', { using: 'css selector', value: 'input[type=file]' });
        await send(`element/${Object.values(input)[0]}/value`, { text: file });
      }).toPass();
    },
    screenshot: async () => Buffer.from(await send<string>('screenshot'), 'base64'),
  };
}
