import { chromium, type Page } from '@playwright/test';
import { times } from '../../../src/play/lists.ts';
import { BROWSER_FLAGS, findBrowser } from '../../browser.ts';
import { longTrace } from '../../long-trace.ts';
import { formatFigure, formatRow } from '../format.ts';
import { serveSlowly } from '../meter/slow-server.ts';
import { builtGame } from '../page-suite.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';

const [USUAL, LONG] = [1000, 10_000];
const PICKS = 21;

type Timings = Record<'open' | 'pick' | 'filter' | 'export', number>;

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

async function measure(page: Page, count: number): Promise<Timings> {
  const file = longTrace(count);
  const [picker, slider] = [page.locator('#inspector [type=file]'), '[aria-label="Step shown"]'];
  await page.getByRole('tab', { name: 'Trace' }).click();
  await picker.evaluate((input) => input.addEventListener('change', () => performance.mark('chosen'), true));
  await picker.setInputFiles(file);
  const opened = await page.waitForFunction(
    (last) => document.getElementById(last) && performance.measure('open', 'chosen').duration,
    `step-${count - 1}`,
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
  const pick = picks.sort((a, b) => a - b)[PICKS >> 1] ?? Number.NaN;
  return { open: Number(await opened.jsonValue()), pick, filter, export: exporting };
}

/** The inspector on a trace of a usual length, and on one ten times as long. */
export const inspector: Suite = async () => {
  const server = await serveSlowly(await builtGame());
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
    await page.goto(`http://${server.host}/?inspect&speed=instant`);
    await page.locator('[data-state=playing] [data-state-id=chamberDeck]').waitFor();
    const [usual, long] = [await measure(page, USUAL), await measure(page, LONG)];
    const names = Object.keys(usual) as (keyof Timings)[];
    return {
      figures: { usual, long },
      table: [
        formatRow('', [`${USUAL} steps`, `${LONG} steps`]),
        ...names.map((name) => formatRow(`${name}, ms`, [usual[name], long[name]].map(formatFigure))),
      ],
      verdicts: [atMost('pick a step, long over usual', long.pick / usual.pick, 2)],
    };
  } finally {
    await browser.close();
    server.close();
  }
};
