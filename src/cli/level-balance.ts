import { fileURLToPath } from 'node:url';
import type { StopOdds } from '../levels/careful.ts';
import type { Level } from '../levels/level.ts';
import { readLevel } from '../levels/read.ts';
import { LEVEL_PLAYERS, type LevelPlayer, type LevelTally, PRACTICE_MATCHES } from '../levels/simulate.ts';
import { plainName } from '../package/simulate.ts';
import type { BalanceRequest } from './balance.ts';
import { isFile, readDesignerFile, TABLE_LOADERS } from './designer-file.ts';
import { columns, createProgress, percent, type Terminal } from './terminal.ts';
import type { Threads } from './threads.ts';

export const DEFAULT_PLAYS = 500;
const NIGHT = fileURLToPath(new URL('../../assets/levels/night.json', import.meta.url));

async function openLevel(wanted: string): Promise<Level> {
  const path = plainName(wanted) === 'night' ? NIGHT : wanted;
  if (!(await isFile(path))) throw new Error(`--level can be night, or a level's file. There is no file "${wanted}".`);
  return readDesignerFile(path, 'level', (text) => readLevel(text, TABLE_LOADERS));
}

interface LevelFigures extends LevelTally {
  /** The share of each match that the player won in practice, without edges, by stop. */
  readonly odds: StopOdds;
}

const total = <T>(batches: readonly T[], count: (batch: T) => number | undefined): number =>
  batches.reduce((sum, batch) => sum + (count(batch) ?? 0), 0);

/** `onProgress` counts the rounds of practice, and then the plays. */
export async function simulateLevel(
  { source, steps, endings }: Level,
  request: { readonly player: LevelPlayer; readonly seed: string },
  plays: number,
  threads: Threads,
  onProgress: (done: number) => void,
): Promise<LevelFigures> {
  const practice = await threads.share('practiseLevel', { source, ...request }, PRACTICE_MATCHES, onProgress);
  const share = (id: string, match: 'bout' | 'double'): number =>
    total(practice, (wins) => wins[id]?.[match]) / PRACTICE_MATCHES;
  const odds: StopOdds = Object.fromEntries(
    steps
      .flatMap(({ stops }) => stops)
      .map(({ id, double }) => [id, { bout: share(id, 'bout'), double: double && share(id, 'double') }]),
  );
  const batches = await threads.share('playLevelBatch', { source, odds, ...request }, plays, (played) =>
    onProgress(PRACTICE_MATCHES + played),
  );
  return {
    odds,
    wins: total(batches, ({ wins }) => wins),
    endings: endings.map((_, index) => total(batches, (batch) => batch.endings[index])),
    matches: total(batches, ({ matches }) => matches),
    doubles: total(batches, ({ doubles }) => doubles),
    moves: total(batches, ({ moves }) => moves),
  };
}

function playersFor({ player, table, opponent, rules, compare }: BalanceRequest): readonly LevelPlayer[] {
  if (table ?? opponent ?? rules ?? compare)
    throw new Error('--level takes only --player, --matches, --seed and --threads.');
  const players = LEVEL_PLAYERS.filter((each) => player === undefined || each === player);
  if (players.length === 0) throw new Error(`A level has no player "${player}". It has: ${LEVEL_PLAYERS.join(', ')}.`);
  return players;
}

function stopRows(level: Level, tallies: readonly LevelFigures[]): string[][] {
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
export async function printLevelBalance(
  wanted: string,
  request: BalanceRequest,
  terminal: Terminal,
  threads: Threads,
): Promise<void> {
  const { matches: plays = DEFAULT_PLAYS, seed } = request;
  const players = playersFor(request);
  const level = await openLevel(wanted);
  const each = PRACTICE_MATCHES + plays;
  const progress = createProgress(terminal.stderr, level.title, players.length * each);
  const tallies: LevelFigures[] = [];
  for (const [index, player] of players.entries())
    tallies.push(
      await simulateLevel(level, { player, seed }, plays, threads, (done) => progress.show(index * each + done)),
    );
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
    `${level.title}: ${plays} plays a column, seed ${JSON.stringify(seed)}\n${columns(overall, 1)}\nWins in ${PRACTICE_MATCHES} tries at each match, without edges\n${columns(stops, 1)}`,
  );
}
