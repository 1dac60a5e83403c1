import path from 'node:path';
import { inYard } from '../../duels/processes.ts';
import { builtGame, builtPackage } from '../builds.ts';
import { node, SIMULATIONS, tenfold } from '../headless.ts';
import { type Growth, growthReport, repeat } from '../sampling.ts';
import type { Suite } from '../suite.ts';

function timeCommand(command: string, options: Record<string, unknown>): number {
  const start = performance.now();
  node([command, 'simulate', ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)]);
  return performance.now() - start;
}

function timeServing(command: string): Promise<number> {
  return inYard(async (yard) => {
    const start = performance.now();
    const server = await yard.server([command, '--data', yard.folder()]);
    if (!(await fetch(server.url)).ok) throw new Error(`The game was not served: ${server.output()}`);
    return performance.now() - start;
  });
}

/** The built command, from the start of its process. */
export const command: Suite = async ({ runs, seed }) => {
  await builtGame();
  const built = path.join(await builtPackage(), 'cli.js');
  const features: Growth[] = [
    { name: 'Serve the first page', samples: [await repeat(runs, () => timeServing(built))] },
    { name: '`simulate`, every default table', samples: [await repeat(runs, () => timeCommand(built, { seed }))] },
  ];
  for (const options of SIMULATIONS) {
    const time = (matches: number): number => timeCommand(built, { ...options, matches, seed });
    features.push(await tenfold(`\`simulate\` matches of ${options.table}`, options.matches, runs, time));
  }
  return growthReport('The command', features);
};
