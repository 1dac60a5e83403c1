import { expect, onTestFinished, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { createAppMachine, wantedTable } from '../../../src/app/machine.ts';
import { NOTICES } from '../../../src/app/notices.ts';

const settle = () => new Promise((wake) => setTimeout(wake));
const PLAYING = { seated: 'playing' };
const PAGES = ['howToPlay', 'log', 'recent', 'settings', 'backup', 'credits'];

function start(changes = {}) {
  const [closeGame, releaseClock] = [vi.fn(), vi.fn()];
  const services = {
    loadTable: vi.fn(async () => wantedTable(actor.getSnapshot().context)),
    prepareGame: vi.fn(async () => {}),
    runGame: vi.fn(() => closeGame),
    holdClock: vi.fn(() => releaseClock),
    fail: vi.fn(),
    ...changes,
  };
  const actor = createActor(createAppMachine(services), {
    input: { tableId: 'front', preferences: { sound: true, switches: {}, learned: [] } },
  });
  onTestFinished(() => actor.stop());
  return {
    ...services,
    closeGame,
    releaseClock,
    actor: actor.start(),
    send: (type, fields) => actor.send({ type, ...fields }),
    table: () => actor.getSnapshot().value.table,
    menu: () => actor.getSnapshot().value.menu,
    context: () => actor.getSnapshot().context,
  };
}

async function seated(changes) {
  const app = start(changes);
  await settle();
  return app;
}

test('it loads the table, prepares the stored game and runs it', async () => {
  const app = start();
  app.send('newMatch');
  expect(app.table()).toBe('loading');
  await settle();
  expect(app.loadTable).toHaveBeenCalledOnce();
  expect(app.prepareGame).toHaveBeenCalledExactlyOnceWith({ type: 'resume' }, expect.any(AbortSignal));
  expect([app.table(), app.menu()]).toEqual([PLAYING, 'closed']);
});

test.each(['loadTable', 'prepareGame'])('with no game to go back to, it gives up when %s fails', async (service) => {
  const error = new Error('Offline');
  const app = await seated({ [service]: () => Promise.reject(error) });
  expect(app.table()).toBe('unavailable');
  expect(app.fail).toHaveBeenCalledExactlyOnceWith(error);
});

test.each([
  ['prepareGame', 'newMatch', { changes: { opponent: 'sharp' } }],
  ['prepareGame', 'changeTable', { tableId: 'back' }],
  ['loadTable', 'changeTable', { tableId: 'back' }],
  ['loadTable', 'enter', { kind: 'replay', tableId: 'back' }],
])('when %s fails or stalls after %s, the game before goes on with a notice', async (service, type, fields) => {
  const app = await seated();
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  for (const failure of [() => Promise.reject(new Error('Offline')), () => new Promise(() => {})]) {
    app.send('dismiss', { notice: NOTICES.notDownloaded });
    app[service].mockImplementationOnce(failure);
    app.send(type, fields);
    await vi.runAllTimersAsync();
    expect(app.table()).toEqual(PLAYING);
    expect(app.context()).toMatchObject({ laidTable: 'front', standIns: [], notices: [NOTICES.notDownloaded] });
    expect(app.prepareGame).toHaveBeenLastCalledWith({ type: 'resume' }, expect.any(AbortSignal));
  }
  expect(app.fail).not.toHaveBeenCalled();
});

test('it gives up when the game before cannot be brought back either', async () => {
  const app = await seated();
  app.prepareGame.mockRejectedValue(new Error('Offline'));
  app.send('newMatch');
  await settle();
  expect([app.table(), app.fail.mock.calls.length]).toEqual(['unavailable', 1]);
});

test.each(['newMatch', 'undo', 'resume'])('%s closes the game before the next is prepared', async (type) => {
  const app = await seated();
  app.send('notify', { notice: NOTICES.replaced });
  app.send(type);
  expect([app.table(), app.context().notices]).toEqual([{ seated: 'preparing' }, []]);
  expect(app.closeGame).toHaveBeenCalledOnce();
  await settle();
  expect(app.prepareGame).toHaveBeenLastCalledWith({ type }, expect.any(AbortSignal));
  expect(app.table()).toEqual(PLAYING);
});

test('an opening that is overtaken is aborted, and never run', async () => {
  const app = await seated();
  app.send('newMatch');
  app.send('resume');
  await settle();
  expect(app.prepareGame.mock.calls[1][1].aborted).toBe(true);
  expect(app.runGame).toHaveBeenCalledTimes(2);
});

test.each(['newMatch', 'undo'])('%s does not reach a game that has yet to be shown', async (type) => {
  const app = await seated();
  app.send('resume');
  app.send(type);
  await settle();
  expect(app.prepareGame).toHaveBeenLastCalledWith({ type: 'resume' }, expect.any(AbortSignal));
});

test('a change of table closes the game and the menu, and resumes the other table', async () => {
  const app = await seated();
  app.send('newMatch');
  await settle();
  app.send('menu');
  app.send('changeTable', { tableId: 'back' });
  expect([app.table(), app.menu()]).toEqual(['loading', 'closed']);
  expect(app.closeGame).toHaveBeenCalledTimes(2);
  await settle();
  expect(app.context().laidTable).toBe('back');
  expect(app.prepareGame).toHaveBeenLastCalledWith({ type: 'resume' }, expect.any(AbortSignal));
});

test('a crash, or a game that will not start, offers to resume', async () => {
  const runGame = vi.fn().mockImplementationOnce(() => {
    throw new Error('Broken');
  });
  const app = await seated({ runGame });
  for (let crashes = 0; crashes < 2; crashes++) {
    expect([app.table(), app.context().notices]).toEqual([{ seated: 'crashed' }, [NOTICES.crashed]]);
    app.send('resume');
    await settle();
    expect([app.table(), app.context().notices]).toEqual([PLAYING, []]);
    app.send('crash');
  }
});

test.each(PAGES)('the menu leads to %s and back, holding the clock throughout', async (page) => {
  const app = await seated();
  app.send(page);
  expect(app.menu()).toBe('closed');
  app.send('menu');
  app.send(page);
  expect(app.menu()).toEqual({ open: page });
  app.send('menu');
  expect(app.menu()).toEqual({ open: 'index' });
  expect(app.holdClock).toHaveBeenCalledOnce();
  expect(app.releaseClock).not.toHaveBeenCalled();
  app.send('close');
  expect([app.menu(), app.table()]).toEqual(['closed', PLAYING]);
  expect(app.releaseClock).toHaveBeenCalledOnce();
});

test('a new match closes the menu', async () => {
  const app = await seated();
  app.send('menu');
  app.send('newMatch', { changes: { rules: 'high-stakes' } });
  expect([app.menu(), app.context().opening.changes]).toEqual(['closed', { rules: 'high-stakes' }]);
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
  expect(app.context().preferences).toEqual({ sound: true, speed: 'fast', switches: {}, learned: [] });
  expect(heard).toHaveBeenCalledExactlyOnceWith({ type: 'preferred', changes: { speed: 'fast' } });
});

test('a stand-in that enters while a table loads gets its own table, and gives the first back', async () => {
  const app = start();
  app.send('enter', { kind: 'scenario', tableId: 'back' });
  await settle();
  expect([app.context().laidTable, app.table()]).toEqual(['back', PLAYING]);
  expect(app.runGame).toHaveBeenCalledOnce();
  app.send('leave', { kind: 'scenario' });
  await settle();
  expect([app.context().laidTable, app.table()]).toEqual(['front', PLAYING]);
});

test.each([
  ['+demo +scenario +replay +sandbox', 'demo scenario replay sandbox'],
  ['+replay +sandbox -sandbox', 'replay'],
  ['+scenario +sandbox -scenario', ''],
  ['+demo +scenario +replay +sandbox +demo', 'scenario demo'],
  ['+demo +scenario +sandbox changeTable', 'demo'],
  ['+demo +replay newMatch', 'demo'],
  ['+replay +sandbox newMatch', 'replay sandbox'],
  ['+sandbox -demo +stranger', 'sandbox'],
])('%s leaves these stand-ins on: %s', async (script, expected) => {
  const app = await seated();
  for (const word of script.split(' ')) {
    const type = { '+': 'enter', '-': 'leave' }[word[0]];
    app.send(type ?? word, type ? { kind: word.slice(1) } : { tableId: 'front' });
    await settle();
  }
  expect(
    app
      .context()
      .standIns.map(({ kind }) => kind)
      .join(' '),
  ).toBe(expected);
});

test('setting one switch keeps the others, and announces that one alone', async () => {
  const app = await seated();
  const announced = [];
  app.actor.on('preferred', ({ changes }) => announced.push(changes));
  for (const name of ['odds', 'tracker']) app.send('prefer', { changes: { switches: { [name]: true } } });
  expect(app.context().preferences.switches).toEqual({ odds: true, tracker: true });
  expect(announced.at(-1)).toEqual({ switches: { tracker: true } });
});
