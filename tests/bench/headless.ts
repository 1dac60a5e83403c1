// What the package's suite and the command's share.
import { execFileSync } from 'node:child_process';
import { ROOT } from './builds.ts';
import { type Growth, inTurns, LINEAR } from './sampling.ts';

/** Each table's strongest player against its hardest opponent, and a usual number of matches. */
export const SIMULATIONS = [
  { table: 'chamber-deck', player: 'perfect', opponent: 'perfect', matches: 2000 },
  { table: 'bluff-and-blade', player: 'master', opponent: 'master', matches: 2000 },
  { table: 'poker-rogue', player: 'skilled', matches: 40 },
] as const;

/** Runs a new Node in the checkout, and gives what it printed. */
export function node(args: string[], input?: string): string {
  return execFileSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8', stdio: 'pipe' });
}

/** Times `usual` of something, and ten times as many. */
export async function tenfold(
  name: string,
  usual: number,
  runs: number,
  time: (count: number) => number,
): Promise<Growth> {
  return {
    name: `${name}, ${usual} and ${10 * usual}`,
    samples: await inTurns(runs, [usual, 10 * usual], time),
    limit: LINEAR,
  };
}
