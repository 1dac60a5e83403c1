import { expect, test } from 'vitest';
import { openPreferences } from '../../../src/app/preferences.ts';
import { fakeShelf } from '../storage/fake-storage.ts';

test('two tabs keep each other’s preferences', () => {
  const { shelf } = fakeShelf();
  const [first, second] = [openPreferences(shelf, expect.unreachable), openPreferences(shelf, expect.unreachable)];
  expect(second.load()).toMatchObject({ sound: true, speed: 'normal', reducedMotion: null });
  first.change({ sound: false });
  second.change({ speed: 'fast' });
  expect(first.load()).toMatchObject({ sound: false, speed: 'fast' });
});
