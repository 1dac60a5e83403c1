import { randomUUID } from 'node:crypto';
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { SLOW_PHONE, USUAL_SPEED } from './meter/phone.ts';
import type { Suite } from './suite.ts';
import { changeOfTable } from './suites/change-table.ts';
import { command } from './suites/command.ts';
import { duelFaults } from './suites/duel-faults.ts';
import { duelLoad, duelRival } from './suites/duel-speed.ts';
import { duelTiming } from './suites/duel-timing.ts';
import { endurance } from './suites/endurance.ts';
import { frameRate } from './suites/frame-rate.ts';
import { history } from './suites/history.ts';
import { idle } from './suites/idle.ts';
import { inspector } from './suites/inspector.ts';
import { moments } from './suites/moments.ts';
import { packageExports } from './suites/package.ts';
import { bluffAndBlade, page, pokerFight, pokerMap } from './suites/pages.ts';
import { pauses } from './suites/pauses.ts';
import { poker } from './suites/poker.ts';
import { largeLevel, room } from './suites/room.ts';
import { scenery } from './suites/scenery.ts';
import { solver } from './suites/solver.ts';
import { taps } from './suites/taps.ts';
import { tasks } from './suites/tasks.ts';
import { markdown, verdictsIn } from './table.ts';
import type { Verdict } from './verdict.ts';

/** These can also be run on the slow phone. */
const PHONE_SUITES = new Map<string, Suite>([
  ['page', page],
  ['bluff-and-blade', bluffAndBlade],
  ['poker-map', pokerMap],
  ['poker-fight', pokerFight],
  ['taps', taps],
  ['tasks', tasks],
  ['change-table', changeOfTable],
]);

const SUITES = new Map<string, Suite>([
  ...PHONE_SUITES,
  ['idle', idle],
  ['frame-rate', frameRate],
  ['moments', moments],
  ['scenery', scenery],
  ['pauses', pauses],
  ['history', history],
  ['room', room],
  ['large-level', largeLevel],
  ['solver', solver],
  ['inspector', inspector],
  ['poker', poker],
  ['package', packageExports],
  ['command', command],
  ['duel-load', duelLoad],
  ['duel-rival', duelRival],
  ['duel-timing', duelTiming],
  ['duel-faults', duelFaults],
  ['endurance', endurance],
]);

const OPTIONS = {
  runs: { type: 'string', default: '3' },
  seed: { type: 'string', default: randomUUID().slice(0, 8) },
  'slow-phone': { type: 'boolean' },
  json: { type: 'boolean' },
  shots: { type: 'string' },
} as const;

function suiteNamed(name: string, suites: ReadonlyMap<string, Suite>): Suite {
  const suite = suites.get(name);
  const where = SUITES.has(name) ? ' for the slow phone' : '';
  if (!suite) throw new Error(`There is no suite "${name}"${where}. Choose from: ${[...suites.keys()].join(', ')}.`);
  return suite;
}

/** Runs the suites named on the command line, or all of them, and says whether every target was met. */
async function runBench(): Promise<boolean> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) throw new Error(`--runs takes a whole number from 1, not "${values.runs}".`);
  const [suites, speed] = values['slow-phone'] ? [PHONE_SUITES, SLOW_PHONE] : [SUITES, USUAL_SPEED];
  const chosen = positionals.length ? new Map(positionals.map((name) => [name, suiteNamed(name, suites)])) : suites;

  const { seed, shots, json } = values;
  const reports: Record<string, { figures: unknown; verdicts: Verdict[] }> = {};
  for (const [name, suite] of chosen) {
    console.error(`Measuring ${name} with --seed ${seed}, at a load average of ${loadavg()[0]?.toFixed(1)}...`);
    const { table, figures } = await suite({ runs, seed, shots, speed });
    reports[name] = { figures, verdicts: verdictsIn(table) };
    if (!json) console.log(`${markdown(table)}\n`);
  }
  if (json) console.log(JSON.stringify(reports, null, 2));
  return Object.values(reports).every(({ verdicts }) => verdicts.every(({ met }) => met));
}

try {
  process.exitCode = (await runBench()) ? 0 : 1;
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
