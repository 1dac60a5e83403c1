// Whatever the page sends, in whatever order and however its downloads go, the app must stay sound.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { replayStart } from '../../../src/app/options.ts';
import { hasGuest, leave, MENU_PAGES, wantedTable } from '../../../src/app/state.ts';
import { newDuel } from '../../../src/modes/friend/one-device/stored.ts';
import { STRANDED } from '../../../src/modes/level/machine.ts';
import { NOTICES } from '../../../src/modes/notices.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { fakeLocalStore } from '../storage/fake-storage.ts';
import { levelsIn } from './level/support.ts';
import { parlour, settled } from './parlour.ts';
import { showcaseIn } from './showcase/support.ts';
import { friendStart, walkStart } from './starts.ts';

const DUELS = TABLES.slice(0, 2);
const SCENARIOS = ['second-strike', 'last-bell'];
const LINKS = [...DUELS.map(({ id }) => KEPT[id].link), 'c-not-a-link'];
const LEVEL = 'night';
const MOST_DOWNLOADS = 300;

const among = (list, index) => list[index % list.length];
const hasFallenBack = ({ notices }) => notices.includes(NOTICES.notDownloaded);

/** Makes the tables and the strategies downloads that can be failed or kept waiting. */
function unreliableNetwork(listings) {
  const network = { tables: 'up', strategies: 'up', waiting: [], downloads: 0 };
  const spies = [];
  function route(kind, owner, key) {
    const load = owner[key];
    const unreliable = async (...args) => {
      // An app that retries for ever would otherwise hang the test.
      if (++network.downloads > MOST_DOWNLOADS) await new Promise(() => {});
      if (network[kind] === 'slow') await new Promise((resolve) => network.waiting.push(resolve));
      if (network[kind] === 'down') throw new Error('Offline');
      return load(...args);
    };
    spies.push(vi.spyOn(owner, key).mockImplementation(unreliable));
  }
  for (const listing of listings) route('tables', listing, 'load');
  for (const { strategies } of DUELS) for (const name of Object.keys(strategies)) route('strategies', strategies, name);
  return Object.assign(network, {
    deliver: () => network.waiting.splice(0).map((resolve) => resolve()),
    restore: () => spies.map((spy) => spy.mockRestore()),
  });
}

/** What arrives by itself. `index` picks among a step's variants. */
const HAPPENINGS = {
  settle: settled,
  tick: () => Promise.resolve(),
  tables: ({ network }, index) => Object.assign(network, { tables: among(['down', 'slow', 'up'], index) }),
  strategies: ({ network }, index) => Object.assign(network, { strategies: among(['down', 'slow', 'up'], index) }),
  deliver: ({ network }) => network.deliver(),
  // The tour's next stop, a visitor's idle minute, or the end of a download's time.
  timeOut: ({ pageClock }) => pageClock.isHeld() || pageClock.hurry(),
  pause: ({ app }, index) => app.send({ type: 'pause', reason: among(['host', 'hidden'], index) }),
  unpause: ({ app }, index) => app.send({ type: 'unpause', reason: among(['host', 'hidden'], index) }),
};

