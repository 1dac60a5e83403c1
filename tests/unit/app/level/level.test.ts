import { expect, test, vi } from 'vitest';
import { levelProgress, levelSaveKey } from '../../../../src/app/progress/level-saves.ts';
import { STRANDED } from '../../../../src/modes/level/machine.ts';
import { NOTICES } from '../../../../src/modes/notices.ts';
import { additionsFor } from '../../../../src/site/download-site.ts';
import { createReporter } from '../../../../src/site/reporter.ts';
import { makeBackup } from '../../../../src/storage/backup.ts';
import { settled } from '../parlour.ts';
import { fileOf, fixture, inLevel, TINY } from './support.ts';

const { openBackups } = await import('../../../../src/app/progress/backups.ts');
const { isFromLink } = await import('../../../../src/app/progress/backup-kinds.ts');
const gltf = await import('../../../../src/stage/gltf.ts');

const ID = 'file:tiny.json';
const SAVE = `level:{"level":"${ID}"}@main`;
const RECORD = `level-record:${ID}@main`;

function changed(change) {
  const level = JSON.parse(TINY);
  change(level);
  return JSON.stringify(level);
}

test('a level goes from table to table and room to room, counts once, and leaves the player’s own game alone', async () => {
  const room = await inLevel();
  const own = room.saves().filter(([key]) => !key.startsWith('level'));
  const [visited, reports] = [[], []];
  const report = createReporter(room.presenter.game, ({ type, table }) => reports.push(`${type} ${table}`));
  room.app.on('opened', () => visited.push(`${room.tableId()} ${room.rooms.shownId()}`));
  await room.playUntil(() => report() || room.viewState().view.ending);
  await room.finish();
  expect(visited).toEqual([
    ...['chamber-deck pond', 'hall pond', 'bluff-and-blade parlour', 'hall parlour'],
    ...['poker-rogue vault', 'hall vault'],
  ]);
  expect(reports).toEqual(
    ['chamber-deck', 'bluff-and-blade', 'poker-rogue'].flatMap((id) => [`started ${id}`, `ended ${id}`]),
  );
  expect(room.saves().filter(([key]) => !key.startsWith('level'))).toEqual(own);

  const { title, score, isWin } = room.viewState().view.ending;
  const record = { best: score, endings: [title], plays: 1, wins: Number(isWin) };
  const again = await inLevel({ stored: room.stored });
  expect(levelProgress(again.localStore, ID)).toEqual(record);
  await again.send({ type: 'newMatch' });
  await again.step();
  expect(levelProgress(again.localStore, ID)).toMatchObject({ ...record, underWay: { step: 0, lives: 4 } });
});

test('nothing gives a second try at a match', async () => {
  const room = await inLevel();
  await room.sitDown();
  await room.step();
  const game = room.game();
  for (const type of ['newMatch', 'undo', 'resume']) {
    await room.send({ type });
    expect(room.game()).toEqual(game);
  }
  expect((await inLevel({ stored: new Map(room.stored) })).game()).toEqual(game);

  const stored = new Map(room.stored);
  await expect(room.subject.branch()).rejects.toThrow('no second try');
  await expect(room.subject.setRevealed(true)).rejects.toThrow('no second try');
  room.subject.visit(0);
  await room.getUp();
  expect([room.modes(), room.stored]).toEqual([['level'], stored]);
  room.subject.visit(undefined);

  // The page closes before the hall has been downloaded.
  room.app.getSnapshot().children.level.send({ type: 'getUp' });
  const reloaded = await inLevel({ stored: new Map(room.stored) });
  expect(reloaded.viewState().view).toMatchObject({ phase: 'settling', lives: 3 });
});

test('a seed deals the same level into a save of its own, and its sandbox changes nothing', async () => {
  const link = { level: 'night', seed: 'a' };
  const [one, other] = [await inLevel({ link }), await inLevel({ link })];
  for (const room of [one, other]) await room.sitDown();
  expect(other.game()).toEqual(one.game());
  expect(levelProgress(one.localStore, 'night').underWay).toBeUndefined();

  const [stored, game] = [new Map(one.stored), one.game()];
  await one.subject.branch();
  await one.play(6);
  await one.getUp();
  await one.leave('sandbox');
  expect([one.stored, one.game()]).toEqual([stored, game]);
});

