import { type Browser, chromium } from '@playwright/test';
import { RULE_SET_IDS } from '../../../src/tables/chamber-deck/rules/rule-sets.ts';
import { BROWSER_FLAGS, findBrowser } from '../../browser.ts';
import { formatFigure, formatRow } from '../format.ts';
import { serveSlowly } from '../meter/slow-server.ts';
import { builtGame } from '../page-suite.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';

type Timings = Record<'ready' | 'longest slice' | 'all slices', number>;

/** Runs in the page, so it is text: turns Odds on, and times the slices until a card shows its win chance. */
const TURN_ODDS_ON = `(async () => {
  const press = (name) => [...document.querySelectorAll('main button')].find((each) => each.textContent === name).click();
  const [slices, wait] = [[], setTimeout];
  // A slice is what a timer without a delay resumes.
  window.setTimeout = (resume, ms) => ms !== undefined ? wait(resume, ms) : wait(() => {
    const start = performance.now();
    resume();
    queueMicrotask(() => slices.push(performance.now() - start));
  });
  const main = document.querySelector('main');
  press('Menu');
  await new Promise((drawn) => wait(drawn, 1500));
  const asked = performance.now();
  press('On');
  await new Promise((ready) =>
    new MutationObserver(() => main.textContent.includes('Win chances') && ready()).observe(main, { subtree: true, childList: true }));
  const all = slices.reduce((sum, each) => sum + each);
  return { ready: performance.now() - asked, 'longest slice': Math.max(...slices), 'all slices': all };
})()`;

async function measure(browser: Browser, url: string): Promise<Timings> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName('playable').length);
  const timings = await page.evaluate<Timings>(TURN_ODDS_ON);
  await page.close();
  return timings;
}

/** The solver's first use in a new page, download included. Each figure is the worst of the runs. */
export const solver: Suite = async ({ runs }) => {
  const server = await serveSlowly(await builtGame());
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
  try {
    const figures: Record<string, Timings[]> = {};
    for (const rules of RULE_SET_IDS) {
      figures[rules] = [];
      for (let run = 0; run < runs; run++)
        figures[rules].push(await measure(browser, `http://${server.host}/?rules=${rules}`));
    }
    const worst = (name: keyof Timings): number[] =>
      Object.values(figures).map((samples) => Math.max(...samples.map((sample) => sample[name])));
    const names = ['ready', 'longest slice', 'all slices'] as const;
    return {
      figures,
      table: [
        formatRow('', [...RULE_SET_IDS]),
        ...names.map((name) => formatRow(`${name}, ms`, worst(name).map(formatFigure))),
      ],
      verdicts: [
        atMost('ready, ms', Math.max(...worst('ready')), 1000),
        atMost('longest slice, ms', Math.max(...worst('longest slice')), 50),
      ],
    };
  } finally {
    await browser.close();
    server.close();
  }
};
