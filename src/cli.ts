#!/usr/bin/env node
import { fileURLToPath } from 'node:url';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// The rules use what came with Node 20, and npm only warns of an older one.
if (!Array.prototype.toSorted) {
  process.stderr.write(`chamber-deck: It needs Node 20.19 or later, and this is ${process.versions.node}.\n`);
  process.exit(1);
}

const { run } = await import('./cli/run.ts');
const site = fileURLToPath(new URL('../dist', import.meta.url));
process.exitCode = await run(process.argv.slice(2), site, process);
