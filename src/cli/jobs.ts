import { playBatch } from '../package/simulate.ts';
import { playTrials } from '../tables/poker-rogue/balance.ts';
import { playLevelBatch, practiseLevel } from './level-jobs.ts';

/** The work that threads share. Each job takes and gives plain data, and its result depends on nothing else. */
const JOBS = { playBatch, playTrials, practiseLevel, playLevelBatch };
export type Jobs = typeof JOBS;

export default async function runJob({ name, request }: { name: keyof Jobs; request: object }): Promise<unknown> {
  return JOBS[name](request as never);
}
