import { describe, expect, test, vi } from 'vitest';
import { leave } from '../../../../src/app/state.ts';
import { seededChance } from '../../../../src/play/chance.ts';
import { times } from '../../../../src/play/lists.ts';
import { newProfile } from '../../../../src/tables/poker-rogue/meta/profile.ts';
import { exportProfile } from '../../../../src/tables/poker-rogue/meta/transfer.ts';
import { settled } from '../parlour.ts';
import { parlourWithScreens } from './screens.ts';

vi.mock('../../../../src/ui/files.ts', async (original) => ({
  ...(await original()),
  downloadText() {},
  pickFiles: (_, use) => use([new File([exportProfile({ ...newProfile(), markers: 7 })], 'profile.json')]),
}));

const PRESSES = 200;

/** A player with Markers to spend, if the table has them, some way into a game. */
async function seated(tableId, steps) {
  const room = await parlourWithScreens(tableId, { seed: null });
  await room.presenter.profile()?.change((profile) => ({ ...profile, markers: 500 }));
  await room.send({ type: 'newMatch', seed: 'past' });
  await room.play(steps);
  // A record is written when it is first read.
  await vi.waitFor(() => expect(!room.view.loadRecord || room.recordAt(room.presenter.game().loaded)).toBeTruthy());
  await settled();
  return room;
}

async function backToNow({ app, modes, subject, playing }) {
  for (const mode of modes()) leave(app, mode);
  subject.letGo();
  app.send({ type: 'close' });
  await playing();
}

/** Presses controls on past steps, the least pressed first. Gives their names. */
async function pressAtRandom(room, counts) {
  const { subject, presenter, history, stored } = room;
  const chance = seededChance('presses');
  const tableId = room.tableId();
  const owned = () => [structuredClone(stored), room.context().tableId, room.finished.length];
  const [before, game] = [owned(), room.game()];
  for (let press = 0; press < PRESSES; press++) {
    if (!presenter.frozen() || chance.pick('move on', [true, false], [1, 9])) {
      await backToNow(room);
      const last = history().length() - 1;
      subject.visit(chance.pick('step', [0, last, chance.pick('any', times(last + 1, Number))]));
    }
    const controls = room.controls();
    const weights = controls.map(({ label }) => 1 / (1 + (counts.get(label) ?? 0)) ** 2);
    const { label, onPress } = chance.pick('control', controls, weights);
    counts.set(label, (counts.get(label) ?? 0) + 1);
    onPress();
    await settled();
    await room.playing();
    expect(owned(), label).toEqual(before);
    if (room.tableId() !== tableId) await backToNow(room);
  }
  await backToNow(room);
  expect([owned(), room.game()]).toEqual([before, game]);
}

test.for([
  ['chamber-deck', ['New Match', 'Play Again', 'Undo', 'High Stakes', 'Sharp', 'PokerRogue. ']],
  ['bluff-and-blade', ['New Match', 'Play Again', 'Undo', 'Master', 'Chamber Deck. ']],
  ['poker-rogue', ['Start Run', 'Daily Run', 'Play Again', 'Unlock for', 'Replace', 'Bluff & Blade. ']],
])('no control pressed on a past step of %s changes what the player has', async ([tableId, expected]) => {
  const counts = new Map();
  for (const steps of [0, 12, 5000]) await pressAtRandom(await seated(tableId, steps), counts);
  const pressed = [...counts.keys()];
  expect(expected.filter((name) => !pressed.some((label) => label.startsWith(name)))).toEqual([]);
});

describe('on a past step', () => {
  test('Start Run deals a run in a sandbox', async () => {
    const room = await seated('poker-rogue', 12);
    const own = room.viewState();
    room.subject.visit(0);
    for (const name of ['Menu', 'New Run', 'Start Run']) await room.press(name);
    await vi.waitFor(() => expect(room.history().length()).toBe(1));
    expect([room.subject.situation().isSandbox, !!room.presenter.frozen()]).toEqual([true, false]);
    await backToNow(room);
    expect(room.viewState()).toEqual(own);
  });

  test('purchases are made with a sandbox’s Markers, however quickly they come, and the page stays open', async () => {
    const room = await seated('poker-rogue', 12);
    const before = structuredClone(room.stored);
    room.subject.visit(0);
    for (const name of ['Menu', 'Collection']) await room.press(name);
    const offers = room.controls().filter(({ label }) => label.startsWith('Unlock for'));
    for (const { onPress } of offers.slice(0, 2)) onPress();
    await vi.waitFor(() => expect(room.profile().unlocked).toHaveLength(2));
    expect([room.words(), room.stored]).toEqual([expect.stringContaining('Unlocked'), before]);
  });

  test('Undo brings the last match back in a sandbox, and is still on offer afterwards', async () => {
    const room = await seated('chamber-deck', 6);
    const replaced = room.game();
    await room.send({ type: 'newMatch' });
    room.subject.visit(0);
    await room.press('Undo');
    await vi.waitFor(() => expect(room.game()).toEqual(replaced));
    await backToNow(room);
    expect([room.game().moves, room.words()]).toEqual([[], expect.stringContaining('Undo')]);
  });

  test('reading the menu and changing a setting need no sandbox', async () => {
    const room = await seated('chamber-deck', 6);
    room.subject.visit(0);
    for (const name of ['Menu', 'Settings', 'Fast']) await room.press(name);
    await settled();
    expect(room.subject.situation()).toMatchObject({ isSandbox: false, visiting: 0 });
    expect(room.context().ownPreferences.speed).toBe('fast');
  });
});
