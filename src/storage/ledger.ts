import type { KeptProfile } from '../play/profile.ts';
import { type Format, makeStored, parseStored, type Unreadable } from './format.ts';

/** How long a caller waits for a database that neither answers nor refuses. */
const PATIENCE_MS = 2000;

export interface LedgerOptions<T> {
  readonly format: Format<T>;
  readonly blank: () => T;
  /** Reads, changes and writes the stored value in one transaction, as `idb-keyval`'s `update` does. */
  readonly update: (updater: (stored: unknown) => string) => Promise<void>;
  /** Keeps an original that could not be opened. False if it cannot, and the original then stays where it is. */
  readonly keep: (original: string, problem: Unreadable) => boolean;
  readonly onChange: () => void;
  readonly onRefused: () => void;
}

/**
 * A value that several tabs add to. Each change is applied to whatever is stored at that moment, so none is lost.
 * Changes that storage refuses still show, and are tried again with the next.
 */
export function openLedger<T>({ format, blank, update, keep, onChange, onRefused }: LedgerOptions<T>): KeptProfile<T> {
  let shown = blank();
  let unsaved: readonly ((value: T) => T)[] = [];
  let queue = Promise.resolve();

  const withUnsaved = (value: T): T => unsaved.reduce((changed, change) => change(changed), value);

  function open(stored: unknown): T {
    if (stored === undefined) return blank();
    const text = typeof stored === 'string' ? stored : JSON.stringify(stored);
    const parsed = parseStored(format, text);
    if ('data' in parsed) return parsed.data;
    if (!keep(text, parsed.problem)) throw new Error('There is no room to keep the original.');
    return blank();
  }

  async function save(): Promise<void> {
    let written = { value: shown, changes: 0 };
    await update((stored) => {
      written = { value: withUnsaved(open(stored)), changes: unsaved.length };
      return makeStored(format, written.value);
    });
    unsaved = unsaved.slice(written.changes);
    shown = withUnsaved(written.value);
    onChange();
  }

  return {
    current: () => shown,
    change(change: (value: T) => T): Promise<void> {
      unsaved = [...unsaved, change];
      shown = change(shown);
      queue = queue.then(save).catch(onRefused);
      onChange();
      return Promise.race([queue, new Promise<void>((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
    },
  };
}
