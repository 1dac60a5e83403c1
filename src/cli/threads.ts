import { Tinypool } from 'tinypool';
import { times } from '../play/lists.ts';
import type { MatchRange } from '../play/simulate.ts';
import runJob, { type Jobs } from './jobs.ts';

type Request<Name extends keyof Jobs> = Omit<Parameters<Jobs[Name]>[0], keyof MatchRange>;
type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Enough to keep every core busy to the end, and for progress to move by the percent. */
const MOST_BATCHES = 200;
/** Play makes much short-lived garbage, which a larger young generation collects less often. */
const YOUNG_GENERATION_MB = 192;

export interface Threads {
  /** Plays matches 1 to `matches` in batches, and gives their results in that order, whichever ends first. */
  share<Name extends keyof Jobs>(
    name: Name,
    request: Request<Name>,
    matches: number,
    onProgress: (played: number) => void,
  ): Promise<Output<Name>[]>;
  close(): Promise<void>;
}

function batchesOf(matches: number): MatchRange[] {
  const size = Math.ceil(matches / MOST_BATCHES);
  return times(Math.ceil(matches / size), (index) => ({
    from: index * size + 1,
    matches: Math.min(size, matches - index * size),
  }));
}

/** The work stays on this thread with a count of 1, and when run from the source, which Node's threads cannot load. */
export function openThreads(count: number): Threads {
  const pool =
    count > 1 && import.meta.url.endsWith('.js')
      ? new Tinypool({
          filename: new URL('./jobs.js', import.meta.url).href,
          minThreads: count,
          maxThreads: count,
          resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
        })
      : undefined;

  return {
    async share<Name extends keyof Jobs>(
      name: Name,
      request: Request<Name>,
      matches: number,
      onProgress: (played: number) => void,
    ): Promise<Output<Name>[]> {
      const waiting = batchesOf(matches).entries();
      const results: Output<Name>[] = [];
      let played = 0;
      // Each thread takes the next batch from the one iterator.
      const work = async (): Promise<void> => {
        for (const [index, range] of waiting) {
          const job = { name, request: { ...request, ...range } };
          results[index] = (await (pool ? pool.run(job) : runJob(job))) as Output<Name>;
          played += range.matches;
          onProgress(played);
        }
      };
      await Promise.all(times(count, work));
      return results;
    },
    close: async () => pool?.destroy(),
  };
}
