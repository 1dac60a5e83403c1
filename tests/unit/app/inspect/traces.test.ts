import { describe, expect, test } from 'vitest';
import { parlourWithScreens } from './screens.ts';

async function traceAt(tableId, steps, hasSecrets) {
  const source = await parlourWithScreens(tableId, { seed: 'their-seed' });
  await source.play(steps);
  await source.subject.setRevealed(hasSecrets);
  return JSON.parse(source.exported());
}

async function opened(tableId, file) {
  const room = await parlourWithScreens(tableId);
  await room.play(9);
  const own = room.viewState();
  await room.openTrace(JSON.stringify(file));
  return { ...room, own };
}

describe.for(['chamber-deck', 'bluff-and-blade', 'poker-rogue'])('at %s', (tableId) => {
  test.for([
    [/cannot draw this step/, ({ game }) => Object.assign(game.steps.at(-1), { value: 'nowhere' })],
    [/cannot draw this step/, ({ game }) => game.steps.at(-1).context.push({ path: ['shown', 'state'], value: {} })],
    [/no table called darts/, (data) => Object.assign(data, { tableId: 'darts' })],
    [/before any game/, (data) => delete data.game],
  ])('a trace that cannot be drawn says %s, and shows nothing of the opener’s game', async ([cause, edit]) => {
    const file = await traceAt(tableId, 4, false);
    edit(file.data);
    const { words, controls, viewState, own } = await opened(tableId, file);
    expect([words(), controls()]).toEqual([expect.stringMatching(cause), []]);
    expect(viewState().view).not.toEqual(own.view);
  });

  test.for([false, true])('a trace offers Play from Here only with its secrets (%s)', async (hasSecrets) => {
    const { subject } = await opened(tableId, await traceAt(tableId, 4, hasSecrets));
    expect(subject.situation().canBranch).toBe(hasSecrets);
  });
});

test('a finished run’s trace gives its seed', async () => {
  const { words } = await opened('poker-rogue', await traceAt('poker-rogue', 5000, true));
  expect(words()).toContain('Seed: their-seed');
});

test('a finished run’s trace without secrets says that its seed is hidden', async () => {
  const { words } = await opened('poker-rogue', await traceAt('poker-rogue', 5000, false));
  expect(words()).toContain('Seed: hidden');
});
