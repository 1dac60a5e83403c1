import { type Chance, seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';
import { SLOT_NUMBERS } from '../../../src/tables/chamber-deck/rules/drum.ts';
import { DECK } from '../../../src/tables/poker-rogue/poker/cards.ts';
import { builtPackage } from '../builds.ts';
import { node, SIMULATIONS, tenfold } from '../headless.ts';
import { type Growth, growthReport } from '../sampling.ts';
import type { Suite } from '../suite.ts';

const CALLS = 1000;

/** Imports the built package by its name, and prints how long the calls took, with the first one's set-up. */
const CALLER = `
  import { readFileSync } from 'node:fs';
  import * as exported from 'chamber-deck';
  const { name, calls } = JSON.parse(readFileSync(0, 'utf8'));
  const start = performance.now();
  for (const args of calls) await exported[name](...args);
  console.log(performance.now() - start);`;

const timeCalls = (name: string, calls: unknown[][]): number =>
  Number(node(['--input-type=module', '--eval', CALLER], JSON.stringify({ name, calls })));

/** Hands of these sizes from one deck. */
function deal(chance: Chance, ...sizes: number[]): string[] {
  const left = new Set(DECK);
  function draw(): string {
    const card = chance.pick('card', [...left]);
    left.delete(card);
    return card;
  }
  return sizes.map((size) => times(size, draw).join(''));
}

function chamberPosition(chance: Chance): unknown {
  const slot = chance.pick('slot', SLOT_NUMBERS);
  return {
    health: times(2, () => chance.pick('health', [1, 2, 3])),
    guard: times(2, () => chance.pick('guard', [true, false])),
    slot,
    loads: SLOT_NUMBERS.filter((live) => live >= slot).map((live) => [live]),
  };
}

const ARGUMENTS: Record<string, (chance: Chance) => unknown[]> = {
  chamberWinChance: (chance) => [chamberPosition(chance)],
  pokerShowdown: (chance) => deal(chance, 5, 2, 2),
  pokerEquity: (chance) => deal(chance, 2, 3),
};

/** Every export, each time in a new process. */
export const packageExports: Suite = async ({ runs, seed }) => {
  await builtPackage();
  const chance = seededChance(seed, 'package');
  const features: Growth[] = [];
  for (const options of SIMULATIONS) {
    const time = (matches: number): number => timeCalls('simulate', [[{ ...options, matches, seed }]]);
    features.push(await tenfold(`\`simulate\` matches of ${options.table}`, options.matches, runs, time));
  }
  for (const [name, make] of Object.entries(ARGUMENTS)) {
    const time = (count: number): number =>
      timeCalls(
        name,
        times(count, () => make(chance)),
      );
    features.push(await tenfold(`\`${name}\` calls`, CALLS, runs, time));
  }
  return growthReport('The package', features);
};
