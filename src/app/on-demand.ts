/** Code and data that load when first asked for, and once. Each is known by its loader. */
export interface OnDemand {
  /** Resolves to nothing if the load failed. */
  load<T>(loader: () => Promise<T>): Promise<T | undefined>;
  /** What has arrived, for a screen that cannot wait. */
  need<T>(loader: () => Promise<T>): T | undefined;
}

export function createOnDemand(
  playable: Promise<void>,
  onArrived: () => void,
  onFailed: (error: unknown) => void,
): OnDemand {
  const loads = new Map<unknown, Promise<unknown>>();
  const arrived = new Map<unknown, unknown>();

  function load<T>(loader: () => Promise<T>): Promise<T | undefined> {
    const keep = (value: T): T => {
      arrived.set(loader, value);
      onArrived();
      return value;
    };
    if (!loads.has(loader)) loads.set(loader, loader().then(keep, onFailed));
    return loads.get(loader) as Promise<T | undefined>;
  }

  return {
    load,
    need<T>(loader: () => Promise<T>): T | undefined {
      // The first screen asks too, and must not be kept waiting for it.
      void playable.then(() => load(loader));
      return arrived.get(loader) as T | undefined;
    },
  };
}
