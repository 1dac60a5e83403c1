import type { Page } from '@playwright/test';
import { TABLES } from '../../../src/tables/headless.ts';
import { autoplay } from '../../autoplay.ts';
import { builtGame } from '../builds.ts';
import { earlyAndLate } from '../histories.ts';
import { median } from '../meter/metrics.ts';
import { SLOW_PHONE } from '../meter/phone.ts';
import { openLog, openMenu } from '../presses.ts';
import { inTurns } from '../sampling.ts';
import { saving } from '../saves.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { record, type Task, tasksOf } from '../timeline.ts';
import { atMost } from '../verdict.ts';
import { type Visit, withVisitor } from '../visit.ts';

/** A real tap comes first, since that is what starts the sound. */
async function play(page: Page, seed: string): Promise<void> {
  await page.touchscreen.tap(1, 1);
  await autoplay(page, seed);
  await openMenu(page);
  await openLog(page);
}

async function gamesToPlay(seed: string): Promise<[string, Visit][]> {
  const games: [string, Visit][] = [];
  for (const table of TABLES) {
    const [, late] = await earlyAndLate(table, seed);
    const query = `table=${table.id}&speed=instant`;
    const hardest = table.choices.opponent.at(-1);
    games.push(
      [`${table.id}, new`, { query: `${query}&seed=${seed}${hardest ? `&opponent=${hardest}` : ''}` }],
      [`${table.id}, from move ${late.moves.length}`, { query, prelude: saving(table, late) }],
    );
  }
  return games;
}

/** The longest task while a game is played to its end, and its log is opened. */
export const tasks: Suite = async ({ runs, seed, speed }) => {
  const games = await gamesToPlay(seed);
  const samples = await withVisitor(
    (visitor) =>
      inTurns(runs, games, ([, visit]) =>
        visitor(visit, async (page): Promise<Task> => {
          const all = tasksOf(await record(page, () => play(page, seed)));
          const longest = (part: keyof Task): number => all.map((task) => task[part]).reduce((a, b) => Math.max(a, b));
          return { otherMs: longest('otherMs'), renderingMs: longest('renderingMs') };
        }),
      ),
    builtGame,
    speed,
  );
  const rowOf = ([name]: [string, Visit], index: number): Cell[] => {
    const usually = (part: keyof Task): number | null => median(samples[index]?.map((task) => task[part]) ?? []);
    return [name, atMost(speed === SLOW_PHONE ? 100 : 50)(usually('otherMs')), usually('renderingMs')];
  };
  return {
    figures: samples,
    table: [['Longest task', 'Outside rendering, ms', 'In rendering, ms'], ...games.map(rowOf)],
  };
};
