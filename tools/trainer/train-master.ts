import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { percent } from '../../src/cli/terminal.ts';
import { loadMaster } from '../../src/tables/bluff-and-blade/opponents/master.ts';
import type { RuleSetId } from '../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { policyFrom, ruleSetsNamed, trainingModel } from './bluff-model.ts';
import { layOut } from './solver.ts';
import { encode, partsFor, tableFile, toSource } from './table-file.ts';
import { type Schedule, train, useOfRows } from './training.ts';

const CHECKPOINT_STEPS = 200;
const FINENESS = 1e5;

const SCHEDULE: Schedule = {
  seed: 'master',
  steps: 400,
  rate: [0.2, 0.015],
  temperature: [0.02, 0.004],
  detail: 6,
  randomWeight: 0.14,
  impatience: 0.009,
};

async function trainMaster(rules: RuleSetId, isResumed: boolean): Promise<void> {
  const solver = layOut(trainingModel(rules));
  train(solver, {
    ...SCHEDULE,
    from: isResumed ? policyFrom(solver, await loadMaster(rules)) : undefined,
    onStep(step: number, responderScore: number, policy: Float64Array): void {
      if (step % CHECKPOINT_STEPS !== 0) return;
      const useOf = useOfRows(solver, policy);
      const table = encode(solver.rows, policy, (row) => partsFor(useOf(row), FINENESS));
      writeFileSync(tableFile(rules), toSource(table));
      console.log(`${rules}, step ${step} of ${SCHEDULE.steps}: the responder scores ${percent(responderScore)}`);
    },
  });
}

const { values, positionals } = parseArgs({ options: { resume: { type: 'boolean' } }, allowPositionals: true });
for (const rules of ruleSetsNamed(positionals)) await trainMaster(rules, !!values.resume);
console.log(`Trained in ${Math.round(process.uptime())} s. Now run "npm run master:report".`);
