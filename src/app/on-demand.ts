/** Code and data that load when first asked for, and once. Each is known by its loader. */
export interface OnDemand {
  /** Resolves to nothing if the load failed. */
  load<T>(loader: () => Promise<T>): Promise<T | undefined>;
  /** What has arrived, for a screen that cannot wait. */
  need<T>(loader: () => Promise<T>): T | undefined;
  /** Fetches what will soon be needed. A failure is not reported, and `need` tries again. */
  prepare(loader: () => Promise<unknown>): void;
  /** Lets whatever has failed be asked for again. */
  forgetFailures(): void;
}

export function createOnDemand(
  playable: Promise<void>,
  onArrived: () => void,
  onFailed: (error: unknown) => void,
): OnDemand {
  const loads = new Map<unknown, Promise<unknown>>();
  const arrived = new Map<unknown, unknown>();
  const prepared = new Set<unknown>();
  const failed = new Set<unknown>();

  function load<T>(loader: () => Promise<T>): Promise<T | undefined> {
    const keep = (value: T): T => {
      arrived.set(loader, value);
      onArrived();
      return value;
    };
    const fail = (error: unknown): void => {
      failed.add(loader);
      onFailed(error);
    };
    if (!loads.has(loader)) loads.set(loader, loader().then(keep, fail));
    return loads.get(loader) as Promise<T | undefined>;
  }

  return {
    load,
    need<T>(loader: () => Promise<T>): T | undefined {
      // The first screen asks too, and must not be kept waiting for it.
      if (!arrived.has(loader)) void playable.then(() => load(loader));
      return arrived.get(loader) as T | undefined;
    },
    prepare(loader): void {
      if (prepared.has(loader)) return;
      prepared.add(loader);
      playable.then(loader).then(
        (value) => arrived.set(loader, value),
        () => {},
      );
    },
    forgetFailures(): void {
      for (const loader of failed) loads.delete(loader);
      failed.clear();
    },
  };
}
