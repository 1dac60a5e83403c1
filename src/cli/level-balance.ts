import { readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Level } from '../levels/level.ts';
import { readLevel } from '../levels/read.ts';
import { LEVEL_PLAYERS, type LevelPlayer, type LevelTally, simulateLevel } from '../levels/simulate.ts';
import { plainName } from '../package/simulate.ts';
import { checkSize, FileProblem } from '../play/file-problem.ts';
import { MOST_SCENARIO_BYTES } from '../scenarios/read.ts';
import { TABLES } from '../tables/headless.ts';
import type { BalanceRequest } from './balance.ts';
import { columns, createProgress, percent, type Terminal } from './terminal.ts';

export const DEFAULT_PLAYS = 500;
const NIGHT = fileURLToPath(new URL('../../assets/levels/night.json', import.meta.url));

async function openLevel(wanted: string): Promise<Level> {
  const path = plainName(wanted) === 'night' ? NIGHT : wanted;
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(`--level can be night, or a level's file. There is no file "${wanted}".`);
  try {
    const loaders = Object.fromEntries(TABLES.map((table) => [table.id, async () => table]));
    checkSize(file.size, MOST_SCENARIO_BYTES);
    // It follows a byte order mark, as the page does.
    return await readLevel(legacyHookDecode(await readFile(path)), loaders);
  } catch (error) {
    throw error instanceof FileProblem ? new Error(`The level "${wanted}" could not be used. ${error.message}`) : error;
  }
}

function playersFor({ player, table, opponent, rules, compare }: BalanceRequest): readonly LevelPlayer[] {
  if (table ?? opponent ?? rules ?? compare) throw new Error('--level takes only --player, --matches and --seed.');
  const players = LEVEL_PLAYERS.filter((each) => player === undefined || each === player);
  if (players.length === 0) throw new Error(`A level has no player "${player}". It has: ${LEVEL_PLAYERS.join(', ')}.`);
  return players;
}

function stopRows(level: Level, tallies: readonly LevelTally[]): string[][] {
  return level.steps
    .flatMap(({ stops }) => stops)
    .map(({ id, bout: { door } }) => [
      `${id} ${door.title}`,
      `${door.stake}`,
      ...tallies
        .flatMap(({ odds }) => [odds[id]?.bout, odds[id]?.double])
        .map((share) => (share === undefined ? '-' : percent(share))),
    ]);
}

/** How often each simulated player wins a level, how its plays end, and how hard each of its matches is. */
export async function printLevelBalance(wanted: string, request: BalanceRequest, terminal: Terminal): Promise<void> {
  const { matches: plays = DEFAULT_PLAYS, seed } = request;
  const players = playersFor(request);
  const level = await openLevel(wanted);
  const progress = createProgress(terminal.stderr, level.title, players.length * plays);
  const tallies: LevelTally[] = [];
  for (const [index, player] of players.entries())
    tallies.push(await simulateLevel(level, player, plays, seed, (played) => progress.show(index * plays + played)));
  progress.clear();

  const row = (name: string, cell: (tally: LevelTally) => string): string[] => [name, ...tallies.map(cell)];
  const means = (['matches', 'doubles', 'moves'] as const).map((name) =>
    row(name, (tally) => (tally[name] / plays).toFixed(1)),
  );
  const endings = level.endings.map(({ title }, index) =>
    row(`  ${title}`, (tally) => percent((tally.endings[index] ?? 0) / plays)),
  );
  const overall = [['', ...players], row('wins', ({ wins }) => percent(wins / plays)), ...endings, ...means];
  const stops = [['stop', 'stake', ...players.flatMap((player) => [player, 'double'])], ...stopRows(level, tallies)];
  terminal.stdout.write(
    `${level.title}: ${plays} plays a column, seed ${JSON.stringify(seed)}\n${columns(overall, 1)}\nWins in each match, without edges\n${columns(stops, 1)}`,
  );
}
