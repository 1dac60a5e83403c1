import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { percent } from '../../src/cli/terminal.ts';
import { loadMaster } from '../../src/tables/bluff-and-blade/opponents/master.ts';
import { SHARES } from '../../src/tables/bluff-and-blade/opponents/master-table.ts';
import type { RuleSetId } from '../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { CLOSING_TURNS, policiesFrom, ruleSetsNamed, trainingModel } from './bluff-model.ts';
import { layOut, type Policies, policyWith, type Solver, USUAL } from './solver.ts';
import { encode, type PartsOf, partsFor, tableFile, toSource } from './table-file.ts';
import { type Schedule, train, useOfRows } from './training.ts';

const CHECKPOINT_STEPS = 100;
const FINENESS = 1e5;

const SCHEDULES: Readonly<Record<RuleSetId, Schedule>> = {
  standard: {
    seed: 'master',
    steps: 900,
    warmUp: 72,
    rate: [0.06, 0.008],
    temperature: [0.005, 0.003],
    detail: 6,
    randomWeight: 0.01,
    impatience: 0.0015,
    closing: { turns: CLOSING_TURNS, chance: 0.02, rows: 11_500 },
  },
  // Its matches end long before the last turn.
  'bare-steel': {
    seed: 'master',
    steps: 400,
    rate: [0.2, 0.015],
    temperature: [0.02, 0.004],
    detail: 6,
    randomWeight: 0.14,
    impatience: 0.009,
  },
};

/** As fine as keeps each table's download within its limit. */
const ROUNDINGS: Readonly<Record<RuleSetId, (solver: Solver<unknown>, policies: Policies) => PartsOf>> = {
  standard: () => (_row, turnsLeft) => (turnsLeft === USUAL ? SHARES : SHARES / (turnsLeft === 1 ? 4 : 2)),
  'bare-steel'(solver, policies) {
    const useOf = useOfRows(solver, policyWith(policies, USUAL));
    return (row) => partsFor(useOf(row), FINENESS);
  },
};

async function trainMaster(rules: RuleSetId, isResumed: boolean): Promise<void> {
  const solver = layOut(trainingModel(rules));
  const schedule = SCHEDULES[rules];
  train(solver, {
    ...schedule,
    from: isResumed ? policiesFrom(solver, await loadMaster(rules))[USUAL] : undefined,
    onStep(step: number, responderScore: number, policies: () => Policies): void {
      if (step % CHECKPOINT_STEPS !== 0) return;
      const partsOf = ROUNDINGS[rules](solver, policies());
      writeFileSync(tableFile(rules), toSource(encode(solver.rows, policies(), partsOf)));
      console.log(`${rules}, step ${step} of ${schedule.steps}: the responder scores ${percent(responderScore)}`);
    },
  });
}

const { values, positionals } = parseArgs({ options: { resume: { type: 'boolean' } }, allowPositionals: true });
for (const rules of ruleSetsNamed(positionals)) await trainMaster(rules, !!values.resume);
console.log(`Trained in ${Math.round(process.uptime())} s. Now run "npm run master:report".`);
