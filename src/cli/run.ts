import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { LEVEL_PLAYERS } from '../levels/simulate.ts';
import { plainName } from '../package/simulate.ts';
import { TABLES } from '../tables/headless.ts';
import { BALANCE_TABLES } from '../tables/poker-rogue/balance.ts';
import { DEFAULT_MATCHES, printBalance } from './balance.ts';
import { checkFile } from './check.ts';
import { DEFAULT_PLAYS, printLevelBalance } from './level-balance.ts';
import { DEFAULT_COMPARISONS, DEFAULT_RUNS, parseComparisons } from './rogue-balance.ts';
import { runServe, SERVE_HELP, type UsualAddress } from './serve.ts';
import type { Terminal } from './terminal.ts';
import { openThreads } from './threads.ts';
import { wholeNumber } from './whole-number.ts';

const DEFAULT_SEED = 'balance';
const MOST_THREADS = 256;

function help(): string {
  const tables = TABLES.map(({ id, strategies, choices }) => {
    const rules = choices.rules.length > 0 ? `    rules: ${choices.rules.join(', ')}\n` : '';
    return `  ${id}\n    strategies: ${Object.keys(strategies).join(', ')}\n${rules}`;
  });
  return `Usage:
  chamber-deck               Serve the game and its duels
  chamber-deck simulate      Print balance tables
  chamber-deck check FILE    Look for mistakes in a scenario, a level or room settings
  chamber-deck --version     Print the version
  chamber-deck --help        Print this

${SERVE_HELP}
Options of simulate. A name that is left out stands for all of its kind.
  --table NAME
  --player NAME              The strategy whose results are counted
  --opponent NAME            Any strategy of the table
  --rules NAME
  --compare NAMES            PokerRogue's tables: all, or any of ${BALANCE_TABLES.join(',')} (default ${DEFAULT_COMPARISONS.join(',')})
  --level FILE               Plays a level, such as night, with --player ${LEVEL_PLAYERS.join(', ')} (default ${DEFAULT_PLAYS} times)
  --matches N                For each row (default ${DEFAULT_MATCHES}; ${DEFAULT_RUNS} in PokerRogue's tables)
  --seed TEXT                The same seed gives the same figures (default "${DEFAULT_SEED}")
  --threads N                It changes no figure (default: one for each core)

Tables:
${tables.join('')}`;
}

function version(): string {
  const manifest: { version: string } = createRequire(import.meta.url)('../../package.json');
  return `${manifest.version}\n`;
}

async function runSimulate(args: string[], terminal: Terminal): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      table: { type: 'string' },
      player: { type: 'string' },
      opponent: { type: 'string' },
      rules: { type: 'string' },
      compare: { type: 'string' },
      level: { type: 'string' },
      matches: { type: 'string' },
      seed: { type: 'string', default: DEFAULT_SEED },
      threads: { type: 'string', default: `${Math.min(availableParallelism(), MOST_THREADS)}` },
    },
  });
  const { matches, compare, level, seed, threads: threadCount, ...typed } = values;
  const names = Object.fromEntries(Object.entries(typed).map(([option, name]) => [option, plainName(name)]));
  const request = {
    ...names,
    compare: compare === undefined ? undefined : parseComparisons(plainName(compare)),
    matches: matches === undefined ? undefined : wholeNumber('matches', matches, 1),
    seed,
  };
  const threads = openThreads(wholeNumber('threads', threadCount, 1, MOST_THREADS));
  const printing =
    level === undefined
      ? printBalance(request, terminal, threads)
      : printLevelBalance(level, request, terminal, threads);
  await printing.finally(threads.close);
}

async function runCheck(args: string[], terminal: Terminal): Promise<void> {
  const [path, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (path === undefined || more.length > 0)
    throw new Error('check takes one file: a scenario, a level or room settings.');
  await checkFile(path, terminal);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isMisuse = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS');
  return isMisuse ? `${error.message.replace(/\.?$/, '.')} See chamber-deck --help.` : error.message;
}

/** Runs one command line, and returns its exit code. */
export async function run(args: string[], site: string, terminal: Terminal, usual?: UsualAddress): Promise<number> {
  const [command, ...rest] = args;
  const asksFor = (word: string, ...short: string[]): boolean =>
    command === word || [`--${word}`, ...short].some((option) => args.includes(option));
  try {
    if (asksFor('help', '-h')) terminal.stdout.write(help());
    else if (asksFor('version', '-v', '-V')) terminal.stdout.write(version());
    else if (command === 'simulate') await runSimulate(rest, terminal);
    else if (command === 'check') await runCheck(rest, terminal);
    else if (command === undefined || command.startsWith('-')) await runServe(args, site, terminal, usual);
    else throw new Error(`There is no command "${command}". See chamber-deck --help.`);
    return 0;
  } catch (error) {
    // A message may quote a misplaced argument, such as a Redis address with its password.
    terminal.stderr.write(`chamber-deck: ${causeOf(error).replace(/\/\/.*@/s, '//***@')}\n`);
    return 1;
  }
}
