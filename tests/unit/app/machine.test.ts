import { expect, onTestFinished, test, vi } from 'vitest';
import { createActor, fromCallback, fromPromise } from 'xstate';
import { appMachine } from '../../../src/app/machine.ts';
import { leave, MENU_PAGES, wantedTable } from '../../../src/app/state.ts';
import { scratchDealer } from '../../../src/modes/deal.ts';
import { NOTICES } from '../../../src/modes/notices.ts';
import { createClock } from '../../../src/play/clock.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { DEMO_START } from './starts.ts';

const [FRONT, BACK] = TABLES.map(({ id }) => id);
const VIEWS = Object.fromEntries(TABLES.map((table) => [table.id, { table }]));
const settle = () => vi.dynamicImportSettled();

const STARTS = {
  demo: DEMO_START,
  scenario: { type: 'openScenario', deps: { table: TABLES[1], view: VIEWS[BACK] } },
  replay: { type: 'openReplay', tableId: BACK, link: KEPT[BACK].link },
  sandbox: { type: 'openSandbox', deps: { view: VIEWS[FRONT] } },
};

/** The root chart with its real modes, and spies for what the page provides. */
function start(changes = {}) {
  const clock = createClock('normal');
  const dealers = Object.fromEntries(TABLES.map(({ id }) => [id, scratchDealer(VIEWS[id], {})]));
  const spies = {
    loadTable: vi.fn(async () => ({ view: VIEWS[wantedTable(actor.getSnapshot().context)], link: {} })),
    deal: vi.fn((request, id) => dealers[id].deal(request)),
    closed: vi.fn(),
    opened: vi.fn(),
    fail: vi.fn(),
    releasePage: vi.fn(),
    ...changes,
  };
  const dealerAt = ({ view: { table } }) => ({
    ...dealers[table.id],
    deal: (request) => spies.deal(request, table.id),
    closed: spies.closed,
    catchUp() {},
  });
  const actors = { loadTable: fromPromise(() => spies.loadTable()), holdPage: fromCallback(() => spies.releasePage) };
  const actor = createActor(appMachine.provide({ actors }), {
    systemId: 'app',
    input: {
      tableId: FRONT,
      preferences: { sound: true, switches: {}, learned: [], scenariosWon: [] },
      // No pause ever ends, so each game stays as it was dealt.
      deps: { clock: { ...clock, after: () => () => {} }, dealerAt, playable: new Promise(() => {}) },
    },
  });
  actor.on('opened', ({ deps }) => spies.opened(deps));
  actor.on('failed', ({ error }) => spies.fail(error));
  onTestFinished(() => void actor.stop());
  const context = () => actor.getSnapshot().context;
  return {
    ...spies,
    clock,
    context,
    actor: actor.start(),
    send: (type, fields) => actor.send({ type, ...fields }),
    state: (region) => actor.getSnapshot().value[region],
    modes: () =>
      context()
        .modes.map(({ name }) => name)
        .join(' '),
    /** Whose game is running, and at which table. */
    playing: () => context().deps.game && `${context().deps.game.mode} at ${context().deps.game.table.id}`,
  };
}

async function seated(changes) {
  const app = start(changes);
  await settle();
  return app;
}

test('it loads the table, and has the stored game dealt', async () => {
  const app = start();
  app.send('newMatch');
  expect(app.state('table')).toBe('loading');
  await settle();
  expect(app.loadTable).toHaveBeenCalledOnce();
  expect(app.deal).toHaveBeenCalledExactlyOnceWith({ type: 'resume' }, FRONT);
  expect([app.playing(), app.state('menu')]).toEqual([`solo at ${FRONT}`, 'closed']);
});

test.each(['loadTable', 'deal'])('with no game to go back to, it gives up when %s fails', async (service) => {
  const error = new Error('Offline');
  const app = await seated({ [service]: () => Promise.reject(error) });
  expect(app.state('table')).toBe('unavailable');
  expect(app.fail).toHaveBeenCalledExactlyOnceWith(error);
});

test.each([
  ['deal', { type: 'newMatch', changes: { opponent: 'sharp' } }],
  ['deal', { type: 'changeTable', tableId: BACK }],
  ['loadTable', { type: 'changeTable', tableId: BACK }],
  ['loadTable', STARTS.replay],
  ['loadTable', STARTS.scenario],
])('%#: when %s fails or stalls, the game before goes on with a notice', async (service, event) => {
  const app = await seated();
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  for (const failure of [() => Promise.reject(new Error('Offline')), () => new Promise(() => {})]) {
    app.send('dismiss', { notice: NOTICES.notDownloaded });
    app[service].mockImplementationOnce(failure);
    app.actor.send(event);
    await vi.runAllTimersAsync();
    await settle();
    expect([app.playing(), app.modes()]).toEqual([`solo at ${FRONT}`, 'solo']);
    expect(app.context().notices).toEqual([NOTICES.notDownloaded]);
    expect(app.deal).toHaveBeenLastCalledWith({ type: 'resume' }, FRONT);
  }
  expect(app.fail).not.toHaveBeenCalled();
});

