import { expect, onTestFinished, test, vi } from 'vitest';
import { DEMO_MS } from '../../../src/modes/demo/machine.ts';
import { NOTICES } from '../../../src/modes/notices.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { parlour } from '../app/parlour.ts';
import { showcaseIn } from '../app/showcase/support.ts';

/** A demo that is ready to start, in the pond. */
async function showcase(room) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const parts = showcaseIn(room);
  await parts.rooms.start('pond');
  return parts;
}

test.each(TABLES)('at $id the demo plays on and on, hands over, returns, and stores nothing', async (table) => {
  const room = await parlour(table);
  const { clock, viewState, play, playing, saves, finished } = room;
  await play(5);
  const before = saves();
  const { page, switcher, rooms, demo } = await showcase(room);

  /** Lets every pause run out, and gives the phase in which the game comes to rest. */
  async function watch() {
    await playing();
    while (clock.hurry());
    return viewState().phase;
  }

  demo.start();
  expect(await watch()).toMatch(/Over$/);
  vi.advanceTimersByTime(DEMO_MS.betweenGames);
  await playing();
  expect(viewState().phase).not.toMatch(/Over$/);
  expect(await watch()).toMatch(/Over$/);

  page.dispatchEvent(new Event('pointerdown'));
  expect(room.context().notices).toEqual([NOTICES.demoGame]);
  expect(await watch()).not.toMatch(/Over$/);
  await play(5);
  await rooms.pick('vault');
  vi.advanceTimersByTime(DEMO_MS.idle - 1);
  expect(room.context().notices).toEqual([]);
  page.dispatchEvent(new Event('pointermove'));
  vi.advanceTimersByTime(DEMO_MS.idle - 1);
  expect(demo.tourStop()).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect([demo.tourStop(), switcher.room().name]).toEqual([{ caption: 'Here' }, 'pond']);
  expect(await watch()).toMatch(/Over$/);

  demo.stop();
  await playing();
  expect(vi.getTimerCount()).toBe(0);
  expect(saves()).toEqual(before);
  expect(finished).toEqual([]);
});

test.for([undefined, 'second-strike'])('a visitor’s table and scenario go with them (on show: %s)', async (first) => {
  const room = await parlour(TABLES[0]);
  const { page, switcher, scenarios, demo } = await showcase(room);
  async function onShow() {
    await room.playing();
    return [
      room.tableId(),
      room.context().deps.scenario?.title,
      room.modes().includes('scenario'),
      switcher.room().name,
    ];
  }
  if (first) await scenarios.open(first);
  const owners = await onShow();
  const changeTable = () => room.send({ type: 'changeTable', tableId: TABLES[2].id });
  const returning = () => vi.advanceTimersByTime(DEMO_MS.idle);
  demo.start();
  for (const [choose, end] of [
    [changeTable, returning],
    [() => scenarios.open('last-bell'), returning],
    [changeTable, demo.stop],
  ]) {
    page.dispatchEvent(new Event('pointerdown'));
    await choose();
    expect(await onShow()).not.toEqual(owners);
    end();
    expect(await onShow()).toEqual(owners);
  }
  scenarios.leave();
  expect(await onShow()).toEqual([TABLES[0].id, undefined, false, 'pond']);
});

test('a scenario that is dropped on the tour plays itself, and stays', async () => {
  const room = await parlour(TABLES[0]);
  const { page, scenarios, demo } = await showcase(room);
  demo.start();
  await scenarios.open('last-bell');
  demo.adopt();
  expect(room.app.getSnapshot().value.menu).toBe('closed');
  page.dispatchEvent(new Event('pointerdown'));
  vi.advanceTimersByTime(DEMO_MS.idle);
  await room.playing();
  expect(room.tableId()).toBe('bluff-and-blade');
});

test('a room that is dropped on the tour leaves its game under way', async () => {
  const room = await parlour(TABLES[0]);
  const { demo } = await showcase(room);
  demo.start();
  await room.playing();
  while (room.game().moves.length < 2) room.clock.hurry();
  const game = room.game();
  demo.adopt();
  await room.playing();
  expect(room.game()).toEqual(game);
});

test('a visitor can go back to the tour', async () => {
  const room = await parlour(TABLES[0]);
  const { page, demo } = await showcase(room);
  demo.start();
  page.dispatchEvent(new Event('pointerdown'));
  room.send({ type: 'menu' });
  expect(demo.tourStop()).toBeUndefined();
  demo.backToTour();
  await room.playing();
  expect([demo.tourStop(), room.app.getSnapshot().value.menu]).toEqual([{ caption: 'Here' }, 'closed']);
});

test('a demo and a scenario say which URL options open them', async () => {
  const room = await parlour(TABLES[0]);
  const { scenarios, demo } = await showcase(room);
  await scenarios.open('Last-Bell');
  demo.start();
  expect(
    room
      .context()
      .modes.slice(1)
      .map(({ options }) => options),
  ).toEqual([{ scenario: 'last-bell' }, { demo: '' }]);
});

test('a paused page holds the tour, the next game, a takeover and a visitor’s game', async () => {
  const room = await parlour(TABLES[0]);
  const { page, demo } = await showcase(room);
  async function afterLongPause(input) {
    room.app.send({ type: 'pause', reason: 'host' });
    if (input) page.dispatchEvent(new Event(input));
    vi.advanceTimersByTime(10 * DEMO_MS.idle + 1);
    await room.playing();
    expect(vi.getTimerCount()).toBe(0);
    room.app.send({ type: 'unpause', reason: 'host' });
    return [demo.tourStop(), room.game()];
  }
  demo.start();
  await room.playing();
  while (room.clock.hurry());
  const ended = room.game();
  expect(await afterLongPause('pointerdown')).toEqual([{ caption: 'Here' }, ended]);
  vi.advanceTimersByTime(DEMO_MS.betweenGames);
  await room.playing();
  expect([demo.tourStop(), room.game().match]).toEqual([undefined, ended.match + 1]);

  page.dispatchEvent(new Event('pointerdown'));
  await room.playing();
  await room.play(2);
  const visitors = room.game();
  vi.advanceTimersByTime(DEMO_MS.idle - 1);
  expect(await afterLongPause()).toEqual([undefined, visitors]);
  vi.advanceTimersByTime(DEMO_MS.idle - 1);
  expect(demo.tourStop(), 'a visitor who comes back has a whole minute').toBeUndefined();
  vi.advanceTimersByTime(1);
  expect(demo.tourStop()).toEqual({ caption: 'Here' });
});
