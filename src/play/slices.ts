/** Well under the 50 ms at which a page counts as blocked, so that a slow device stays under it too. */
const SLICE_MS = 16;

/** Long work that yields often, and can be finished at once or between other tasks. It is only ever done once. */
export interface SlicedWork<T> {
  isDone(): boolean;
  now(): T;
  soon(): Promise<T>;
}

export function sliced<T>(steps: Generator<void, T>): SlicedWork<T> {
  let finished: { readonly value: T } | undefined;

  function step(): void {
    const next = steps.next();
    if (next.done) finished = next;
  }

  let running: Promise<T> | undefined;
  async function run(): Promise<T> {
    while (!finished) {
      await new Promise((resume) => setTimeout(resume));
      const until = performance.now() + SLICE_MS;
      while (!finished && performance.now() < until) step();
    }
    return finished.value;
  }

  return {
    isDone: () => !!finished,
    now(): T {
      while (!finished) step();
      return finished.value;
    },
    soon(): Promise<T> {
      running ??= run();
      return running;
    },
  };
}
