import { describe, expect, test, vi } from 'vitest';
import { recentMatches } from '../../../src/app/progress/recent-matches.ts';
import { leave } from '../../../src/app/state.ts';
import { NOTICES } from '../../../src/modes/notices.ts';
import { recordRules } from '../../../src/play/record.ts';
import { readReplay } from '../../../src/play/replay.ts';
import { makeStored } from '../../../src/storage/format.ts';
import { linkGamesUnderWay } from '../../../src/storage/link-games.ts';
import { notation } from '../../../src/tables/chamber-deck/notation.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { runId } from '../../../src/tables/poker-rogue/meta/credit.ts';
import { newProfile } from '../../../src/tables/poker-rogue/meta/profile.ts';
import { pokerRogueView } from '../../../src/tables/poker-rogue/view/view.ts';
import { parlour, settled } from '../app/parlour.ts';
import { DEMO_START } from '../app/starts.ts';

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

test('a tab that comes back into view takes up the other’s moves', async () => {
  const first = await parlour(chamberDeck);
  const other = await parlour(chamberDeck, { stored: first.stored });
  first.app.send({ type: 'pause', reason: 'hidden' });
  await other.play(1);
  await first.send({ type: 'unpause', reason: 'hidden' });
  expect([first.game(), first.context().notices]).toEqual([other.game(), [NOTICES.otherTab]]);
});

test('where nothing can be stored, each table keeps its game for the visit', async () => {
  const room = await parlour(chamberDeck, { stored: Object.assign(new Map(), { set: () => false }) });
  await room.play(2);
  const game = room.game();
  for (const { id } of [pokerRogue, chamberDeck]) await room.send({ type: 'changeTable', tableId: id });
  expect(room.game()).toEqual(game);
});

test('asks to keep storage at the first move, and not before', async () => {
  const room = await parlour(chamberDeck);
  expect(room.onProgress).not.toHaveBeenCalled();
  await room.play(1);
  expect(room.onProgress).toHaveBeenCalled();
});

describe('a finished duel', () => {
  const visit = (options) =>
    parlour(chamberDeck, { view: { loadRecord: async () => recordRules(chamberDeck.rules) }, ...options });
  const matchesIn = ({ stored }) =>
    JSON.parse(stored.get('profile:chamber-deck@main') ?? '{}').data?.counted.length ?? 0;
  const counted = (room, count) =>
    vi.waitFor(() => expect([matchesIn(room), recentMatches(room.localStore).length]).toEqual([count, count]), 30_000);

  test('is counted and listed once its end has been shown, and only once', async () => {
    const room = await visit();
    await room.play(1000);
    await counted(room, 1);
    await room.send({ type: 'newMatch' });
    while (!chamberDeck.rules.result(room.game().state)) await room.step();
    await settled();
    expect([room.viewState().phase, matchesIn(room), recentMatches(room.localStore).length]).toEqual(['resolve', 1, 1]);
    await room.play(1000);
    await counted(room, 2);
    const reloaded = await visit({ stored: room.stored });
    await reloaded.send({ type: 'newMatch' });
    await settled();
    await counted(reloaded, 2);
    const [{ link }] = recentMatches(room.localStore);
    expect(readReplay(chamberDeck, notation, link).at(-1).state).toEqual(room.game().state);
  });

  test('counts again under another link to the same seed', async () => {
    const first = await visit();
    await first.play(1000);
    const second = await visit({ stored: first.stored, options: { rules: 'standard' } });
    await second.play(1000);
    await counted(second, 2);
  });

  test('from a link makes way for later ones, while a game under way stays', async () => {
    const { stored, localStore, play } = await visit({ seed: 'under way' });
    await play(1);
    for (let seed = 0; seed < 24; seed++) await (await visit({ stored, seed: `${seed}` })).play(1000);
    const seeds = [...stored].filter(([key]) => key.startsWith('save:')).map(([, text]) => JSON.parse(text).data.seed);
    await visit({ stored, seed: 'only looked at' });
    await (await visit({ stored, seed: 'elsewhere', site: 'loft' })).play(1);
    expect(linkGamesUnderWay(localStore, 'main')).toMatchObject([
      { tableId: 'chamber-deck', link: { seed: 'under way' } },
    ]);
    expect(seeds).toEqual(['under way', ...Array.from({ length: 21 }, (_, index) => `${index + 3}`)]);
  });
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
      const { game, profile, context } = await visit(stored);
      await settled();
      expect(runId(game())).not.toBe(abandoned);
      expect([profile().credited, context().notices]).toEqual([[abandoned], []]);
    }
  });

  test('does not give up a run that another tab has played since', async () => {
    const first = await visit(new Map());
    const other = await visit(first.stored);
    await other.play(1);
    await first.send({ type: 'newMatch', seed: null });
    expect([first.game(), first.context().notices]).toEqual([other.game(), [NOTICES.otherTab]]);
  });

  test('is not paid again for a finished run after an import', async () => {
    const first = await visit(new Map());
    await first.play(5000);
    expect(first.profile().markers).toBeGreaterThan(0);
    await first.presenter.profile().change(newProfile);
    const later = await visit(first.stored);
    await later.send({ type: 'newMatch', seed: null });
    await settled();
    expect(later.profile()).toEqual(newProfile());
  });

  test('is credited for each try at one seed', async () => {
    const { send, play, profile } = await visit(new Map());
    for (let tries = 0; tries < 2; tries++) {
      await send({ type: 'newMatch', seed: 'daily' });
      await play(5000);
    }
    await settled();
    expect(profile().history.map(({ markers }) => markers > 0)).toEqual([false, true]);
  });

  test('keeps its run when Play Again is pressed on the screen that is leaving', async () => {
    const { app, play, send, game } = await visit(new Map());
    await play(6);
    const run = game();
    await send(DEMO_START);
    leave(app, 'demo');
    await send({ type: 'newMatch' });
    expect(game()).toEqual(run);
  });

  test('comes back from another mode with what another tab earned meanwhile', async () => {
    const { stored, ...room } = await visit(new Map());
    await room.send(DEMO_START);
    const profile = makeStored({ name: 'poker-rogue profile', version: 1 }, { ...newProfile(), markers: 7 });
    stored.set('profile:poker-rogue', profile);
    await room.leave('demo');
    await settled();
    expect(room.profile().markers).toBe(7);
  });

  test('gives its unlocks to a run that has no save to follow from', async () => {
    const unlocked = pokerRogue.sharedSetup.unlocked.slice(0, 2);
    const profile = makeStored({ name: 'poker-rogue profile', version: 1 }, { ...newProfile(), unlocked });
    const { game } = await visit(new Map([['profile:poker-rogue', profile]]));
    expect(game().setup.unlocked).toEqual(unlocked);
  });
});
