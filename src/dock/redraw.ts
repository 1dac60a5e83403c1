import { useLayoutEffect, useReducer } from 'preact/hooks';

/** Returns a function that draws the component again. */
export function useRedraw(): () => void {
  const [, bump] = useReducer<number, void>((count) => count + 1, 0);
  return bump;
}

/** `subscribe` returns its unbind. */
export interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** Draws the component again whenever `source` changes. */
export function useChanges(source: Subscribable | undefined): void {
  const redraw = useRedraw();
  useLayoutEffect(() => source?.subscribe(() => redraw()), [source]);
}

export function createSignal(): Subscribable & { tell(): void } {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    tell(): void {
      for (const listener of [...listeners]) listener();
    },
  };
}
