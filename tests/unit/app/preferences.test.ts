import { expect, test } from 'vitest';
import { openPreferences } from '../../../src/app/preferences.ts';
import { fakeLocalStore } from '../storage/fake-storage.ts';

test('two tabs keep each other’s preferences', () => {
  const { localStore } = fakeLocalStore();
  const [first, second] = [
    openPreferences(localStore, expect.unreachable),
    openPreferences(localStore, expect.unreachable),
  ];
  expect(second.load()).toMatchObject({ sound: true, speed: 'normal', reducedMotion: null });
  first.change({ sound: false });
  second.change({ speed: 'fast' });
  expect(first.load()).toMatchObject({ sound: false, speed: 'fast' });
});

const stored = (version, data) => JSON.stringify({ format: 'preferences', version, data });

test('a setting that only another release has is carried along', () => {
  const { localStore } = fakeLocalStore({ 'chamber-deck:preferences@main': stored(2, { music: 3 }) });
  openPreferences(localStore, expect.unreachable).change({ sound: false });
  expect(JSON.parse(localStore.read('preferences@main')).data).toMatchObject({ music: 3, sound: false });
});

test('a downloaded site takes up the first release’s settings, but not a room that was picked elsewhere', () => {
  const { localStoreOf } = fakeLocalStore({ 'chamber-deck:preferences': stored(1, { sound: false, room: 'pond' }) });
  const [usual, loft] = ['main', 'loft'].map((site) => openPreferences(localStoreOf(site), expect.unreachable).load());
  expect([usual.room, loft.room, loft.sound]).toEqual(['pond', undefined, false]);
});

test('a player who had turned sound off still has it off, with both volumes ready', () => {
  const { localStore } = fakeLocalStore({ 'chamber-deck:preferences@main': stored(2, { sound: false }) });
  const loaded = openPreferences(localStore, expect.unreachable).load();
  expect(loaded).toMatchObject({ sound: false, musicVolume: 100, effectsVolume: 100 });
});