/** What a person does. On the tour, the first touch takes over. */
const INPUTS = {
  touch() {},
  startDemo: ({ demo, levels, modes }) => modes().includes('demo') || demo.start(levels.welcome),
  openLevel: ({ levels }) => void levels.open(LEVEL),
  // From the hall to a match, or from a match to the hall.
  goOnInLevel({ app, presenter, clock }) {
    if (presenter.game()?.mode !== 'level') return;
    app.getSnapshot().children.level?.send({ type: 'getUp' });
    for (let steps = 0; steps < 6; steps++) {
      const [move] = presenter.viewState()?.moves ?? [];
      if (move) presenter.send(move);
      else clock.hurry();
    }
  },
  openFriend({ app }, index) {
    const duel = newDuel(among(DUELS, index).id, 'standard', { player: 'witch', opponent: 'harlequin' });
    app.send(friendStart(fakeLocalStore().localStore, duel));
  },
  // Lifts the cover, or concedes, or deals the next match.
  goOnWithFriend({ app, presenter }, index) {
    if (presenter.game()?.mode !== 'friend') return;
    const { duel } = app.getSnapshot().children.friend?.getSnapshot().context.deps ?? {};
    const controlsIn = (widget) => (widget?.control ? [widget.control] : (widget?.children ?? []).flatMap(controlsIn));
    if (index < 4) controlsIn(duel?.cover({ shape: {} })?.dialog)[0]?.onPress();
    else duel?.[index === 4 ? 'concede' : 'rematch']();
  },
  openScenario: ({ scenarios }, index) => void scenarios.open(among(SCENARIOS, index)),
  openReplay: ({ app }, index) => app.send(replayStart(among(LINKS, index), index < 3 ? undefined : 2)),
  openSandbox({ app, views }, index) {
    app.send({ type: 'openSandbox', deps: { view: among(views, index) } });
  },
  leave: ({ app, modes }, index) => leave(app, among(modes(), index)),
  changeTable({ app, model, modes }, index) {
    const tableId = among(TABLES, index).id;
    if (!modes().includes('demo')) model.tableId = tableId;
    app.send({ type: 'changeTable', tableId });
  },
  newMatch({ app, model, modes }) {
    model.askedForMatch ||= modes().every((mode) => mode === 'replay');
    app.send({ type: 'newMatch' });
  },
  request: ({ app }, index) => app.send({ type: among(['undo', 'resume'], index) }),
  move({ presenter }, index) {
    const moves = presenter.viewState()?.moves ?? [];
    if (moves.length > 0 && presenter.game().mode !== 'replay') presenter.send(among(moves, index));
  },
  menu: ({ app }, index) =>
    ['menu', among([...MENU_PAGES.slice(3), 'lobby', 'friends', 'showcase', 'close'], index)].map((type) =>
      app.send({ type }),
    ),
  freeCamera: ({ app }) => app.send({ type: 'freeCamera', deps: { open: () => ({ close() {} }) } }),
  walk: ({ app, walks }, index) => app.send(walkStart(walks, { hasFloor: index > 0 })),
  onFoot: ({ app }, index) =>
    app.getSnapshot().children.walk?.send({ type: among(['cameNear', 'wentAway', 'sit', 'roomChanged'], index) }),
  prefer({ app, model, context }, index) {
    const changes = { textSize: `size ${index}` };
    if (!hasGuest(context())) Object.assign(model, changes);
    app.send({ type: 'prefer', changes });
  },
};

/** The app with a showcase, and a model of what the player has chosen. `faults` lists what should never happen. */
async function modelledApp() {
  const room = await parlour(TABLES[0]);
  const { app, stored, modes, context } = room;
  const parts = showcaseIn(room);
  await parts.rooms.start('pond');
  const views = await Promise.all(room.listings.map(({ load }) => load()));
  const network = unreliableNetwork(room.listings);
  const model = { tableId: TABLES[0].id, textSize: undefined, askedForMatch: false };
  const faults = [];
  app.subscribe({ error: (error) => faults.push(error) });
  stored.set = (key, text) => {
    const isAllowed = key.startsWith('level') ? !modes().includes('demo') : modes().length === 0;
    if (!isAllowed) faults.push(`${key} was stored during ${modes()}`);
    return Map.prototype.set.call(stored, key, text);
  };
  app.on('opened', ({ deps: { mode, isNew } }) => {
    if (mode === 'solo' && isNew && !model.askedForMatch) faults.push('Another mode’s New Match reached the player');
    if (mode === 'solo' && !hasFallenBack(context()) && context().tableId !== model.tableId)
      faults.push('The player was seated at a visitor’s table');
  });
  app.on('preferred', () => hasGuest(context()) && faults.push('A guest’s setting was kept'));
  return { ...room, ...parts, levels: levelsIn(room, parts), views, network, model, faults, walks: new Set() };
}

function expectSound({ app, context, modes, recorder, faults, network, walks }) {
  expect(faults).toEqual([]);
  expect(network.downloads).toBeLessThan(MOST_DOWNLOADS);
  const snapshot = app.getSnapshot();
  const isTouring = !!app.system.get('tour');
  const on = ['demo', 'scenario', 'level', 'friend', 'replay', 'sandbox'].filter((mode) =>
    snapshot.matches({ [mode]: 'on' }),
  );
  expect(modes().toSorted()).toEqual(on.toSorted());
  expect(context().notices.includes(NOTICES.demo)).toBe(isTouring);
  expect(walks.size, 'walks that hold the camera').toBe(Number(snapshot.matches({ camera: 'onFoot' })));
  if (snapshot.matches({ table: 'unavailable' })) return expect(hasFallenBack(context())).toBe(true);
  if (network.waiting.length > 0) return;
  // A level that cannot have its next opponent has no game, and offers Resume.
  if (snapshot.children.level?.getSnapshot().matches({ atTable: { changingTable: 'stranded' } }))
    return expect(context().notices).toContain(STRANDED);

  const top = modes().at(-1) ?? 'solo';
  const games = [...recorder.running]
    .map((actor) => recorder.recordingOf(actor).info)
    .filter(({ kind }) => kind === 'game');
  expect(games.map(({ path }) => path.split('/')[1])).toEqual([top]);
  const { mode, table, actor, isAutoplayed } = context().deps.game;
  expect([mode, table.id, actor.getSnapshot().status]).toEqual([top, wantedTable(context()), 'active']);
  expect(!!isAutoplayed).toBe(isTouring);
  if (isTouring) expect(snapshot.value).toMatchObject({ menu: 'closed', camera: 'seated' });
}

