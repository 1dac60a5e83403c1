import { writeFileSync } from 'node:fs';
import { percent } from '../../src/cli/terminal.ts';
import { bluffModel } from './bluff-model.ts';
import { layOut } from './solver.ts';
import { encode, TABLE_FILE, toSource } from './table-file.ts';
import { train } from './training.ts';

const STEPS = 400;

const solver = layOut(bluffModel);
const policy = train(solver, {
  seed: 'master',
  steps: STEPS,
  rate: [0.2, 0.015],
  temperature: [0.02, 0.004],
  detail: 6,
  randomWeight: 0.14,
  impatience: 0.009,
  onStep(step: number, responderScore: number): void {
    if (step % 50 === 0) console.log(`Step ${step} of ${STEPS}: the responder scores ${percent(responderScore)}`);
  },
});
writeFileSync(TABLE_FILE, toSource(encode(solver.rows, policy)));
console.log(
  `Trained ${solver.rows.length} rows in ${Math.round(process.uptime())} s. Now run "npm run master:report".`,
);
