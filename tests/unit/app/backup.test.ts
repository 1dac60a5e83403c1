import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { makeBackup, makeOriginals } from '../../../src/storage/backup.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { pokerRogueView } from '../../../src/tables/poker-rogue/view/view.ts';
import { parlour, settled } from './parlour.ts';

const { openBackups } = await import('../../../src/app/progress/backups.ts');
const pokerRogue = TABLES[2];
const fixture = (name) => readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');

async function visit(stored = new Map()) {
  const room = await parlour(pokerRogue, { stored, seed: null, view: { profile: pokerRogueView.profile } });
  const backups = await openBackups(room.localStore);
  async function restore(text) {
    const refused = await backups.restore(await backups.read(new File([text], 'mine.json')));
    await room.send({ type: 'resume' });
    await settled();
    return refused;
  }
  const backUp = async () => makeBackup(await backups.holdings());
  const setAside = async () => (await backups.holdings()).setAside;
  return { ...room, backups, restore, backUp, setAside };
}

test('a backup takes the game and the profile to another browser, and what it replaces can be brought back', async () => {
  const home = await visit();
  await home.play(5000);
  await home.send({ type: 'newMatch', seed: null });
  await home.play(6);
  const [file, game, profile] = [await home.backUp(), home.game(), home.profile()];

  const away = await visit();
  await away.play(3);
  const theirs = away.game();
  expect(await away.restore(`\uFEFF${file}\r\n`)).toEqual([]);
  expect([away.game(), away.profile()]).toEqual([game, profile]);

  await away.restore(makeOriginals(await away.backups.holdings()));
  expect([away.game(), away.profile()]).toEqual([theirs, profile]);
  expect((await away.setAside()).map(({ text }) => JSON.parse(text).data.seed)).toEqual([game.seed]);
});

test('a run that is taken back to before its end is paid when it ends again, and only then', async () => {
  const room = await visit();
  await room.play(5000);
  await room.send({ type: 'newMatch', seed: null });
  await room.play(6);
  const file = await room.backUp();
  await room.play(5000);
  await room.restore(file);
  expect(room.profile().history).toHaveLength(1);
  await room.play(5000);
  await room.send({ type: 'resume' });
  await settled();
  expect(room.profile().history).toHaveLength(2);
});

test('a backup holds what the browser refused to store', async () => {
  const room = await visit(Object.assign(new Map(), { set: () => false }));
  await room.play(4);
  const [{ key, text }] = JSON.parse(await room.backUp()).data.inUse;
  expect([key, JSON.parse(text).data.moves]).toEqual(['save:poker-rogue', room.game().moves]);
});

test.each(['originals', 'poker-rogue-profile'])('Restore takes the first release’s file of %s', async (name) => {
  const room = await visit();
  await room.restore(fixture(name));
  expect(room.profile().credited).not.toEqual([]);
});

test('what the first release set aside is listed, and what it merely left is not', async () => {
  const [[place, original]] = Object.entries(JSON.parse(fixture('originals')));
  const room = await visit(
    new Map([
      [place, original],
      ['save:poker-rogue', fixture('poker-rogue-save')],
      ['save:poker-rogue@loft', '{'],
    ]),
  );
  await room.play(1);
  expect(await room.setAside()).toEqual([{ place, key: 'profile:poker-rogue', text: original }]);
});

test('what a backup holds from a newer release is kept for it, and the rest is restored', async () => {
  const newer = { key: 'save:chamber-deck', text: '{"format":"chamber-deck save","version":99,"data":{}}' };
  const room = await visit();
  await room.restore(
    makeBackup({ inUse: [newer, { key: 'save:poker-rogue', text: fixture('poker-rogue-save') }], setAside: [] }),
  );
  expect(room.game().seed).toBe(JSON.parse(fixture('poker-rogue-save')).data.seed);
  expect(await room.setAside()).toMatchObject([newer]);
});

test('with no room to set a game aside, it is not replaced', async () => {
  const room = await visit();
  await room.play(3);
  const game = room.game();
  const set = room.stored.set.bind(room.stored);
  vi.spyOn(room.stored, 'set').mockImplementation((key, text) => !key.startsWith('set-aside') && set(key, text));
  const item = { key: 'save:poker-rogue', text: fixture('poker-rogue-save') };
  expect([await room.restore(makeBackup({ inUse: [item], setAside: [] })), room.game()]).toEqual([[item], game]);
});

test.each([
  ['', 'It is empty.'],
  ['<!DOCTYPE html>', 'It is a web page, not'],
  [fixture('backup').slice(0, 900), 'cut short'],
  [fixture('scenario'), 'It is not a backup of this game.'],
  ['['.repeat(100_000) + ']'.repeat(100_000), 'It is not a backup of this game.'],
  ['{"format":"chamber-deck backup","version":2,"data":0}', 'It is version 2, from a newer release.'],
  [
    '{"format":"chamber-deck backup","version":1,"data":{"inUse":[{"key":1}]}}',
    'data.inUse[0].key is 1. It can be text.',
  ],
  ['{"set-aside:1:save:chamber-deck":"{"}', 'has nothing that can be restored (Chamber Deck game: damaged).'],
  [' '.repeat(20_000_001), 'It is over the limit of 20 MB'],
])('bad file %# is refused by name and cause', async (text, message) => {
  const refusal = expect((await visit()).restore(text)).rejects;
  await refusal.toThrow(/^mine\.json cannot be opened\. /);
  await refusal.toThrow(message);
});