test('a tab that has fallen behind takes up the newer place, at whichever table that is', async () => {
  const behind = await inLevel();
  const ahead = await inLevel({ stored: behind.stored });
  await ahead.sitDown();
  await behind.step();
  await settled();
  expect([behind.tableId(), behind.game()]).toEqual(['chamber-deck', ahead.game()]);
  expect(behind.notices()).toEqual([NOTICES.otherTab.text]);
});

test('a table that cannot be downloaded is offered again', async () => {
  const room = await inLevel();
  const download = vi.spyOn(gltf, 'download').mockRejectedValue(new Error('Offline'));
  await room.playUntil(() => room.notices().length > 0);
  expect([room.modes(), room.notices()]).toEqual([['level'], [STRANDED.text]]);
  download.mockRestore();
  await room.send({ type: 'resume' });
  expect([room.tableId(), room.notices()]).toEqual(['chamber-deck', []]);
});

test.each([
  ['loses the step', (level) => level.steps.splice(1), 'has changed, so it begins again', 'hall'],
  ['changes the table', (level) => level.steps.fill(level.steps[0]), 'it is dealt again', 'chamber-deck'],
])('when the file %s that the player is at, their place is set aside', async (_, change, notice, tableId) => {
  const room = await inLevel();
  await room.playUntil(() => room.tableId() === 'bluff-and-blade');
  const before = JSON.parse(room.stored.get(SAVE));
  const later = await inLevel({ stored: room.stored, text: changed(change) });
  expect([later.tableId(), later.notices()]).toEqual([tableId, [expect.stringContaining(notice)]]);
  expect(JSON.parse(later.stored.get(`set-aside:1:${SAVE}`))).toEqual(before);
});

test.each([
  [{ link: { level: 'day' } }, 'The level "day" could not be used. It can be night, or the address of a .json file.'],
  [{ text: changed((level) => Object.assign(level, { lives: 0 })) }, '"tiny.json" could not be used. lives is 0'],
])('a level that cannot be used says why, and the player’s game goes on', async (options, complaint) => {
  const room = await inLevel(options);
  expect([room.modes(), room.notices()]).toEqual([[], [expect.stringContaining(complaint)]]);
});

test('an edit that is dropped before the first move changes the purse', async () => {
  const room = await inLevel();
  await room.levels.open(fileOf(changed((level) => Object.assign(level, { purse: 77 }))));
  await settled();
  expect([room.game().state.purse, room.notices()]).toEqual([77, []]);
});

test('an edit that is dropped during a match deals it again only if it changes that match', async () => {
  const room = await inLevel();
  await room.sitDown();
  await room.step();
  const game = room.game();
  await room.levels.open(fileOf(changed((level) => Object.assign(level.steps[0].stops[0], { stake: 50 }))));
  await settled();
  expect([room.game(), room.notices()]).toEqual([game, [expect.stringContaining('goes on from your place')]]);
  const start = { player: { health: 1 }, opponent: { health: 4 } };
  await room.levels.open(fileOf(changed((level) => Object.assign(level.steps[0].stops[0].scenario, { start }))));
  await settled();
  expect(room.notices()).toEqual(['This match has been edited, so it is dealt again.']);
  expect([room.game().moves, room.game().state.sides.opponent.health]).toEqual([[], 4]);
});

const inRooms = (first, last) =>
  changed((level) => {
    level.room = first;
    level.steps[2].stops[0].room = last;
  });
const roomFile = (name) => new File(['{}'], name);

test('a dropped level asks for all the rooms that it lacks, takes them one by one, and keeps them over an edit', async () => {
  const fetching = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response('', { status: 404 }));
  const text = inRooms('rooms/loft.gltf', 'rooms/attic.gltf');
  const room = await inLevel({ text });
  expect(room.notices()).toEqual(['tiny.json came without loft.gltf, attic.gltf. Drop them here too.']);
  expect(room.levels.takeRooms([roomFile('shed.gltf')])).toBe(false);
  room.levels.takeRooms([roomFile('Attic.gltf')]);
  await vi.waitFor(() => expect(room.notices()).toEqual(['tiny.json came without loft.gltf. Drop it here too.']));
  room.news.clear();
  room.levels.takeRooms([roomFile('loft.gltf')]);
  await vi.waitFor(() => expect(room.switcher.room().name).toBe('loft.gltf'));
  await room.levels.open(fileOf(`${text} `));
  await room.playUntil(() => room.tableId() === 'poker-rogue');
  expect([room.switcher.room().name, room.notices()]).toEqual(['Attic.gltf', []]);
  fetching.mockRestore();
});

