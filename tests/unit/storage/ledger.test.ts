import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { makeStored } from '../../../src/storage/format.ts';
import { openLedger } from '../../../src/storage/ledger.ts';

const format = { name: 'runs', version: 1, schema: v.array(v.string()) };
const credit = (id) => (paid) => (paid.includes(id) ? paid : [...paid, id]);

/** One database, which answers later and runs one transaction at a time, and tabs that open it. */
function browser(stored) {
  const database = { stored, refuses: false };
  const tab = (options) =>
    openLedger({
      format,
      blank: () => [],
      async update(updater) {
        await new Promise(setImmediate);
        const next = updater(database.stored);
        if (database.refuses) throw new Error('Full');
        database.stored = next;
      },
      keep: () => true,
      onChange() {},
      onRefused() {},
      ...options,
    });
  return { database, tab, saved: () => JSON.parse(database.stored).data };
}

describe('a ledger', () => {
  it('keeps what each of two tabs adds, once', async () => {
    const { tab, saved } = browser();
    const [one, other] = [tab(), tab()];
    await Promise.all([one.change(credit('a')), other.change(credit('b')), other.change(credit('a'))]);
    expect(saved()).toEqual(['a', 'b']);
    expect(other.current()).toEqual(['a', 'b']);
  });

  it('applies each change once, however they overlap', async () => {
    const { tab, saved } = browser(makeStored(format, ['old']));
    const ledger = tab();
    await Promise.all(['a', 'b', 'c'].map((id) => ledger.change((paid) => [...paid, id])));
    expect(saved()).toEqual(['old', 'a', 'b', 'c']);
    expect(ledger.current()).toEqual(saved());
  });

  it('shows a refused change, says so, and stores it with the next', async () => {
    const { database, tab, saved } = browser();
    const onRefused = vi.fn();
    const ledger = tab({ onRefused });
    database.refuses = true;
    await ledger.change((paid) => [...paid, 'a']);
    expect([ledger.current(), database.stored, onRefused.mock.calls.length]).toEqual([['a'], undefined, 1]);
    database.refuses = false;
    await ledger.change(credit('b'));
    expect(saved()).toEqual(['a', 'b']);
  });

  it('does not wait for ever on a database that never answers', async ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(vi.useRealTimers);
    const ledger = browser().tab({ update: () => new Promise(() => {}) });
    await Promise.all([ledger.change(credit('a')), vi.runAllTimersAsync()]);
    expect(ledger.current()).toEqual(['a']);
  });

  it.each([
    ['damaged', '{"format":"runs","ver'],
    ['newer', makeStored({ ...format, version: 2 }, {})],
  ])('replaces a %s value only once the original is kept', async (problem, original) => {
    const { database, tab, saved } = browser(original);
    await tab({ keep: () => false }).change(credit('a'));
    expect(database.stored).toBe(original);
    const keep = vi.fn(() => true);
    await tab({ keep }).change(credit('a'));
    expect(keep.mock.calls).toEqual([[original, problem]]);
    expect(saved()).toEqual(['a']);
  });
});
