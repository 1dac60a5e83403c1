import { expect, onTestFinished, test, vi } from 'vitest';
import { createMachine } from 'xstate';
import { followInAddress } from '../../../src/app/address.ts';
import { replayStart } from '../../../src/app/options.ts';
import { leave } from '../../../src/app/state.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { parlour } from './parlour.ts';
import { DEMO_START } from './starts.ts';

async function visit(search, defaults = '') {
  const location = new URL(`https://example.com/game/${search}`);
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', { replaceState: (_state, _title, href) => Object.assign(location, { href }) });
  vi.stubGlobal('document', { querySelector: () => ({ content: defaults }) });
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(vi.unstubAllGlobals);
  const room = await parlour(TABLES[0]);
  followInAddress(room.app);
  return { ...room, search: () => location.search };
}

test('the address follows a change of table, and a link’s options stay with its own table', async () => {
  const { send, search } = await visit('?seed=a&amp;rules=standard&speed=fast&inspect');
  await send({ type: 'changeTable', tableId: 'poker-rogue' });
  expect(search()).toBe('?speed=fast&inspect&table=poker-rogue');
  await send({ type: 'changeTable', tableId: 'chamber-deck' });
  expect(search()).toBe('?speed=fast&inspect&table=chamber-deck&seed=a&rules=standard');
});

test('it names a mode for as long as that is on, and keeps one that never came on', async () => {
  const { app, search } = await visit('?scenario=broken.json');
  app.send(replayStart('b1'));
  expect(search()).toBe('?scenario=broken.json&replay=b1');
  leave(app, 'replay');
  expect(search()).toBe('?scenario=broken.json');
});

test('a site’s own demo, and its visitors’ tables, leave the address bare', async () => {
  const { send, search } = await visit('', 'demo');
  await send(DEMO_START);
  await send({ type: 'changeTable', tableId: 'poker-rogue' });
  expect(search()).toBe('');
});

test('a table’s seed is never taken for a level’s, nor the reverse', async () => {
  const level = (link) => ({ type: 'openLevel', tableId: 'chamber-deck', link, deps: { machine: createMachine({}) } });
  const atTable = await visit('?seed=a');
  atTable.app.send(level({ level: 'night' }));
  expect(atTable.search()).toBe('?level=night');
  atTable.app.send({ type: 'changeTable', tableId: 'chamber-deck' });
  expect(atTable.search()).toBe('?seed=a');

  const inLevel = await visit('?level=night&seed=a');
  inLevel.app.send(level({ level: 'night', seed: 'a' }));
  expect(inLevel.search()).toBe('?level=night&seed=a');
  inLevel.app.send({ type: 'changeTable', tableId: 'chamber-deck' });
  expect(inLevel.search()).toBe('');
});
