import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { builtGame, builtPackage } from '../builds.ts';
import { node, SIMULATIONS, tenfold } from '../headless.ts';
import { type Growth, growthReport, repeat } from '../sampling.ts';
import type { Suite } from '../suite.ts';

function timeCommand(command: string, options: Record<string, unknown>): number {
  const start = performance.now();
  node([command, 'simulate', ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)]);
  return performance.now() - start;
}

async function timeServing(command: string): Promise<number> {
  const start = performance.now();
  const server = spawn(process.execPath, [command, '--port', '0']);
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const address = /http:\S+/.exec(greeting)?.[0];
    if (!address || !(await fetch(address)).ok) throw new Error(`The game was not served: ${greeting}`);
    return performance.now() - start;
  } finally {
    server.kill();
  }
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
