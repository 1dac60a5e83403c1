import { createSignal, type Subscribable } from '../dock/redraw.ts';

const MOST_STEPS = 200;

/** What the panel's Undo and Redo need. */
export interface Undoable extends Subscribable {
  canUndo(): boolean;
  canRedo(): boolean;
  undo(): void;
  redo(): void;
  /** The next change is a step of its own. The panel calls this when a field is left or a pointer is lifted. */
  endRun(): void;
}

/** The states that an immutable value has been through. */
export interface History<T> extends Undoable {
  present(): T;
  /** Changes in a row that name the same `run` are one step, as a drag or some typing is. */
  change(next: T, run?: string): void;
  /** Starts again from this value, with nothing to undo. */
  reset(value: T): void;
}

export function createHistory<T>(first: T): History<T> {
  const { subscribe, tell } = createSignal();
  let past: T[] = [];
  let future: T[] = [];
  let present = first;
  let lastRun: string | undefined;

  function show(value: T, run?: string): void {
    [present, lastRun] = [value, run];
    tell();
  }

  function travel(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(present);
    show(from.pop() as T);
  }

  return {
    subscribe,
    present: () => present,
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    endRun(): void {
      lastRun = undefined;
    },
    change(next, run): void {
      if (next === present) return;
      if (!run || run !== lastRun) past = [...past, present].slice(-MOST_STEPS);
      future = [];
      show(next, run);
    },
    reset(value): void {
      [past, future] = [[], []];
      show(value);
    },
  };
}
