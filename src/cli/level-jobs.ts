// A level's share of the threads' work. A level holds functions, so each thread reads it from its text.
import type { StopOdds } from '../levels/careful.ts';
import type { Level } from '../levels/level.ts';
import { readLevel } from '../levels/read.ts';
import { type LevelPlayer, type LevelTally, playLevel, practise } from '../levels/simulate.ts';
import type { MatchRange } from '../play/simulate.ts';
import { TABLE_LOADERS } from './designer-file.ts';

interface LevelJob extends MatchRange {
  readonly source: string;
  readonly player: LevelPlayer;
  readonly seed: string;
}

let last: Level | undefined;

async function levelIn(source: string): Promise<Level> {
  const level = last?.source === source ? last : await readLevel(source, TABLE_LOADERS);
  last = level;
  return level;
}

export async function practiseLevel({ source, player, seed, ...range }: LevelJob): Promise<StopOdds> {
  return practise(await levelIn(source), player, seed, range);
}

export async function playLevelBatch(job: LevelJob & { readonly odds: StopOdds }): Promise<LevelTally> {
  const { source, player, seed, odds, ...range } = job;
  return playLevel(await levelIn(source), player, odds, seed, range);
}
