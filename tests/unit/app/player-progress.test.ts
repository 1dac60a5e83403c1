import { describe, expect, test, vi } from 'vitest';
import { NOTICES } from '../../../src/app/notices.ts';
import { makeStored } from '../../../src/storage/format.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { runId } from '../../../src/tables/poker-rogue/meta/credit.ts';
import { newProfile } from '../../../src/tables/poker-rogue/meta/profile.ts';
import { pokerRogueView } from '../../../src/tables/poker-rogue/view/view.ts';
import { parlour, settled } from './parlour.ts';

const [chamberDeck, , pokerRogue] = TABLES;

describe('New Match', () => {
  async function replacing(changes) {
    const first = await parlour(chamberDeck);
    await first.play(2);
    const old = first.game();
    await first.send({ type: 'newMatch', changes });
    return { first, old };
  }

  test('can be undone after a reload, and after the opponent has opened', async () => {
    const { first, old } = await replacing({ first: 'opponent' });
    while (first.clock.hurry());
    expect(first.game().moves.length).toBeGreaterThan(0);
    const reloaded = await parlour(chamberDeck, { stored: first.stored });
    expect(reloaded.context().notices).toEqual([NOTICES.replaced]);
    await reloaded.send({ type: 'undo' });
    expect([reloaded.game(), reloaded.context().notices]).toEqual([old, []]);
  });

  test('is not undone once the player has moved, even in another tab', async () => {
    const { first } = await replacing();
    const other = await parlour(chamberDeck, { stored: first.stored });
    await other.play(1);
    expect(other.context().notices).toEqual([]);
    await first.send({ type: 'undo' });
    expect(first.game()).toEqual(other.game());
  });
});

test.for(TABLES)('at $id a tab that only looks costs the other no move', async (table) => {
  const first = await parlour(table);
  await first.play(4);
  await parlour(table, { stored: first.stored });
  await first.play(4);
  expect(first.context().notices).toEqual([]);
});

test('a move made in another tab while a game is being dealt is taken up', async () => {
  const first = await parlour(chamberDeck);
  const other = await parlour(chamberDeck, { stored: first.stored });
  const read = first.stored.get.bind(first.stored);
  vi.spyOn(first.stored, 'get').mockImplementationOnce((key) => {
    const before = read(key);
    void other.step();
    return before;
  });
  await first.send({ type: 'resume' });
  await settled();
  expect(other.game().moves).toHaveLength(1);
  expect(first.game()).toEqual(other.game());
});

test('where nothing can be stored, each table keeps its game for the visit', async () => {
  const room = await parlour(chamberDeck, { stored: Object.assign(new Map(), { set: () => false }) });
  await room.play(2);
  const game = room.game();
  for (const { id } of [pokerRogue, chamberDeck]) await room.send({ type: 'changeTable', tableId: id });
  expect(room.game()).toEqual(game);
});

describe('a table with a profile', () => {
  const visit = (stored) => parlour(pokerRogue, { stored, seed: null, view: { profile: pokerRogueView.profile } });

  test('never resumes a paid run, nor leaves one unpaid, whichever write a reload follows', async () => {
    const first = await visit(new Map());
    await first.play(6);
    const abandoned = runId(first.game());
    const moments = [];
    const set = first.stored.set.bind(first.stored);
    first.stored.set = (key, text) => moments.push(new Map(set(key, text)));
    await first.send({ type: 'newMatch', seed: null });
    await settled();
    expect(moments.length).toBeGreaterThan(1);
    for (const stored of moments) {
      const { game, session, context } = await visit(stored);
      await settled();
      expect(runId(game())).not.toBe(abandoned);
      expect([session.profile().credited, context().notices]).toEqual([[abandoned], []]);
    }
  });

  test('keeps its run when Play Again is pressed on the screen that is leaving', async () => {
    const { app, standIns, play, playing, send, game } = await visit(new Map());
    await play(6);
    const run = game();
    standIns.enter({ kind: 'scenario' });
    await playing();
    app.send({ type: 'leave', kind: 'scenario' });
    await send({ type: 'newMatch' });
    expect(game()).toEqual(run);
  });

  test('comes back from a stand-in with what another tab earned meanwhile', async () => {
    const { standIns, playing, send, session, stored } = await visit(new Map());
    standIns.enter({ kind: 'scenario' });
    await playing();
    const profile = makeStored({ name: 'poker-rogue profile', version: 1 }, { ...newProfile(), markers: 7 });
    stored.set('profile:poker-rogue', profile);
    session.catchUp();
    await send({ type: 'leave', kind: 'scenario' });
    await settled();
    expect(session.profile().markers).toBe(7);
  });

  test('gives its unlocks to a run that has no save to follow from', async () => {
    const unlocked = pokerRogue.sharedSetup.unlocked.slice(0, 2);
    const profile = makeStored({ name: 'poker-rogue profile', version: 1 }, { ...newProfile(), unlocked });
    const { game } = await visit(new Map([['profile:poker-rogue', profile]]));
    expect(game().setup.unlocked).toEqual(unlocked);
  });
});