test('when no other table can be had after a scenario, the player gets a game at the one that is here', async () => {
  const app = await seated();
  app.actor.send(STARTS.scenario);
  await settle();
  app.loadTable.mockRejectedValue(new Error('Offline'));
  app.send('changeTable', { tableId: TABLES[2].id });
  await settle();
  expect([app.playing(), app.context().notices]).toEqual([`solo at ${BACK}`, [NOTICES.notDownloaded]]);
});

test('it gives up when the game before cannot be brought back either', async () => {
  const app = await seated();
  app.deal.mockRejectedValue(new Error('Offline'));
  app.send('newMatch');
  await settle();
  expect([app.state('table'), app.fail.mock.calls.length]).toEqual(['unavailable', 1]);
});

test.each(['newMatch', 'undo', 'resume'])('%s closes the game before the next is dealt', async (type) => {
  const app = await seated();
  const { actor } = app.context().deps.game;
  app.send('notify', { notice: NOTICES.replaced });
  app.send(type);
  expect([app.playing(), app.context().notices, actor.getSnapshot().status]).toEqual([undefined, [], 'stopped']);
  expect(app.closed).toHaveBeenCalledExactlyOnceWith(actor.getSnapshot().context.game);
  expect(app.closed.mock.invocationCallOrder[0]).toBeLessThan(app.deal.mock.invocationCallOrder[1]);
  await settle();
  expect(app.deal).toHaveBeenLastCalledWith({ type }, FRONT);
  expect(app.playing()).toBe(`solo at ${FRONT}`);
});

test('a request that is overtaken opens no game', async () => {
  const app = await seated();
  app.send('newMatch');
  app.send('resume');
  await settle();
  expect(app.opened.mock.calls.map(([{ isNew }]) => !!isNew)).toEqual([false, false]);
});

test.each(['newMatch', 'undo'])('%s does not reach a game that has yet to be shown', async (type) => {
  const app = await seated();
  app.send('resume');
  app.send(type);
  await settle();
  expect(app.deal).toHaveBeenLastCalledWith({ type: 'resume' }, FRONT);
});

test('a change of table closes the game and the menu, and resumes the other table', async () => {
  const app = await seated();
  app.send('newMatch');
  await settle();
  app.send('menu');
  app.send('changeTable', { tableId: BACK });
  expect([app.state('table'), app.state('menu')]).toEqual(['loading', 'closed']);
  expect(app.closed).toHaveBeenCalledTimes(2);
  await settle();
  expect(app.deal).toHaveBeenLastCalledWith({ type: 'resume' }, BACK);
});

test('a crash, or a game that will not start, offers to resume', async () => {
  vi.stubGlobal('reportError', vi.fn());
  onTestFinished(() => void vi.unstubAllGlobals());
  const app = await seated();
  const apply = vi.spyOn(TABLES[0].rules, 'apply');
  onTestFinished(() => apply.mockRestore());
  function crashOnAMove() {
    const { actor, table } = app.context().deps.game;
    apply.mockImplementationOnce(() => JSON.parse(''));
    actor.send(table.rules.legalMoves(actor.getSnapshot().context.game.state)[0]);
  }
  function dealNonsense() {
    app.deal.mockResolvedValueOnce({ game: { setup: {} } });
    app.send('resume');
  }
  for (const crash of [crashOnAMove, dealNonsense]) {
    crash();
    await settle();
    expect(app.context().notices).toEqual([NOTICES.crashed]);
    app.send('resume');
    await settle();
    expect([app.context().deps.game.actor.getSnapshot().status, app.context().notices]).toEqual(['active', []]);
  }
  expect([reportError.mock.calls.length, app.fail.mock.calls.length]).toEqual([2, 0]);
});

test.each(MENU_PAGES)('the menu leads to %s and back, holding the clock throughout', async (page) => {
  const app = await seated();
  app.send(page);
  expect(app.state('menu')).toBe('closed');
  app.send('menu');
  app.send(page);
  expect([app.actor.getSnapshot().matches({ menu: { open: page } }), app.clock.isHeld()]).toEqual([true, true]);
  app.send('menu');
  expect([app.state('menu'), app.clock.isHeld()]).toEqual([{ open: 'index' }, true]);
  app.send('close');
  expect([app.state('menu'), app.clock.isHeld(), app.closed.mock.calls]).toEqual(['closed', false, []]);
});

test('a new match closes the menu', async () => {
  const app = await seated();
  const request = { type: 'newMatch', changes: { rules: 'high-stakes' } };
  app.send('menu');
  app.actor.send(request);
  expect(app.state('menu')).toBe('closed');
  expect(app.deal).toHaveBeenLastCalledWith(request, FRONT);
});

