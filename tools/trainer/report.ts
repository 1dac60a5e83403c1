import { columns, percent } from '../../src/cli/terminal.ts';
import { simulate } from '../../src/index.ts';
import { loadMaster } from '../../src/tables/bluff-and-blade/opponents/master.ts';
import { classic } from '../../src/tables/bluff-and-blade/opponents/simple.ts';
import type { RuleSetId } from '../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { bluffModel, playResponder, respondTo, ruleSetsNamed } from './bluff-model.ts';
import { KUHN_VALUE, solveKuhn } from './kuhn.ts';
import { layOut } from './solver.ts';
import { compressedBytes } from './table-file.ts';

const MATCHES = 20_000;
const SEED = 'report';
/** 13 beliefs about two possible Wills, 45 about three and 84 about four. */
const DETAIL = 24;
const WIN_TARGETS: Readonly<Record<RuleSetId, Readonly<Record<string, number>>>> = {
  standard: { classic: 0.8, random: 0.88, 'always-attack': 0.9 },
  'bare-steel': { classic: 0.78, random: 0.85, 'always-attack': 0.55 },
};

const rows = [['figure', 'measured', 'target', '']];
function record(figure: string, measured: string, target: string, isMet: boolean): void {
  rows.push([figure, measured, target, isMet ? 'met' : 'MISSED']);
  console.error(`Measured ${figure}`);
  if (!isMet) process.exitCode = 1;
}

const { atLeast, atMost } = solveKuhn();
const isSolved = [atLeast, atMost].every((bound) => Math.abs(bound - KUHN_VALUE) < 0.001);
record('the value of Kuhn poker', `${atLeast.toFixed(4)} to ${atMost.toFixed(4)}`, KUHN_VALUE.toFixed(4), isSolved);

async function reportOn(rules: RuleSetId): Promise<void> {
  const bytes = compressedBytes(rules);
  record(`${rules}: the table's size, gzipped`, `${(bytes / 1000).toFixed(1)} kB`, 'at most 60 kB', bytes <= 60_000);

  for (const [opponent, target] of Object.entries(WIN_TARGETS[rules])) {
    const table = 'bluff-and-blade';
    const { wins } = await simulate({ table, rules, player: 'master', opponent, matches: MATCHES, seed: SEED });
    const share = wins / MATCHES;
    record(
      `${rules}: master's wins against ${opponent}`,
      percent(share),
      `at least ${percent(target)}`,
      share >= target,
    );
  }

  const model = bluffModel(rules);
  const solver = layOut(model);
  const exploits = [
    { name: 'master', mix: await loadMaster(rules), bound: 'most', target: 0.62 },
    { name: 'classic', mix: classic, bound: 'least', target: 0.95 },
  ];
  for (const { name, mix, bound, target } of exploits) {
    const response = respondTo(solver, mix, DETAIL);
    const scores = {
      'a lower bound': response.score,
      played: playResponder(model.openings, response, mix, MATCHES, SEED),
    };
    for (const [kind, score] of Object.entries(scores)) {
      const isMet = bound === 'most' ? score <= target : score >= target;
      record(
        `${rules}: the best response to ${name}, ${kind}`,
        percent(score),
        `at ${bound} ${percent(target)}`,
        isMet,
      );
    }
  }
}

for (const rules of ruleSetsNamed(process.argv.slice(2))) await reportOn(rules);

console.log(`\n${MATCHES} matches for each played figure, seats alternated. In a score, a draw counts half.`);
console.log(columns(rows, 1));
