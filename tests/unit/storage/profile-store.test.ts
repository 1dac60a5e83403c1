import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { makeStored } from '../../../src/storage/format.ts';
import { openProfileStore } from '../../../src/storage/profile-store.ts';

const format = { name: 'runs', version: 1, schema: v.array(v.string()) };
const credit = (id) => (paid) => (paid.includes(id) ? paid : [...paid, id]);

/** One database, which answers later and runs one transaction at a time, and tabs that open it. */
function browser(stored) {
  const database = { texts: new Map(stored && [['runs@main', stored]]), refuses: false };
  const localStore = { site: 'main', unsaved: new Map() };
  const tab = (options) =>
    openProfileStore({
      key: 'runs',
      format,
      localStore,
      blank: () => [],
      async transact(use) {
        await new Promise(setImmediate);
        const next = new Map(database.texts);
        const result = use({ read: (key) => next.get(key) ?? null, write: (key, text) => next.set(key, text) });
        if (database.refuses) throw new Error('Full');
        database.texts = next;
        return result;
      },
      onUnreadable() {},
      onChange() {},
      onRefused() {},
      ...options,
    });
  return { database, localStore, tab, saved: (place = 'runs@main') => JSON.parse(database.texts.get(place)).data };
}

describe('a profile store', () => {
  it('keeps what each of two tabs adds, once', async () => {
    const { tab, saved } = browser();
    const [one, other] = [tab(), tab()];
    await Promise.all([one.change(credit('a')), other.change(credit('b')), other.change(credit('a'))]);
    expect(saved()).toEqual(['a', 'b']);
    expect(other.current()).toEqual(['a', 'b']);
  });

  it('applies each change once, however they overlap', async () => {
    const { tab, saved } = browser(makeStored(format, ['old']));
    const profileStore = tab();
    await Promise.all(['a', 'b', 'c'].map((id) => profileStore.change((paid) => [...paid, id])));
    expect(saved()).toEqual(['old', 'a', 'b', 'c']);
    expect(profileStore.current()).toEqual(saved());
  });

  it('shows a refused change, says so, and stores it with the next', async () => {
    const { database, localStore, tab, saved } = browser();
    const onRefused = vi.fn();
    const profileStore = tab({ onRefused });
    database.refuses = true;
    await profileStore.change((paid) => [...paid, 'a']);
    expect([profileStore.current(), database.texts.size, onRefused.mock.calls.length]).toEqual([['a'], 0, 1]);
    expect(localStore.unsaved.get('runs')).toBe(makeStored(format, ['a']));
    database.refuses = false;
    await profileStore.change(credit('b'));
    expect(saved()).toEqual(['a', 'b']);
  });

  it('does not wait for ever on a database that never answers', async ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(vi.useRealTimers);
    const profileStore = browser().tab({ transact: () => new Promise(() => {}) });
    await Promise.all([profileStore.change(credit('a')), vi.runAllTimersAsync()]);
    expect(profileStore.current()).toEqual(['a']);
  });

  it.each([
    ['damaged', '{"format":"runs","ver'],
    ['newer', makeStored({ ...format, version: 2 }, {})],
  ])('leaves a %s value in place, and says so once', async (problem, original) => {
    const { database, tab, saved } = browser(original);
    const onUnreadable = vi.fn();
    await tab({ onUnreadable }).change((same) => same);
    await tab({ onUnreadable }).change(credit('a'));
    expect([database.texts.get('runs@main'), saved('runs@main~2')]).toEqual([original, ['a']]);
    expect(onUnreadable.mock.calls).toEqual([[problem]]);
  });

  it('writes nothing by looking', async () => {
    const { database, tab } = browser();
    await tab().change((same) => same);
    expect(database.texts.size).toBe(0);
  });
});
