import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../browser.ts';
import { measureIdle } from './idle.ts';
import { type Figures, sum } from './metrics.ts';
import { PHONE, type Speed, slowDown } from './phone.ts';
import { type PlayableMark, PROBE_SCRIPT } from './probe.ts';
import type { SlowServer } from './slow-server.ts';
import { untilStaged } from './staged.ts';

const SETTLE_MS = 1000;
const PLAYABLE_TIMEOUT_MS = 40_000;

/** A page being measured, and what has gone wrong on it in any run. */
export interface Subject {
  name: string;
  url: string;
  prelude?: string;
  /** It loads more once it is playable, which must be there when its rest is measured. */
  isStaged?: boolean;
  server: SlowServer;
  errors: Set<string>;
  otherOrigins: Set<string>;
  warnings: Set<string>;
}

/** One run in a new browser with an empty profile. */
export async function takeSample(subject: Subject, shotFile: string, speed: Speed): Promise<Figures> {
  const { host } = subject.server;
  // Every other origin is proxied to our server, which hangs up. Playwright's routing would turn the HTTP cache off.
  const args = [...BROWSER_FLAGS, `--proxy-server=${host}`, `--proxy-bypass-list=<-loopback>;${host}`];
  const context = await chromium.launchPersistentContext('', { ...PHONE, executablePath: findBrowser(), args });
  try {
    const page = context.pages()[0] as Page;
    watchForFaults(page, subject);
    // This also starts the GPU process, so that the browser's start-up is not billed to the page.
    const hasWebGl2 = await page.evaluate(() => new OffscreenCanvas(1, 1).getContext('webgl2') !== null);
    if (!hasWebGl2) throw new Error('WebGL2 is unavailable in this browser.');
    await context.addInitScript(PROBE_SCRIPT);
    if (subject.prelude) await context.addInitScript(subject.prelude);
    await slowDown(page, speed);
    return await measureVisits(page, subject, shotFile);
  } finally {
    await context.close();
  }
}

function watchForFaults(page: Page, { server, errors, otherOrigins }: Subject): void {
  function noteOrigin(url: string): void {
    if (/^(http|ws)/.test(url) && new URL(url).host !== server.host) otherOrigins.add(url);
  }
  page.on('websocket', (socket) => noteOrigin(socket.url()));
  page
    .context()
    .on('request', (request) => noteOrigin(request.url()))
    .on('console', (message) => message.type() === 'error' && errors.add(message.text()))
    .on('weberror', (event) => errors.add(String(event.error())));
}

/** Cold visit, screenshot, idle window, heap, warm visit. */
async function measureVisits(page: Page, subject: Subject, shotFile: string): Promise<Figures> {
  const session = await page.context().newCDPSession(page);
  subject.server.traffic.length = 0;
  const cold = await visit(page, subject);
  const traffic = subject.server.traffic.filter(({ epochMs }) => epochMs <= cold.epochMs);
  await page.screenshot({ path: shotFile, caret: 'initial' });

  await page.evaluate(() => window.meterProbe.resumeFrames());
  if (subject.isStaged) await untilStaged(page);
  await sleep(SETTLE_MS);
  const idle = await measureIdle(page);
  await page.evaluate(() => window.meterProbe.holdFrames());

  await session.send('HeapProfiler.collectGarbage');
  const heap = await session.send('Runtime.getHeapUsage');
  const coldFcpMs = await page.evaluate(
    () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? null,
  );
  const coldPictureMs = await page.evaluate(() => window.meterProbe.pictureMs());

  // Let the GPU finish the frames still queued, or they would slow the second visit.
  await page.goto('about:blank');
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  const warm = await visit(page, subject);

  return {
    bytes: sum(traffic.map(({ bytes }) => bytes)),
    requests: sum(traffic.map(({ requests }) => requests)),
    coldFcpMs,
    coldPictureMs,
    coldPlayableMs: cold.markMs,
    coldGpuDoneMs: cold.gpuDoneMs,
    warmPlayableMs: warm.markMs,
    warmGpuDoneMs: warm.gpuDoneMs,
    ...idle,
    heapBytes: heap.usedSize,
  };
}

async function visit(page: Page, { name, url, errors, warnings }: Subject): Promise<PlayableMark> {
  await page.goto(url, { waitUntil: 'commit' });
  const timeout = sleep(PLAYABLE_TIMEOUT_MS, null, { ref: false });
  const mark = await Promise.race([page.evaluate(() => window.meterProbe.playable), timeout]);
  if (!mark) throw new Error([`The ${name} page never called performance.mark('playable').`, ...errors].join('\n  '));
  if (!mark.draws) warnings.add('no WebGL draw was seen before the playable mark');
  return mark;
}
