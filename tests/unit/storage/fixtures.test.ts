// Players hold files like those in tests/fixtures/v<version>. They are never edited: every release must open them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ROOM_DRAFTS } from '../../../src/app/edit/kept-rooms.ts';
import { openPreferences, preferencesFormat } from '../../../src/app/preferences.ts';
import { loadKinds } from '../../../src/app/progress/backup-kinds.ts';
import { RECENT_FORMAT } from '../../../src/app/progress/recent-matches.ts';
import { DAILY_FORMAT, streakOn } from '../../../src/daily/tries.ts';
import { draftFormat } from '../../../src/editor/forms/draft.ts';
import { parseTrace } from '../../../src/inspector/trace.ts';
import { newGame } from '../../../src/play/game.ts';
import { times } from '../../../src/play/lists.ts';
import { readReplay, writeReplay } from '../../../src/play/replay.ts';
import { readRoomSettings } from '../../../src/rooms/settings.ts';
import { BACKUP_FORMAT, parseBackup } from '../../../src/storage/backup.ts';
import { makeStored, parseStored } from '../../../src/storage/format.ts';
import { profileFormat } from '../../../src/storage/profile-store.ts';
import { saveFormat } from '../../../src/storage/saves.ts';
import { LISTINGS } from '../../../src/tables/browser.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { PROFILE_VERSION } from '../../../src/tables/poker-rogue/meta/profile.ts';
import { importProfile } from '../../../src/tables/poker-rogue/meta/transfer.ts';
import { scenarioJsonSchema } from '../../../tools/json-schemas.ts';
import { longTrace } from '../../long-trace.ts';
import { playedOut } from '../play/played-out.ts';
import { sitAt } from '../play/sit-at.ts';
import { begin, finish } from '../scenarios/support.ts';
import { fakeLocalStore } from './fake-storage.ts';
import { inTodaysWords } from './todays-words.ts';

/** A format that it shares was already past version 1 when this was first stored. */
const FIRST_VERSIONS = { 'bluff-and-blade-stored-profile': 2 };

