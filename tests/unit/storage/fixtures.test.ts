import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openPreferences } from '../../../src/app/preferences.ts';
import { parseStored } from '../../../src/storage/format.ts';
import { saveFormat } from '../../../src/storage/saves.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { importProfile } from '../../../src/tables/poker-rogue/meta/transfer.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { sitAt } from '../play/sit-at.ts';
import { fakeShelf } from './fake-storage.ts';

// Players hold files like these. They are never edited: a change of format must go on opening them.
const fixture = (name) => readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');

test('a version 1 Chamber Deck save opens whole, and plays on', async () => {
  const text = fixture('chamber-deck-save');
  const { data } = parseStored(saveFormat(chamberDeck), text);
  expect(data).toMatchObject(JSON.parse(text).data);

  const { open } = await sitAt(chamberDeck, data);
  open.send({ type: 'shoot', target: 'opponent' });
  expect(open.game().moves).toHaveLength(data.moves.length + 1);
});

test('a version 1 PokerRogue save and profile open whole', async () => {
  const [save, profile] = [fixture('poker-rogue-save'), fixture('poker-rogue-profile')];
  const { data } = parseStored(saveFormat(pokerRogue), save);
  expect(data).toMatchObject(JSON.parse(save).data);
  expect((await sitAt(pokerRogue, data)).open.frame().moves).toEqual([{ type: 'continue' }]);
  expect(importProfile(profile)).toMatchObject({ profile: JSON.parse(profile) });
});

test('version 1 preferences open whole', () => {
  const text = fixture('preferences');
  const { shelf } = fakeShelf({ 'chamber-deck:preferences': text });
  expect(openPreferences(shelf, expect.unreachable).load()).toMatchObject(JSON.parse(text).data);
});

test('two tabs keep each other’s preferences', () => {
  const { shelf } = fakeShelf();
  const [first, second] = [openPreferences(shelf, expect.unreachable), openPreferences(shelf, expect.unreachable)];
  expect(second.load()).toMatchObject({ sound: true, speed: 'normal', reducedMotion: null });
  first.change({ sound: false });
  second.change({ speed: 'fast' });
  expect(first.load()).toMatchObject({ sound: false, speed: 'fast' });
});