async function run(steps) {
  const room = await modelledApp();
  const { app, network, model, context } = room;
  try {
    for (const [name, index = 0] of steps) {
      if (name in INPUTS) {
        if (room.pageClock.isHeld()) continue;
        room.page.dispatchEvent(new Event('pointerdown'));
      }
      const done = (INPUTS[name] ?? HAPPENINGS[name])(room, index);
      if (name === 'settle' || name === 'tick') await done;
      if (name === 'settle') expectSound(room);
    }
    Object.assign(network, { tables: 'up', strategies: 'up' }).deliver();
    await settled();
    expectSound(room);
    if (app.getSnapshot().matches({ table: 'unavailable' })) return;

    // A demo gives back the level that it began with.
    for (const mode of ['freeCamera', 'walk', 'demo', 'scenario', 'friend', 'replay', 'sandbox']) leave(app, mode);
    await settled();
    leave(app, 'level');
    for (const reason of ['host', 'hidden']) app.send({ type: 'unpause', reason });
    app.send({ type: 'close' });
    await settled();
    expectSound(room);
    room.releaseClock();
    expect([room.modes(), context().preferences.textSize]).toEqual([[], model.textSize]);
    expect([room.clock.isHeld(), room.pageClock.isHeld(), room.pageClock.hurry()]).toEqual([false, false, false]);
  } finally {
    app.stop();
    network.restore();
  }
}

test('no order of events, failures and delays strands the app, or lets a mode reach the player’s things', async () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys({ ...HAPPENINGS, ...INPUTS })), fc.nat(5));
  const steps = fc
    .array(fc.tuple(step, fc.boolean()), { minLength: 1, maxLength: 30, size: 'max' })
    .map((list) => list.flatMap(([each, settles]) => (settles ? [each, ['settle']] : [each])));
  await fc.assert(fc.asyncProperty(steps, run), { seed: 13, numRuns: 100 });
});

test.each([
  [
    'a New Match for a scenario that is left while its table loads',
    'openScenario:1 settle openReplay settle newMatch leave',
  ],
  ['both tables failing to deal', 'strategies changeTable:1 settle'],
  ['a visitor’s scenario whose table cannot be had', 'startDemo tables openScenario:1 settle'],
  ['a demo that starts over the free camera', 'freeCamera startDemo'],
  ['a visitor who is left on foot', 'startDemo walk:1 settle timeOut timeOut settle'],
  ['a walk that begins over another, and ends in the free camera', 'walk:1 settle walk:1 onFoot:2 freeCamera'],
  ['a demo that cannot be dealt', 'strategies startDemo settle'],
  ['a scenario that arrives after the demo has started', 'openScenario startDemo settle'],
  ['a visitor’s table, when the demo is stopped at once', 'startDemo changeTable:1 leave'],
  ['a level whose next table cannot be had', 'openLevel settle tables goOnInLevel settle'],
  ['a replay over a level that is changing table', 'openLevel settle goOnInLevel openReplay settle leave:1'],
  ['a friend’s duel that takes a level’s table', 'openLevel settle openFriend:1 settle goOnWithFriend move settle'],
  ['a friend’s duel whose table cannot be had', 'tables openFriend:1 settle'],
  ['a replay over a friend’s duel', 'openFriend settle goOnWithFriend openReplay:1 settle leave:1 settle'],
  ['a level that is left when no other table can be had', 'openLevel settle tables leave settle'],
])('%s', (_, script) => run(script.split(' ').map((word) => [word.split(':')[0], Number(word.split(':')[1] ?? 0)])));