/** Opens the named file of each version up to the one that the product writes. Raising a version thus asks for a new file. */
function keeps(name, newest, expectWhole) {
  const paths = times(newest, (index) => `v${index + 1}/${name}.json`);
  test.each(paths.slice((FIRST_VERSIONS[name] ?? 1) - 1))('%s opens whole', (path) =>
    expectWhole(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8')),
  );
}

const versionIn = (text) => JSON.parse(text).version;
const dataIn = (text) => JSON.parse(text).data;

const SCENARIO_VERSION = Math.max(...JSON.parse(await scenarioJsonSchema()).properties.version.enum);
const SCENARIO_FILES = { 'chamber-deck': 'scenario' };

for (const listing of LISTINGS) {
  const view = await listing.load();
  const { table } = view;
  const profileRules = view.profile ?? (await view.loadRecord?.());
  const notation = await listing.replays?.load();

  describe(table.id, () => {
    keeps(`${table.id}-save`, saveFormat(table).version, async (text) => {
      const { data } = parseStored(saveFormat(table), text);
      expect(data).toMatchObject(inTodaysWords(text));
      const { open, clock } = await sitAt(table, data);
      while (open.viewState().moves.length === 0 && clock.hurry());
      open.send(open.viewState().moves[0]);
      expect(open.game().moves.length).toBeGreaterThan(data.moves.length);
    });

    keeps(SCENARIO_FILES[table.id] ?? `${table.id}-scenario`, SCENARIO_VERSION, async (text) => {
      const { scenario, game } = await begin(text);
      const { title, description, seed } = JSON.parse(text);
      expect(scenario).toMatchObject({ title, description, seed, table: { id: table.id } });
      expect((await finish(scenario.table, game, 'random')).moves).not.toEqual([]);
    });

    if (profileRules) {
      const format = profileFormat(table.id, profileRules);
      keeps(`${table.id}-stored-profile`, format.version, (text) => {
        const { profile, counted } = parseStored(format, text).data;
        const held = dataIn(text);
        const { version: _version, ...kept } = versionIn(text) > 1 ? held.profile : held;
        expect({ credited: counted, ...profile }).toMatchObject(kept);
        expect(counted).toEqual(held.counted ?? held.credited);
      });
    }

    if (notation) {
      const written = writeReplay(table.rules, notation, playedOut(table, table.defaultSetup, 'now'));
      keeps('replays', Number.parseInt(written.slice(notation.mark.length), 10), (text) => {
        const { link, result } = JSON.parse(text)[table.id];
        expect(table.rules.result(readReplay(table, notation, link).at(-1).state)).toBe(result);
      });
    }
  });
}

keeps('poker-rogue-profile', PROFILE_VERSION, (text) => {
  expect(importProfile(text)).toMatchObject({ ...JSON.parse(text), version: PROFILE_VERSION });
});

keeps('undoable-save', saveFormat(chamberDeck).version, (text) => {
  expect(parseStored(saveFormat(chamberDeck), text).data).toMatchObject(dataIn(text));
});

for (const name of ['trace', 'scenario-trace']) {
  keeps(name, versionIn(longTrace(1).buffer), async (text) => {
    const { app, actors = [{ machine: app }], game, ...rest } = dataIn(text);
    const trace = await parseTrace(new Blob([text]));
    expect(trace).toMatchObject(rest);
    expect([...trace.actors.map(({ track }) => track?.history.length()), trace.game.length()]).toEqual([
      ...actors.map(({ machine }) => machine?.steps.length),
      game.steps.length,
    ]);
  });
}

keeps('preferences', preferencesFormat('main').version, (text) => {
  const { localStore } = fakeLocalStore({ [`chamber-deck:preferences${versionIn(text) > 1 ? '@main' : ''}`]: text });
  expect(openPreferences(localStore, expect.unreachable).load()).toMatchObject(dataIn(text));
});

keeps('recent-matches', RECENT_FORMAT.version, (text) => {
  expect(parseStored(RECENT_FORMAT, text)).toEqual({ data: dataIn(text) });
});

const kinds = await loadKinds('main');

keeps('backup', BACKUP_FORMAT.version, (text) => {
  const backup = parseBackup(JSON.parse(text));
  expect(backup).toEqual(dataIn(text));
  expect(backup.inUse.map((item) => kinds.describe(item).isReadable)).toEqual(Array(7).fill(true));
});

keeps('originals', 1, (text) => {
  expect(parseBackup(JSON.parse(text)).inUse.map(kinds.describe)).toEqual([
    { title: 'PokerRogue profile', detail: '2 Markers, 2 unlocks, 1 run and 0 wins', isReadable: true },
  ]);
});

test.each(['daily', 'preferences', 'recent', 'level-record:night'])('a file of originals may hold %s', (key) => {
  expect(parseBackup({ [`${key}@main`]: 'damaged' }).inUse).toEqual([{ key, text: 'damaged' }]);
});

test.for(TABLES)(
  'a version 1 save of $id is labelled as its profile counted it, and knows when it is over',
  (table) => {
    const format = saveFormat(table);
    const setup = table.defaultSetup;
    // Bluff & Blade had no rule sets then.
    const asThen = (game) => (table.id === 'bluff-and-blade' ? { ...game, setup: { opponent: 'classic' } } : game);
    const [over, fresh] = [playedOut(table, setup, 'kept0'), newGame(table.rules, setup, 'kept0', 1)].map(asThen);
    const { data } = parseStored(format, makeStored({ ...format, version: 1 }, { ...fresh, replaced: over }));
    const id =
      { 'chamber-deck': 'house:standard:1:kept0', 'bluff-and-blade': 'classic:1:kept0' }[table.id] ?? '1:kept0';
    expect(data).toMatchObject({ id, isOver: false, replaced: { id, isOver: true } });
  },
);

keeps('daily', DAILY_FORMAT.version, (text) => {
  const { data } = parseStored(DAILY_FORMAT, text);
  expect(data).toMatchObject(dataIn(text));
  expect(streakOn(data, '2027-01-05')).toBe(2);
});

for (const kind of ['scenario', 'level']) {
  keeps(`${kind}-draft`, draftFormat(kind).version, (text) => {
    expect(parseStored(draftFormat(kind), text)).toEqual({ data: dataIn(text) });
  });
}

keeps('room-drafts', ROOM_DRAFTS.version, (text) => {
  const { data } = parseStored(ROOM_DRAFTS, text);
  expect(data).toEqual(dataIn(text));
  for (const { settings } of data)
    expect(readRoomSettings(settings)).toEqual({ settings: JSON.parse(settings), mistakes: [] });
});
