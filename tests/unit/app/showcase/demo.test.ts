import { expect, onTestFinished, test, vi } from 'vitest';
import { createDemo, DEMO_MS } from '../../../../src/app/showcase/demo.ts';
import { TABLES } from '../../../../src/tables/headless.ts';
import { parlour } from '../parlour.ts';

test.each(TABLES)('at $id the demo plays on and on, hands over, returns, and stores nothing', async (table) => {
  const { app, clock, standIns, frame, play, playing, saves, finished } = await parlour(table);
  await play(5);
  const before = saves();
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('KeyboardEvent', class {});
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let name = 'pond';
  const gallery = {
    room: () => ({ name, files: new Map(), stops: [{ caption: 'Here' }] }),
    showRoom: async (wanted) => (name = wanted),
    direct() {},
  };
  const demo = createDemo(
    { app, standIns, stage: {}, render() {} },
    gallery,
    () => {},
    () => {},
  );

  /** Lets every pause run out, and gives the phase in which the game comes to rest. */
  async function watch() {
    await playing();
    while (clock.hurry());
    return frame().phase;
  }

  demo.start();
  expect(await watch()).toMatch(/Over$/);
  vi.advanceTimersByTime(DEMO_MS.betweenGames);
  await playing();
  expect(frame().phase).not.toMatch(/Over$/);
  expect(await watch()).toMatch(/Over$/);

  page.dispatchEvent(new Event('pointerdown'));
  expect(await watch()).not.toMatch(/Over$/);
  await play(5);
  for (const room of ['vault', 'parlour']) await demo.borrowRoom(room);
  expect(name).toBe('parlour');
  vi.advanceTimersByTime(DEMO_MS.idle - 1);
  page.dispatchEvent(new Event('pointermove'));
  vi.advanceTimersByTime(DEMO_MS.idle - 1);
  expect(demo.tourStop()).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect([demo.tourStop(), name]).toEqual([{ caption: 'Here' }, 'pond']);
  expect(await watch()).toMatch(/Over$/);

  demo.stop();
  await playing();
  expect(vi.getTimerCount()).toBe(0);
  expect(saves()).toEqual(before);
  expect(finished).toEqual([]);
});
