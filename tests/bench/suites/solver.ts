import { RULE_SET_IDS } from '../../../src/tables/chamber-deck/rules/rule-sets.ts';
import { inTurns, pluck } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import { atMost } from '../verdict.ts';
import { withVisitor } from '../visit.ts';

type Timings = Record<'ready' | 'longest slice' | 'all slices', number>;

/** Runs in the page, so it is text: turns Odds on, and times the slices until a card shows its win chance. */
const TURN_ODDS_ON = `(async () => {
  const press = (name) => [...document.querySelectorAll('main button')].find((each) => each.textContent === name).click();
  const [slices, wait] = [[], setTimeout];
  const main = document.querySelector('main');
  press('Menu');
  await new Promise((drawn) => wait(drawn, 1500));
  // A slice is what a timer without a delay resumes.
  window.setTimeout = (resume, ms) => ms !== undefined ? wait(resume, ms) : wait(() => {
    const start = performance.now();
    resume();
    queueMicrotask(() => slices.push(performance.now() - start));
  });
  const asked = performance.now();
  press('On');
  await new Promise((ready) =>
    new MutationObserver(() => main.textContent.includes('Win chances') && ready()).observe(main, { subtree: true, childList: true }));
  const all = slices.reduce((sum, each) => sum + each);
  return { ready: performance.now() - asked, 'longest slice': Math.max(...slices), 'all slices': all };
})()`;

/** The solver's first use in a new page, download included. Each figure is the worst of the runs. */
export const solver: Suite = async ({ runs }) => {
  const samples = await withVisitor((visitor) =>
    inTurns(runs, RULE_SET_IDS, (rules) =>
      visitor({ query: `rules=${rules}` }, (page) => page.evaluate<Timings>(TURN_ODDS_ON)),
    ),
  );
  const worst = (name: keyof Timings): number[] => pluck(samples, name).map((each) => Math.max(...each));
  return {
    figures: samples,
    table: [
      ['Solver, ms', ...RULE_SET_IDS],
      ['Ready', ...worst('ready').map(atMost(1000))],
      ['Longest slice', ...worst('longest slice').map(atMost(50))],
      ['All slices', ...worst('all slices')],
    ],
  };
};
