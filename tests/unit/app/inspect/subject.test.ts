import { readFile } from 'node:fs/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { diagnose } from '../../../../src/inspector/diagnosis.ts';
import { lastStep } from '../../../../src/inspector/history.ts';
import { times } from '../../../../src/play/lists.ts';
import { TABLES } from '../../../../src/tables/headless.ts';
import KEPT from '../../../fixtures/v1/replays.json' with { type: 'json' };
import { parlour, settled } from '../parlour.ts';
import { DEMO_START } from '../starts.ts';

const [chamberDeck, bluffAndBlade] = TABLES;
const stepsOf = (history) => times(history.length(), (index) => [history.step(index).value, history.context(index)]);

describe.for(TABLES)('$id', (table) => {
  test('shows every past step as it was, and then the present', async () => {
    const { play, subject, viewState, presenter } = await parlour(table);
    const viewStates = await play(25);
    for (const [index, then] of viewStates.entries()) {
      subject.visit(index);
      expect(viewState()).toEqual(then);
    }
    subject.visit(3);
    subject.step();
    expect([viewState(), !!presenter.frozen()]).toEqual([viewStates[4], true]);
    subject.visit(undefined);
    expect([viewState(), !!presenter.frozen(), subject.situation().isSandbox]).toEqual([
      viewStates.at(-1),
      false,
      false,
    ]);
  });

  test('a branch from any step, mid-pause too, goes on as the game did', async () => {
    const { play, subject, viewState, history, clock, playing } = await parlour(table);
    const viewStates = await play(14);
    const events = times(viewStates.length, (index) => history().step(index).event);
    for (let index = 0; index < viewStates.length - 1; index++) {
      subject.visit(index);
      await subject.branch();
      expect(history().length()).toBe(index + 1);
      if (!clock.hurry()) await subject.send('game', events[index + 1]);
      expect(viewState()).toEqual(viewStates[index + 1]);
      subject.leaveSandbox();
      await settled();
      await playing();
    }
  });

  test.for([
    ['revealing', ({ subject }) => subject.setRevealed(true)],
    ['sending to the game', ({ subject }) => subject.send('game', { type: 'knock' })],
    ['sending to the app', ({ subject }) => subject.send('app', { type: 'newMatch' })],
    [
      'sending the app to another table',
      ({ subject }) =>
        subject.send('app', { type: 'changeTable', tableId: TABLES.find((other) => other !== table).id }),
    ],
    [
      'opening a trace',
      async (room) => {
        await room.subject.setRevealed(true);
        await room.openTrace(room.exported());
        await room.subject.branch();
      },
    ],
    [
      'a move made in the past',
      async ({ subject, step, history, viewState }) => {
        for (let index = 0; index === 0 || (viewState().moves.length === 0 && index < history().length()); index++)
          subject.visit(index);
        await step();
      },
    ],
  ])('%s makes a sandbox, where nothing is stored, with a way back', async ([, enter]) => {
    const room = await parlour(table);
    await room.play(8);
    while (room.viewState().moves.length === 0) await room.step();
    const [before, stored] = [room.viewState(), room.saves()];
    await enter(room);
    await settled();
    expect(room.subject.situation().isSandbox).toBe(true);
    expect((await room.play(150)).length).toBeGreaterThan(2);
    room.app.send({ type: 'newMatch' });
    await vi.waitFor(() => expect(room.history().length()).toBe(1));
    await room.play(5);
    room.subject.leaveSandbox();
    await vi.waitFor(() => expect(room.viewState()).toEqual(before));
    expect([room.saves(), room.finished]).toEqual([stored, []]);
    expect(room.subject.situation()).toMatchObject({ isSandbox: false, isRevealed: false });
  });

  test('Leave Sandbox returns to the very state that was left, mid-pause too, and paused if it was', async () => {
    const { subject, viewState, step, playing, saves } = await parlour(table);
    for (let count = 0; count < 16; count++) {
      const isPaused = count % 2 === 0;
      const [left, stored] = [viewState(), saves()];
      subject.setPaused(isPaused);
      await subject.setRevealed(true);
      subject.setPaused(!isPaused);
      await step();
      subject.leaveSandbox();
      await playing();
      expect([viewState(), subject.situation().isPaused, saves()]).toEqual([left, isPaused, stored]);
      if (!(await step())) break;
    }
  });

  test('holds the game so far after a reload', async () => {
    const first = await parlour(table);
    await first.play(16);
    const { history } = await parlour(table, { stored: first.stored });
    const rebuilt = stepsOf(history()).slice(0, -1);
    expect(rebuilt.length).toBeGreaterThan(5);
    expect(rebuilt).toEqual(stepsOf(first.history()).slice(0, rebuilt.length));
    expect(history().context(rebuilt.length - 1).game).toEqual(history().context(rebuilt.length).game);
  });

  test('shows and exports only what the rules show the player, until secrets are revealed', async () => {
    const { play, subject, history, exported } = await parlour(table);
    await play(20);
    const [redacted, file] = [stepsOf(history()), exported()];
    await subject.setRevealed(true);
    for (const [index, [, { game, shown }]] of stepsOf(history()).entries()) {
      const seen = (events) => events.flatMap((event) => table.rules.eventFor(event, 'player') ?? []);
      expect(redacted[index][1]).toEqual({
        game: {
          seed: '(hidden)',
          moves: '(hidden)',
          match: 1,
          setup: game.setup,
          state: table.rules.view(game.state, 'player'),
          events: seen(game.events),
        },
        shown: {
          state: table.rules.view(shown.state, 'player'),
          eventCount: seen(game.events.slice(0, shown.eventCount)).length,
        },
      });
    }
    expect(file).not.toContain('a-secret-seed');
    expect(exported()).toContain('a-secret-seed');
  });

  test.for([false, true])('its trace (secrets: %s) opens at another table, redacted', async (hasSecrets) => {
    const source = await parlour(table);
    const viewStates = await source.play(12);
    await source.subject.setRevealed(hasSecrets);
    const other = TABLES.find((each) => each !== table);
    const room = await parlour(other);
    const stored = room.saves();
    await room.openTrace(source.exported());
    room.subject.visit(7);
    expect([room.tableId(), room.viewState()]).toEqual([
      table.id,
      hasSecrets ? viewStates[7] : { ...viewStates[7], moves: [] },
    ]);
    expect(room.exported()).not.toContain('a-secret-seed');
    if (hasSecrets) await room.subject.branch();
    else await expect(room.subject.branch()).rejects.toThrow('without its secrets');
    room.subject.leaveSandbox();
    await vi.waitFor(() => expect(room.subject.situation().game.running?.actor.getSnapshot().status).toBe('active'));
    expect([room.tableId(), room.saves()]).toEqual([other.id, stored]);
  });
});

