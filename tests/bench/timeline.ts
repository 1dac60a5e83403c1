import type { Page } from '@playwright/test';
import { sum } from './meter/metrics.ts';

/** One entry of Chromium's trace. Times are in microseconds. */
export interface Span {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly args: { readonly data?: { readonly type?: string; readonly duration?: number } };
}

/** The animation frame's callbacks, where the game draws, and the browser's steps from there to the screen. */
const RENDERING = ['FireAnimationFrame', 'PrePaint', 'Paint', 'Layerize', 'Commit'];

/** All that the browser does meanwhile. */
export async function record(page: Page, work: () => Promise<unknown>): Promise<Span[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await work();
  return JSON.parse(String(await browser?.stopTracing())).traceEvents;
}

/** From each finger's lifting until the next picture reached the screen, as Event Timing measures it. */
export function tapsMs(spans: readonly Span[]): number[] {
  return spans.flatMap(({ name, args: { data } }) =>
    name === 'EventTiming' && data?.type === 'pointerup' ? (data.duration ?? []) : [],
  );
}

export interface Task {
  readonly renderingMs: number;
  readonly otherMs: number;
}

/** Every task on the thread that draws the page. */
export function tasksOf(spans: readonly Span[]): Task[] {
  const frame = spans.find(({ name }) => name === 'FireAnimationFrame');
  const own = spans.filter(({ pid, tid }) => pid === frame?.pid && tid === frame.tid);
  const rendering = own.filter(({ name }) => RENDERING.includes(name));
  return own
    .filter(({ name }) => name === 'RunTask')
    .map(({ ts: start, dur: length = 0 }) => {
      let countedTo = start;
      // A span may lie within another, and must not count twice.
      const parts = rendering
        .filter(({ ts }) => ts >= start && ts < start + length)
        .sort((a, b) => a.ts - b.ts)
        .map(({ ts, dur = 0 }) => {
          const from = Math.max(ts, countedTo);
          countedTo = Math.max(ts + dur, countedTo);
          return countedTo - from;
        });
      return { renderingMs: sum(parts) / 1000, otherMs: (length - sum(parts)) / 1000 };
    });
}
