import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { makeStored, parseStored } from '../../../src/storage/format.ts';
import { createLocalStore } from '../../../src/storage/local-store.ts';
import { saveKey } from '../../../src/storage/saves.ts';
import { openSlot } from '../../../src/storage/slot.ts';
import { fakeLocalStore } from './fake-storage.ts';

const COUNT = { name: 'count', version: 2, schema: v.number() };

function tab(localStore) {
  const events = { onUnreadable: vi.fn(), onStale: vi.fn() };
  return { ...openSlot(localStore, 'count', COUNT, events), ...events };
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

  test('takes an old version through each migration in turn, and calls it damaged if one throws', () => {
    const format = { ...COUNT, version: 3, migrations: { 1: (word) => word.length, 2: (count) => count * 10 } };
    const stored = (version, data) => parseStored(format, makeStored({ ...format, version }, data));
    expect([stored(1, 'seven'), stored(2, 5), stored(3, 50)]).toEqual(Array(3).fill({ data: 50 }));
    expect(stored(1, null)).toEqual({ problem: 'damaged' });
  });

  test('tells an id that it does not have from damage, and names the field', () => {
    const format = { name: 'hand', version: 1, schema: v.array(v.picklist(['ace'])) };
    expect(parseStored(format, makeStored(format, ['ace', 'moon']))).toEqual({ problem: 'foreign', field: '1' });
    expect(parseStored(format, makeStored(format, [7]))).toEqual({ problem: 'damaged', field: '0' });
  });
});

describe('the local store', () => {
  test('keeps to its own keys', () => {
    const { localStore, items } = fakeLocalStore({ theirs: 'x' });
    localStore.write('ours', 'y');
    expect([localStore.keys(), localStore.read('ours'), localStore.read('theirs')]).toEqual([['ours'], 'y', null]);
    localStore.remove('ours');
    expect([...items.keys()]).toEqual(['theirs']);
  });

  test('is empty, and says so once, where storage is forbidden', () => {
    const onRefused = vi.fn();
    const localStore = createLocalStore(
      () => {
        throw new Error('Denied');
      },
      'main',
      onRefused,
    );
    expect([localStore.write('a', 'b'), localStore.read('a'), localStore.keys(), localStore.remove('a')]).toEqual([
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
    const { localStore } = fakeLocalStore();
    const [first, second] = [tab(localStore), tab(localStore)];
    first.save(1);
    second.save(2);
    expect(second.onStale).toHaveBeenCalledOnce();
    expect(second.load()).toBe(1);
    second.save(3);
    expect([first.isStale(), first.load(), first.isStale()]).toEqual([true, 3, false]);
  });

  test('sees no conflict when two tabs write the same', () => {
    const { localStore } = fakeLocalStore();
    const [first, second] = [tab(localStore), tab(localStore)];
    first.save(1);
    second.save(1);
    second.save(2);
    expect(second.onStale).not.toHaveBeenCalled();
    expect(first.load()).toBe(2);
  });

  test('remembers what it could not store, and stores again when there is room', () => {
    const { localStore, storage, onRefused } = fakeLocalStore();
    const slot = tab(localStore);
    slot.save(1);
    storage.quota = 0;
    slot.save(2);
    expect(onRefused).toHaveBeenCalled();
    expect([slot.load(), tab(localStore).load(), localStore.unsaved.get('count')]).toEqual([
      2,
      1,
      makeStored(COUNT, 2),
    ]);
    storage.quota = 1000;
    slot.save(3);
    expect([tab(localStore).load(), localStore.unsaved.size]).toEqual([3, 0]);
  });

  test.each([
    ['damaged', '{"cut'],
    ['newer', makeStored({ ...COUNT, version: 3 }, 'any shape')],
  ])('leaves a %s value in place, says so once, and goes on beside it', (problem, original) => {
    const { localStore } = fakeLocalStore({ 'chamber-deck:count@main': original });
    const [first, later] = [tab(localStore), tab(localStore)];
    expect(first.load()).toBeNull();
    first.save(1);
    expect([later.load(), localStore.read('count@main')]).toEqual([1, original]);
    expect([first.onUnreadable.mock.calls, later.onUnreadable.mock.calls]).toEqual([[[problem]], []]);
  });

  test('lets an older and a newer copy under one name each keep a value of its own', () => {
    const { localStore } = fakeLocalStore();
    const next = { ...COUNT, version: 3, migrations: { 2: (count) => count + 100 } };
    const visit = (format) => {
      const slot = openSlot(localStore, 'count', format, { onUnreadable() {} });
      slot.save((slot.load() ?? 0) + 1);
      return slot.load();
    };
    expect([COUNT, next, COUNT, next, COUNT].map(visit)).toEqual([1, 102, 1, 103, 2]);
  });

  test('starts from what the first release stored, never writes there, and shares nothing with another site', () => {
    const released = makeStored(COUNT, 5);
    const { localStore, localStoreOf } = fakeLocalStore({ 'chamber-deck:count': released });
    const [ours, theirs] = [tab(localStore), tab(localStoreOf('loft'))];
    expect(ours.load()).toBe(5);
    ours.save(6);
    expect(theirs.load()).toBe(5);
    theirs.save(9);
    expect([tab(localStore).load(), tab(localStoreOf('loft')).load(), localStore.read('count')]).toEqual([
      6,
      9,
      released,
    ]);
  });
});

describe('full storage', () => {
  const save = (changes) =>
    makeStored({ name: 'poker-rogue save', version: 2 }, { id: '', dealtAt: 0, isOver: true, ...changes });
  const released = (kind) =>
    makeStored({ name: 'poker-rogue save', version: 1 }, { seed: '', match: 1, setup: {}, state: { scene: { kind } } });
  const link = (seed, site = '@main') => `chamber-deck:${saveKey('poker-rogue', { seed })}${site}`;
  const needed = {
    'chamber-deck:save:poker-rogue@main': save(),
    [link('under way')]: save({ isOver: false }),
    [link('under way', '')]: released('map'),
    [link('newer')]: makeStored({ name: 'poker-rogue save', version: 99 }, { isOver: true }),
    [link('damaged')]: '{"cut',
  };

  test('drops finished games from links, the oldest first, and no more than it must', () => {
    const spare = {
      [link('b')]: save({ dealtAt: 2 }),
      [link('a')]: save({ dealtAt: 1 }),
      [link('z', '')]: released('over'),
    };
    const { localStore, storage, items, onRefused } = fakeLocalStore({ ...spare, ...needed });
    storage.quota = [...items.values()].join('').length;
    expect(localStore.write('mine', 'x'.repeat(released('over').length + 1))).toBe(true);
    expect([...items.keys()]).toEqual([link('b'), ...Object.keys(needed), 'chamber-deck:mine']);
    expect(onRefused).not.toHaveBeenCalled();
  });

  test('never drops anything else', () => {
    const { localStore, storage, items, onRefused } = fakeLocalStore(needed);
    storage.quota = 0;
    expect([localStore.write('mine', 'x'), Object.fromEntries(items)]).toEqual([false, needed]);
    expect(onRefused).toHaveBeenCalledOnce();
  });
});

test('every link has a save of its own, under a key that must never change', () => {
  expect(saveKey('chamber-deck', {})).toBe('save:chamber-deck');
  expect(saveKey('chamber-deck', { seed: 'a"', rules: 'standard', opponent: 'house' })).toBe(
    'save:chamber-deck{"opponent":"house","rules":"standard","seed":"a\\""}',
  );
});
