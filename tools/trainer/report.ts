import { columns, percent } from '../../src/cli/terminal.ts';
import { simulate } from '../../src/index.ts';
import { master } from '../../src/tables/bluff-and-blade/opponents/master.ts';
import { classic } from '../../src/tables/bluff-and-blade/opponents/simple.ts';
import { bluffModel, playResponder, respondTo } from './bluff-model.ts';
import { KUHN_VALUE, solveKuhn } from './kuhn.ts';
import { layOut } from './solver.ts';
import { compressedBytes } from './table-file.ts';

const MATCHES = 20_000;
const SEED = 'report';
/** 13 beliefs about two possible Wills, 45 about three and 84 about four. */
const DETAIL = 24;
const WIN_TARGETS = { classic: 0.8, random: 0.88, 'always-attack': 0.9 };

const rows = [['figure', 'measured', 'target', '']];
function record(figure: string, measured: string, target: string, isMet: boolean): void {
  rows.push([figure, measured, target, isMet ? 'met' : 'MISSED']);
  console.error(`Measured ${figure}`);
  if (!isMet) process.exitCode = 1;
}

const bytes = compressedBytes();
record("the table's size, gzipped", `${(bytes / 1000).toFixed(1)} kB`, 'at most 60 kB', bytes <= 60_000);

const { atLeast, atMost } = solveKuhn();
const isSolved = [atLeast, atMost].every((bound) => Math.abs(bound - KUHN_VALUE) < 0.001);
record('the value of Kuhn poker', `${atLeast.toFixed(4)} to ${atMost.toFixed(4)}`, KUHN_VALUE.toFixed(4), isSolved);

for (const [opponent, target] of Object.entries(WIN_TARGETS)) {
  const { wins } = await simulate({
    table: 'bluff-and-blade',
    player: 'master',
    opponent,
    matches: MATCHES,
    seed: SEED,
  });
  const share = wins / MATCHES;
  record(`master's wins against ${opponent}`, percent(share), `at least ${percent(target)}`, share >= target);
}

const solver = layOut(bluffModel);
const EXPLOITS = [
  { name: 'master', mix: master, target: 'at most 62.0%', meets: (score: number): boolean => score <= 0.62 },
  { name: 'classic', mix: classic, target: 'at least 95.0%', meets: (score: number): boolean => score >= 0.95 },
];
for (const { name, mix, target, meets } of EXPLOITS) {
  const response = respondTo(solver, mix, DETAIL);
  record(`the best response to ${name}, a lower bound`, percent(response.score), target, meets(response.score));
  const played = playResponder(bluffModel.openings, response, mix, MATCHES, SEED);
  record(`the best response to ${name}, played`, percent(played), target, meets(played));
}

console.log(`\n${MATCHES} matches for each played figure, seats alternated. In a score, a draw counts half.`);
console.log(columns(rows, 1));