test('one dropped file does not stand for two rooms of the same name', async () => {
  const room = await inLevel();
  await room.levels.open(fileOf(inRooms('a/room.gltf', 'b/room.gltf')), [roomFile('room.gltf')]);
  expect(room.notices()).toEqual([expect.stringContaining('It has two rooms called room.gltf')]);
});

test('a place and a record of version 1 open, and a backup takes them to another browser', async () => {
  const stored = new Map([
    [SAVE, fixture('level-save')],
    [RECORD, fixture('level-record')],
  ]);
  const home = await inLevel({ stored });
  expect([home.tableId(), home.game().moves.length > 0, home.notices()]).toEqual(['chamber-deck', true, []]);
  const backup = makeBackup(await (await openBackups(home.localStore)).holdings());

  const away = await inLevel();
  const backups = await openBackups(away.localStore);
  await backups.restore(await backups.read(new File([backup], 'mine.json')));
  await away.send({ type: 'resume' });
  expect(away.game()).toEqual(home.game());
  expect(levelProgress(away.localStore, ID).plays).toBe(1);
  await away.finish();
  expect(levelProgress(away.localStore, ID).plays).toBe(2);
});

test('a restore does not count the player’s own place in a level among games from links', () => {
  const keys = [
    levelSaveKey('night'),
    levelSaveKey('night', 'a'),
    'save:chamber-deck',
    'save:chamber-deck{"seed":"a"}',
  ];
  expect(keys.map(isFromLink)).toEqual([false, true, false, true]);
});

test('each of a demo’s visitors gets the level afresh, and its owner gets their place back', async () => {
  const room = await inLevel();
  await room.sitDown();
  const [stored, game] = [new Map(room.stored), room.game()];
  room.demo.start(room.levels.welcome);
  await settled();
  expect(room.modes()).toEqual(['demo']);
  room.page.dispatchEvent(new Event('pointerdown'));
  await settled();
  expect([room.modes(), room.viewState().phase]).toEqual([['demo', 'level'], 'opening']);
  await room.sitDown();
  room.demo.stop();
  await settled();
  expect([room.modes(), room.game(), room.stored]).toEqual([['level'], game, stored]);
});

test('Download Site takes a level’s rooms, even those not yet reached, under names that any host accepts', async () => {
  const room = await inLevel();
  const text = changed((level) => Object.assign(level.steps[2].stops[0], { room: 'rooms/Loft é.gltf' }));
  const model = JSON.stringify({ asset: { version: '2.0' }, buffers: [{ uri: 'loft.bin', byteLength: 1 }] });
  await room.levels.open(fileOf(text), [new File([model], 'Loft é.gltf'), new File(['x'], 'loft.bin')]);
  const source = { defaults: new URLSearchParams(), designerId: () => 'me' };
  const { files, defaults } = additionsFor({ room: {}, level: await room.levels.forSite() }, source);
  expect(defaults).toEqual({ level: 'show/tiny.json' });
  const shipped = JSON.parse(Buffer.from(files[defaults.level])).steps.map(({ stops }) => stops[0].room);
  expect(shipped).toEqual(['pond', undefined, expect.stringMatching(/^loft-e-\w+\.gltf$/)]);
  expect(Object.keys(files).sort()).toEqual([`show/${shipped[2]}`, 'show/loft.bin', 'show/tiny.json']);
});

test('Play Again in a tab that has fallen behind takes up the other tab’s play, and loses nothing', async () => {
  const behind = await inLevel();
  await behind.finish();
  const ahead = await inLevel({ stored: behind.stored });
  await ahead.send({ type: 'newMatch' });
  await ahead.step();
  const saved = ahead.stored.get(SAVE);
  await behind.send({ type: 'newMatch' });
  await settled();
  expect([behind.stored.get(SAVE), behind.game(), behind.notices()]).toEqual([
    saved,
    ahead.game(),
    [NOTICES.otherTab.text],
  ]);
});

test('a play that was counted, and has since ended better, raises the record without counting twice', async () => {
  const room = await inLevel();
  await room.finish();
  const { title, score, isWin } = room.viewState().view.ending;
  const record = JSON.parse(room.stored.get(RECORD));
  Object.assign(record.data, { best: score - 1, endings: ['Another'], wins: 0 });
  room.stored.set(RECORD, JSON.stringify(record));
  const { localStore } = await inLevel({ stored: room.stored });
  expect(levelProgress(localStore, ID)).toEqual({
    best: score,
    endings: ['Another', title],
    plays: 1,
    wins: Number(isWin),
  });
});
