import type { Page } from '@playwright/test';
import { times } from '../../../src/play/lists.ts';
import { longTrace } from '../../long-trace.ts';
import { median } from '../meter/metrics.ts';
import { type Growth, growthReport, inTurns, LINEAR, pluck } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import { STILL_PHONE, withVisitor } from '../visit.ts';

const STEPS = [1000, 10_000];
const PICKS = 21;

type Timings = Record<'open' | 'pick' | 'filter' | 'sequence' | 'export', number>;

/** Script and layout for one use of a control, in the page's own time. Drawing the scene is left out. */
function timeUse(page: Page, selector: string, value?: string): Promise<number> {
  return page.locator(selector).evaluate(async (control: HTMLInputElement, typed) => {
    const start = performance.now();
    if (typed === undefined) control.click();
    else Object.assign(control, { value: typed }).dispatchEvent(new Event('input'));
    // The panel is drawn in microtasks, and one draw may ask for another.
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    control.getBoundingClientRect();
    return performance.now() - start;
  }, value);
}

async function measure(page: Page, count: number, seed: string): Promise<Timings> {
  const file = longTrace(count, seed);
  await page.locator('[data-state=playing] [data-state-id=chamberDeck]').waitFor();
  const [picker, slider] = [page.locator('#inspector [type=file]'), '[aria-label="Step shown"]'];
  await page.getByRole('tab', { name: 'Trace' }).click();
  await picker.evaluate((input) => input.addEventListener('change', () => performance.mark('chosen'), true));
  await picker.setInputFiles(file);
  const opened = await page.waitForFunction(
    (last) => document.getElementById(last) && performance.measure('open', 'chosen').duration,
    `Timeline-${count - 1}`,
    { polling: 5 },
  );
  const exporting = await timeUse(page, 'button:text("Export Trace")');
  await page.getByRole('tab', { name: 'Context' }).click();
  const picks: number[] = [];
  // Backwards, which is the dearer way.
  for (const share of times(PICKS, (index) => 1 - (index + 1) / (PICKS + 1)))
    picks.push(await timeUse(page, slider, String(Math.round(count * share))));
  const filter = await timeUse(page, '[aria-label="Filter steps"]', 'fired');
  await timeUse(page, '[aria-label="Filter steps"]', '');
  const sequence = await timeUse(page, '#tab-Sequence');
  const pick = median(picks) ?? Number.NaN;
  return { open: Number(await opened.jsonValue()), pick, filter, sequence, export: exporting };
}

/** The inspector on a trace of a usual length, and on one ten times as long. */
export const inspector: Suite = async ({ runs, seed }) => {
  const device = { ...STILL_PHONE, viewport: { width: 1280, height: 720 } };
  const samples = await withVisitor((visitor) =>
    inTurns(runs, STEPS, (count) =>
      visitor({ query: 'inspect&speed=instant', device }, (page) => measure(page, count, seed)),
    ),
  );
  const growth = (name: string, use: keyof Timings, limit: number): Growth => ({
    name,
    limit,
    samples: pluck(samples, use),
  });
  return growthReport(`Inspector, ${STEPS.join(' and ')} steps`, [
    growth('Open the trace', 'open', LINEAR),
    growth('Pick a step', 'pick', 2),
    growth('Filter the timeline', 'filter', LINEAR),
    growth('Open the sequence', 'sequence', LINEAR),
    growth('Export', 'export', LINEAR),
  ]);
};