test('two games that differ only in their secrets export the same file', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const byHand = {};
  for (let seed = 0; ; seed++) {
    const room = await parlour(chamberDeck, { seed: `${seed}` });
    const [hand, redacted] = [room.viewState().view.hand.join(), room.exported()];
    await room.subject.setRevealed(true);
    const { load } = room.history().context(0).game.state;
    if (byHand[hand] && `${byHand[hand].load}` !== `${load}`) return expect(redacted).toBe(byHand[hand].redacted);
    byHand[hand] = { load, redacted };
  }
});

test('a crash stays in view, and its message stays hidden until secrets are revealed', async () => {
  vi.stubGlobal('reportError', () => undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const apply = (state) => {
    throw new Error(`load ${state.load}`);
  };
  const { step, subject, history, exported } = await parlour({
    ...chamberDeck,
    rules: { ...chamberDeck.rules, apply },
  });
  await step();
  expect(diagnose(subject.situation().game).verdict).toBe('crashed');
  expect(exported()).not.toMatch(/load \d/);
  await subject.setRevealed(true);
  expect(lastStep(history()).fault.message).toMatch(/load \d/);
});

test('a save that its moves do not lead to starts the timeline where it resumed', async () => {
  const first = await parlour(bluffAndBlade);
  await first.play(30);
  const rules = { ...bluffAndBlade.rules, apply: (state) => ({ state, events: [] }) };
  const { subject, history } = await parlour({ ...bluffAndBlade, rules }, { stored: first.stored });
  expect([history().length(), subject.situation().game.note]).toEqual([1, expect.stringContaining('do not lead')]);
});

describe('a trace of format 1', () => {
  const kept = () => readFile(new URL('../../../fixtures/v1/trace.json', import.meta.url), 'utf8');

  test('opens, and can be played on from', async () => {
    const room = await parlour(chamberDeck);
    await room.openTrace(await kept());
    room.subject.visit(1);
    expect([room.history().length(), room.viewState().phase]).toEqual([9, 'targetPick']);
    await room.subject.branch();
    expect(await room.step()).toBe(true);
  });

  test('can still be read and watched when its positions are no longer legal', async () => {
    const room = await parlour(chamberDeck);
    await room.openTrace((await kept()).replaceAll(/"health": ?3/g, '"health":5'));
    room.subject.visit(0);
    expect(room.viewState().view.sides.player.health).toBe(5);
    await expect(room.subject.branch()).rejects.toThrow('today’s rules');
  });

  test('of a table that this release lacks can be read once revealed', async () => {
    const room = await parlour(chamberDeck);
    await room.openTrace((await kept()).replace(/"tableId": ?"chamber-deck"/, '"tableId":"darts"'));
    expect(room.history().context(0)).toBe('(hidden)');
    await room.subject.setRevealed(true);
    expect(room.history().context(0).game.seed).toBe('a-secret-seed');
  });
});

describe('the sandbox ends', () => {
  test('when the player picks a table', async () => {
    const { app, subject, playing, viewState, tableId } = await parlour(chamberDeck);
    await subject.setRevealed(true);
    app.send({ type: 'changeTable', tableId: tableId() });
    await playing();
    expect(subject.situation()).toMatchObject({ isSandbox: false, isRevealed: false });
    expect(viewState().moves).toHaveLength(3);
  });

  test('without a pause, once the inspector has been closed', async () => {
    const { subject } = await parlour(chamberDeck);
    subject.setPaused(true);
    await subject.setRevealed(true);
    subject.letGo();
    subject.leaveSandbox();
    expect(subject.situation().isPaused).toBe(false);
  });

  test('and so does a pause, when the demo takes the table back', async () => {
    const { subject, app } = await parlour(chamberDeck);
    await subject.setRevealed(true);
    subject.setPaused(true);
    app.send(DEMO_START);
    expect(subject.situation()).toMatchObject({ isSandbox: false, isPaused: false });
  });
});

test('a replay’s link, its opponent’s moves and a typed seed are hidden in every actor and message', async () => {
  const { link } = KEPT[bluffAndBlade.id];
  const { app, clock, send, subject, exported } = await parlour(bluffAndBlade);
  await send({ type: 'newMatch', seed: 'a-typed-seed' });
  await send({ type: 'openReplay', tableId: bluffAndBlade.id, link });
  app.getSnapshot().children.replay.getSnapshot().children.playback.send({ type: 'play' });
  for (let pause = 0; pause < 12; pause++) clock.hurry();
  const cardsSent = () =>
    JSON.parse(exported()).data.messages.flatMap(({ to, event }) => (to.kind === 'game' && event.card) || []);
  expect(exported()).not.toContain(link);
  expect(exported()).not.toContain('a-typed-seed');
  expect(new Set(cardsSent())).toEqual(new Set(['(hidden)']));
  await subject.setRevealed(true);
  expect(exported()).toContain(link);
  expect(cardsSent()).not.toContain('(hidden)');
});
