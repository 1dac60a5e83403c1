// `npm start`: the command, from its source. A browser keeps saved games by address, so this one is never changed.
import { fileURLToPath } from 'node:url';
import { run } from '../src/cli/run.ts';

const site = fileURLToPath(new URL('../dist', import.meta.url));
process.exitCode = await run(process.argv.slice(2), site, process, { host: 'localhost', port: 4173, sparePorts: 20 });
