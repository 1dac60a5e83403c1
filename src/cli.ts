#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './cli/run.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const site = fileURLToPath(new URL('../dist', import.meta.url));
process.exitCode = await run(process.argv.slice(2), site, process);
