import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { type Figures, sum } from './metrics.ts';
import type { WebGlCounts } from './probe.ts';

export const IDLE_MS = 5000;
/** A frame that has been drawn has yet to be put on the screen. */
const PRESENTING_MS = 60;

type IdleFigures = Pick<
  Figures,
  'idleFrames' | 'drawCallsPerFrame' | 'textureBytesPerS' | 'cpuPerS' | 'cpuPerFrame' | 'rendererCpuPerFrame'
>;

interface BrowserProcess {
  id: number;
  type: string;
  /** In seconds, over all of its threads. */
  cpuTime: number;
}

interface Reading extends WebGlCounts {
  pageMs: number;
  wallMs: number;
  processes: BrowserProcess[];
}

/** What the page draws, and what that costs the whole browser, while nobody touches it. */
export async function measureIdle(page: Page, ms: number = IDLE_MS): Promise<IdleFigures> {
  const session = await (page.context().browser() as Browser).newBrowserCDPSession();
  const start = await takeReading(page, session);
  await sleep(ms);
  const end = await takeReading(page, session);

  const frames = end.frames - start.frames;
  const pageMs = end.pageMs - start.pageMs;
  const renderers = end.processes.filter(({ type }) => type === 'renderer');
  const cpuSeconds = cpuSince(start.processes, end.processes);
  return {
    idleFrames: (frames * IDLE_MS) / pageMs,
    drawCallsPerFrame: perFrame(end.draws - start.draws, frames),
    textureBytesPerS: ((end.textureBytes - start.textureBytes) * 1000) / pageMs,
    cpuPerS: (cpuSeconds * 1000) / (end.wallMs - start.wallMs),
    cpuPerFrame: perFrame(cpuSeconds, frames),
    rendererCpuPerFrame: perFrame(cpuSince(start.processes, renderers), frames),
  };
}

async function takeReading(page: Page, session: CDPSession): Promise<Reading> {
  const inPage = await page.evaluate(() => ({ ...window.meterProbe.counts, pageMs: performance.now() }));
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return { ...inPage, processes: processInfo, wallMs: performance.now() };
}

/** Gives what measures the CPU seconds that some work takes, in all of the browser's processes. */
export async function cpuMeterOf(browser: Browser): Promise<(work: () => Promise<void>) => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  const read = async (): Promise<BrowserProcess[]> => (await session.send('SystemInfo.getProcessInfo')).processInfo;
  return async (work) => {
    const start = await read();
    await work();
    await sleep(PRESENTING_MS);
    return cpuSince(start, await read());
  };
}

function cpuSince(start: BrowserProcess[], processes: BrowserProcess[]): number {
  const before = new Map(start.map(({ id, cpuTime }) => [id, cpuTime]));
  return sum(processes.map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0)));
}

function perFrame(total: number, frames: number): number | null {
  return frames ? total / frames : null;
}
