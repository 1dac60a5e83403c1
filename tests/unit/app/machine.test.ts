import { expect, onTestFinished, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { createAppMachine } from '../../../src/app/machine.ts';
import { NOTICES } from '../../../src/app/notices.ts';

const settle = () => new Promise((wake) => setTimeout(wake));
const PLAYING = { seated: 'playing' };
const PAGES = ['howToPlay', 'log', 'settings', 'credits'];

function start(changes = {}, opening = undefined) {
  const [closeGame, releaseClock] = [vi.fn(), vi.fn()];
  const services = {
    loadTable: vi.fn(async (id) => id),
    prepareGame: vi.fn(async () => {}),
    runGame: vi.fn(() => closeGame),
    holdClock: vi.fn(() => releaseClock),
    fail: vi.fn(),
    ...changes,
  };
  const actor = createActor(createAppMachine(services), {
    input: { tableId: 'front', opening, preferences: { sound: true, switches: {} } },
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

async function seated(changes, opening) {
  const app = start(changes, opening);
  await settle();
  return app;
}

test('it loads the table, prepares the stored game and runs it', async () => {
  const app = start();
  app.send('newMatch');
  expect(app.table()).toBe('loading');
  await settle();
  expect(app.loadTable).toHaveBeenCalledExactlyOnceWith('front');
  expect(app.prepareGame).toHaveBeenCalledExactlyOnceWith({ type: 'resume' }, expect.any(AbortSignal));
  expect([app.table(), app.menu()]).toEqual([PLAYING, 'closed']);
});

test.each(['loadTable', 'prepareGame'])('it gives up when %s fails', async (service) => {
  const error = new Error('Offline');
  const app = await seated({ [service]: () => Promise.reject(error) });
  expect(app.table()).toBe('unavailable');
  expect(app.fail).toHaveBeenCalledExactlyOnceWith(error);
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
  app.send('undo');
  await settle();
  expect(app.prepareGame.mock.calls[1][1].aborted).toBe(true);
  expect(app.runGame).toHaveBeenCalledTimes(2);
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
  expect(app.loadTable).toHaveBeenLastCalledWith('back');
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
  expect(app.context().preferences).toEqual({ sound: true, speed: 'fast', switches: {} });
  expect(heard).toHaveBeenCalledExactlyOnceWith({ type: 'preferred', changes: { speed: 'fast' } });
});

test('the game that the address asks for is still the one opened once its table has loaded', async () => {
  const opening = { type: 'replay', link: 'shared' };
  const app = await seated(undefined, opening);
  expect(app.prepareGame).toHaveBeenCalledExactlyOnceWith(opening, expect.any(AbortSignal));
});

test('setting one switch keeps the others, and announces that one alone', async () => {
  const app = await seated();
  const announced = [];
  app.actor.on('preferred', ({ changes }) => announced.push(changes));
  for (const name of ['odds', 'tracker']) app.send('prefer', { changes: { switches: { [name]: true } } });
  expect(app.context().preferences.switches).toEqual({ odds: true, tracker: true });
  expect(announced.at(-1)).toEqual({ switches: { tracker: true } });
});
