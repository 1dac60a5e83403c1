import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { makeStored, parseStored } from '../../../src/storage/format.ts';
import { saveKey } from '../../../src/storage/saves.ts';
import { createShelf } from '../../../src/storage/shelf.ts';
import { openSlot, setAside } from '../../../src/storage/slot.ts';
import { fakeShelf } from './fake-storage.ts';

const COUNT = { name: 'count', version: 2, schema: v.number() };

function tab(shelf) {
  const events = { onUnreadable: vi.fn(), onStale: vi.fn() };
  return { ...openSlot(shelf, 'count', COUNT, events), ...events };
}

describe('a format', () => {
  test('reads what it wrote', () => {
    expect(parseStored(COUNT, makeStored(COUNT, 7))).toEqual({ data: 7 });
  });

  test.each([
    ['', 'damaged'],
    ['null', 'damaged'],
    ['{"format":"count","version":2,"da', 'damaged'],
    ['{"format":"count","version":2,"data":"seven"}', 'damaged'],
    ['{"format":"count","version":0,"data":7}', 'damaged'],
    ['{"format":"other","version":3,"data":7}', 'damaged'],
    ['{"format":"count","version":3,"data":"any shape"}', 'newer'],
  ])('calls %j %s', (text, problem) => {
    expect(parseStored(COUNT, text)).toEqual({ problem });
  });
});

describe('the shelf', () => {
  test('keeps to its own keys', () => {
    const { shelf, items } = fakeShelf({ theirs: 'x' });
    shelf.write('ours', 'y');
    expect([shelf.keys(), shelf.read('ours'), shelf.read('theirs')]).toEqual([['ours'], 'y', null]);
    shelf.remove('ours');
    expect([...items.keys()]).toEqual(['theirs']);
  });

  test('is empty, and says so once, where storage is forbidden', () => {
    const onRefused = vi.fn();
    const shelf = createShelf(() => {
      throw new Error('Denied');
    }, onRefused);
    expect([shelf.write('a', 'b'), shelf.read('a'), shelf.keys(), shelf.remove('a')]).toEqual([
      false,
      null,
      [],
      undefined,
    ]);
    expect(onRefused).toHaveBeenCalledOnce();
  });
});

describe('a slot', () => {
  test('refuses a stale tab until it has caught up', () => {
    const { shelf } = fakeShelf();
    const [first, second] = [tab(shelf), tab(shelf)];
    first.save(1);
    second.save(2);
    expect(second.onStale).toHaveBeenCalledOnce();
    expect(second.load()).toBe(1);
    second.save(3);
    expect([first.isStale(), first.load(), first.isStale()]).toEqual([true, 3, false]);
  });

  test('sees no conflict when two tabs write the same', () => {
    const { shelf } = fakeShelf();
    const [first, second] = [tab(shelf), tab(shelf)];
    first.save(1);
    second.save(1);
    second.save(2);
    expect(second.onStale).not.toHaveBeenCalled();
    expect(first.load()).toBe(2);
  });

  test('remembers what it could not store, and stores again when there is room', () => {
    const { shelf, storage, onRefused } = fakeShelf();
    const slot = tab(shelf);
    slot.save(1);
    storage.full = true;
    slot.save(2);
    expect(onRefused).toHaveBeenCalled();
    expect([slot.load(), tab(shelf).load()]).toEqual([2, 1]);
    storage.full = false;
    slot.save(3);
    expect(tab(shelf).load()).toBe(3);
  });

  test('sets each unreadable original aside, once', () => {
    const { shelf } = fakeShelf();
    for (const text of ['one', 'two', 'one']) {
      shelf.write('count', text);
      const slot = tab(shelf);
      expect(slot.load()).toBeNull();
      expect(slot.onUnreadable).toHaveBeenCalledExactlyOnceWith('damaged');
      slot.save(1);
    }
    expect(Object.values(setAside(shelf))).toEqual(['one', 'two']);
  });

  test('never writes over an original that it had no room to move, and still offers it for export', () => {
    const { shelf, storage } = fakeShelf({ 'chamber-deck:count': 'original' });
    const slot = tab(shelf);
    storage.full = true;
    slot.load();
    slot.save(1);
    expect([shelf.read('count'), slot.load()]).toEqual(['original', 1]);
    expect(Object.values(setAside(shelf))).toEqual(['original']);

    storage.full = false;
    slot.save(2);
    expect(tab(shelf).load()).toBe(2);
    expect(Object.values(setAside(shelf))).toEqual(['original']);
  });
});

test('every link has a save of its own, under a key that must never change', () => {
  expect(saveKey('chamber-deck', {})).toBe('save:chamber-deck');
  expect(saveKey('chamber-deck', { seed: 'a"', rules: 'standard', opponent: 'house' })).toBe(
    'save:chamber-deck{"opponent":"house","rules":"standard","seed":"a\\""}',
  );
});
