import { expect, test } from 'vitest';
import { TABLES } from '../../../../src/tables/headless.ts';
import { parlour } from '../parlour.ts';
import { showcaseIn } from './support.ts';

async function showcase() {
  const room = await parlour(TABLES[0]);
  const parts = showcaseIn(room);
  await parts.rooms.start();
  const problems = () => [parts.news.latest(), ...room.context().notices].flatMap((each) => each?.text ?? []);
  return { ...room, ...parts, problems };
}

test('a problem names the file, the field and the cause', async () => {
  const { rooms, scenarios, news } = await showcase();
  await rooms.follow({ room: 'valt', fileName: 'duel.json' });
  expect(news.latest().text).toBe('The room "valt" in duel.json could not be used. There is none.');
  await scenarios.open('last-bel');
  expect(news.latest().text).toMatch(/^The scenario "last-bel" could not be used. It can be second-strike, /);
});

test.each([
  ['it is dismissed', ({ app, context }) => app.send({ type: 'dismiss', notice: context().notices[0] })],
  ['another scenario opens', ({ scenarios }) => scenarios.open('last-bell')],
  ['its scenario is left', ({ scenarios }) => scenarios.leave()],
])('a problem is gone from every screen once %s', async (_, act) => {
  const parts = await showcase();
  await parts.scenarios.open('second-strike');
  parts.app.send({ type: 'close' });
  await parts.scenarios.open('last-bel');
  expect(parts.problems()).toHaveLength(2);
  await act(parts);
  expect(parts.problems()).toEqual([]);
});

test('a problem that a page showed goes with that page', async () => {
  const { app, scenarios, problems } = await showcase();
  for (const type of ['menu', 'tools', 'showcase']) app.send({ type });
  await scenarios.open('last-bel');
  expect(problems()).toHaveLength(1);
  app.send({ type: 'close' });
  expect(problems()).toEqual([]);
});
