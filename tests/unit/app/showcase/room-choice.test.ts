import { expect, test } from 'vitest';
import { TABLES } from '../../../../src/tables/headless.ts';
import { parlour } from '../parlour.ts';
import { PAGE, showcaseIn } from './support.ts';

const SITE = { address: 'show/loft.glb', title: 'Zoë’s Loft' };
const inVault = { room: 'vault', fileName: 'duel.json', address: 'levels/duel.json' };
const showcase = async (site) => showcaseIn(await parlour(TABLES[0]), site);
const labels = (rooms) => rooms.options().map(({ label }) => label);

test.each([
  [['cellar.glb', inVault, 'pond'], 'cellar.glb', 'cellar.glb'],
  [[undefined, inVault, 'pond'], 'vault', 'pond'],
  [[undefined, inVault, undefined], 'vault', 'loft.glb'],
  [[undefined, undefined, 'parlour'], 'parlour', 'parlour'],
  [[], 'loft.glb', 'loft.glb'],
  [['gone.glb', undefined, 'pond'], 'pond', 'pond'],
  [[undefined, { ...inVault, room: 'valt' }, undefined], 'loft.glb', 'loft.glb'],
])('on a site, %j opens in %s, and is in %s after any scenario', async (asked, first, after) => {
  const { rooms, switcher } = await showcase(SITE);
  await rooms.start(...asked);
  expect(switcher.room().name).toBe(first);
  await rooms.follow(undefined);
  expect(switcher.room().name).toBe(after);
});

test('a visitor can get the designer’s room back, and the parlour is a choice like any other', async () => {
  const { rooms, switcher } = await showcase(SITE);
  await rooms.start(undefined, undefined, 'pond');
  expect(labels(rooms)).toEqual([
    'Parlour',
    'Pond',
    'Vault',
    'The Back Room',
    'Foyer',
    'Cellar',
    'Clock Tower',
    'Zoë’s Loft',
  ]);
  const loft = rooms.options().at(-1).value;
  await rooms.pick(loft);
  expect([switcher.room().title, rooms.shownId()]).toEqual(['Zoë’s Loft', loft]);
  expect(['parlour', loft].map(rooms.preferenceFor)).toStrictEqual([{ room: 'parlour' }, { room: undefined }]);
});

test('the room in the address and the last one dropped stay in the picker, and are not remembered', async () => {
  const { rooms, switcher } = await showcase();
  await rooms.start('cellar.glb');
  for (const name of ['first.glb', 'second.glb', 'gone.glb']) await rooms.pickFiles({ name });
  await rooms.pick('pond');
  expect(labels(rooms).slice(7)).toEqual(['cellar.glb', 'second.glb', 'Automatic']);
  const dropped = rooms.options().at(-2).value;
  await rooms.pick(dropped);
  expect(switcher.room().name).toBe('second.glb');
  expect([dropped, 'parlour', 'automatic'].map(rooms.preferenceFor)).toStrictEqual([
    undefined,
    { room: 'parlour' },
    { room: undefined },
  ]);
});

test.for([['vault'], ['pond'], ['pond', 'vault']])('picking %s during a scenario lasts beyond it', async (picks) => {
  const { rooms, switcher, scenarios } = await showcase();
  await rooms.start();
  await scenarios.open('fools-gold');
  expect(switcher.room().name).toBe('vault');
  for (const id of picks) await rooms.pick(id);
  scenarios.leave();
  expect(switcher.room().name).toBe(picks.at(-1));
});

test('a scenario’s room is found from its own address, or by name if it was dropped', async () => {
  const { rooms } = await showcase(SITE);
  await rooms.start();
  await rooms.follow({ ...inVault, room: 'loft.glb' });
  expect(rooms.shownId()).toBe(`${PAGE}levels/loft.glb`);
  await rooms.pickFiles({ name: 'cafe\u0301.glb' });
  const dropped = rooms.shownId();
  await rooms.follow({ fileName: 'duel.json', room: 'rooms/Café.glb' });
  expect(rooms.shownId()).toBe(dropped);
});

test.each([
  ['nobody', undefined, [], 'back-room'],
  ['the address', undefined, ['parlour'], 'parlour'],
  ['a scenario', undefined, [undefined, inVault], 'vault'],
  ['the menu', undefined, [undefined, undefined, 'parlour'], 'parlour'],
  ['a site', SITE, [], 'loft.glb'],
  ['a scenario that names none', undefined, [undefined, { fileName: 'duel.json' }], 'back-room'],
  ['an address that is wrong', undefined, ['valt'], 'back-room'],
])('a table’s suggestion gives way to any choice: by %s', async (_chooser, site, asked, expected) => {
  const { rooms, switcher } = await showcase(site);
  await rooms.start(...asked);
  await rooms.suggest('back-room');
  expect(switcher.room().name).toBe(expected);
});

test('the last suggestion is taken up when a scenario ends or a choice is taken back', async () => {
  const { rooms } = await showcase();
  await rooms.start(undefined, inVault);
  await rooms.suggest('back-room');
  await rooms.follow(undefined);
  expect(rooms.shownId()).toBe('back-room');
  await rooms.pickFiles({ name: 'loft.glb' });
  await rooms.suggest('vault');
  expect(rooms.shownId()).toMatch(/^dropped/);
  await rooms.pick('automatic');
  expect([rooms.shownId(), labels(rooms).includes('Automatic')]).toEqual(['vault', false]);
  await rooms.suggest(undefined);
  expect(rooms.shownId()).toBe('parlour');
});

test('opening the showcase keeps a suggested room, and one that fails is not complained of', async () => {
  const { rooms, news } = await showcase();
  await rooms.suggest('vault');
  await rooms.start();
  await rooms.suggest('gone');
  expect([rooms.shownId(), news.latest()]).toEqual(['vault', undefined]);
});
