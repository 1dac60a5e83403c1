import { parseArgs } from 'node:util';
import type { Suite, SuiteReport } from './suite.ts';
import { bluffAndBlade } from './suites/bluff-and-blade.ts';
import { inspector } from './suites/inspector.ts';
import { page } from './suites/page.ts';
import { poker, pokerFight, pokerMap } from './suites/poker-rogue.ts';
import { solver } from './suites/solver.ts';
import { verdictTable } from './verdict.ts';

const SUITES = new Map<string, Suite>([
  ['page', page],
  ['inspector', inspector],
  ['solver', solver],
  ['bluff-and-blade', bluffAndBlade],
  ['poker', poker],
  ['poker-map', pokerMap],
  ['poker-fight', pokerFight],
]);

const OPTIONS = {
  runs: { type: 'string', default: '3' },
  json: { type: 'boolean' },
  shots: { type: 'string' },
} as const;

function suiteNamed(name: string): Suite {
  const suite = SUITES.get(name);
  if (!suite) throw new Error(`There is no suite "${name}". Choose from: ${[...SUITES.keys()].join(', ')}.`);
  return suite;
}

/** Runs the suites named on the command line, or all of them, and says whether every target was met. */
async function runBench(): Promise<boolean> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) throw new Error(`--runs takes a whole number from 1, not "${values.runs}".`);
  const chosen = positionals.length ? new Map(positionals.map((name) => [name, suiteNamed(name)])) : SUITES;

  const reports: Record<string, Omit<SuiteReport, 'table'>> = {};
  for (const [name, suite] of chosen) {
    console.error(`Measuring ${name}...`);
    const { table, ...report } = await suite({ runs, shots: values.shots });
    reports[name] = report;
    if (!values.json) console.log([...table, '', ...verdictTable(report.verdicts), ''].join('\n'));
  }
  if (values.json) console.log(JSON.stringify(reports, null, 2));
  return Object.values(reports).every(({ verdicts }) => verdicts.every(({ met }) => met));
}

try {
  process.exitCode = (await runBench()) ? 0 : 1;
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