test('the free camera holds the game until it is left, or the demo returns', async () => {
  const app = await seated();
  const close = vi.fn();
  app.actor.send(DEMO_START);
  for (const end of [() => leave(app.actor, 'freeCamera'), () => app.send('restartDemo')]) {
    app.send('menu');
    app.send('freeCamera', { deps: { open: () => ({ close }) } });
    expect([app.state('menu'), app.state('camera'), app.clock.isHeld()]).toEqual(['closed', 'free', true]);
    end();
    expect([app.state('camera'), app.clock.isHeld()]).toEqual(['seated', false]);
  }
  expect(close).toHaveBeenCalledTimes(2);
});

test('a fault in the free camera or the tour gives the player’s game back', async () => {
  vi.stubGlobal('reportError', vi.fn());
  onTestFinished(() => void vi.unstubAllGlobals());
  const app = await seated();
  const broken = () => JSON.parse('');
  app.send('freeCamera', { deps: { open: broken } });
  app.send('startDemo', { deps: { ...DEMO_START.deps, tour: { stopCount: () => 1, takeCamera: broken } } });
  await settle();
  expect([app.playing(), app.state('camera'), app.clock.isHeld()]).toEqual([`solo at ${FRONT}`, 'seated', false]);
  expect([reportError.mock.calls.length, app.context().notices]).toEqual([2, []]);
});

test('the page stays paused until every reason has gone', () => {
  const app = start();
  for (const reason of ['host', 'hidden', 'host']) app.send('pause', { reason });
  app.send('unpause', { reason: 'host' });
  expect([app.state('page'), app.releasePage.mock.calls.length]).toEqual(['paused', 0]);
  app.send('unpause', { reason: 'hidden' });
  expect([app.state('page'), app.releasePage.mock.calls.length]).toEqual(['running', 1]);
});

test('a notice is held once, newest last, until it is dismissed', () => {
  const app = start();
  for (const text of ['a', 'b', 'a']) app.send('notify', { notice: { text } });
  expect(app.context().notices).toEqual([{ text: 'b' }, { text: 'a' }]);
  app.send('dismiss', { notice: { text: 'b' } });
  expect(app.context().notices).toEqual([{ text: 'a' }]);
});

test('a preference is merged, and only the change is announced', () => {
  const app = start();
  const heard = vi.fn();
  app.actor.on('preferred', heard);
  app.send('prefer', { changes: { speed: 'fast' } });
  expect(app.context().preferences).toEqual({
    sound: true,
    speed: 'fast',
    switches: {},
    learned: [],
    scenariosWon: [],
  });
  expect(heard).toHaveBeenCalledExactlyOnceWith({ type: 'preferred', changes: { speed: 'fast' } });
});

test('setting one switch keeps the others, and announces that one alone', async () => {
  const app = await seated();
  const announced = [];
  app.actor.on('preferred', ({ changes }) => announced.push(changes));
  for (const name of ['odds', 'tracker']) app.send('prefer', { changes: { switches: { [name]: true } } });
  expect(app.context().preferences.switches).toEqual({ odds: true, tracker: true });
  expect(announced.at(-1)).toEqual({ switches: { tracker: true } });
});

test('a mode that starts while a table loads gets its own table, and gives the first back', async () => {
  const app = start();
  app.actor.send(STARTS.scenario);
  await settle();
  expect([app.playing(), app.deal.mock.calls]).toEqual([`scenario at ${BACK}`, []]);
  leave(app.actor, 'scenario');
  await settle();
  expect(app.playing()).toBe(`solo at ${FRONT}`);
});

test.each([
  ['+demo +scenario +replay +sandbox', 'solo demo scenario replay sandbox'],
  ['+replay +sandbox -sandbox', 'solo replay'],
  ['+scenario +sandbox -scenario', 'solo'],
  ['+demo +replay -demo', 'solo'],
  ['+sandbox +replay +replay', 'solo replay'],
  ['+demo +scenario +replay +sandbox restartDemo', 'solo scenario demo'],
  ['+demo +scenario +sandbox changeTable', 'solo demo'],
  ['+demo +replay newMatch', 'solo demo'],
  ['+replay +sandbox newMatch', 'solo replay sandbox'],
  ['+sandbox -demo', 'solo sandbox'],
])('%s leaves these modes on, each with its actor, and the last at the table: %s', async (script, expected) => {
  const app = await seated();
  for (const word of script.split(' ')) {
    if (word[0] === '-') leave(app.actor, word.slice(1));
    else app.actor.send(STARTS[word.slice(1)] ?? { type: word, tableId: FRONT });
    await settle();
  }
  const names = expected.split(' ');
  const children = Object.entries(app.actor.getSnapshot().children).filter(([id]) => id === 'solo' || id in STARTS);
  const atTable = children.filter(([, child]) => JSON.stringify(child.getSnapshot().value).includes('atTable'));
  expect(app.modes()).toBe(expected);
  expect(children.map(([id]) => id).sort()).toEqual(names.toSorted());
  expect([atTable.map(([id]) => id), app.context().deps.game.mode]).toEqual([[names.at(-1)], names.at(-1)]);
});
