import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { leave } from '../../../src/app/state.ts';
import { diagnose } from '../../../src/inspector/diagnosis.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';
import { BUILT_IN_SCENARIOS } from '../../../src/scenarios/built-in.ts';
import { createReporter } from '../../../src/site/reporter.ts';
import { SOLUTIONS } from '../../../src/tables/chamber-deck/solver/solver.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { pokerRogueView } from '../../../src/tables/poker-rogue/view/view.ts';
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { parlour, settled } from './parlour.ts';
import { DEMO_START, scenarioStart, takeOver } from './starts.ts';

// A dealer answers later until its rules are solved, and these tests only hurry the clock.
SOLUTIONS['high-stakes'].now();

const [chamberDeck, , pokerRogue] = TABLES;
const { link } = KEPT['chamber-deck'];
const replay = (from) => ({ type: 'openReplay', tableId: chamberDeck.id, link, from });
const enterScenario = async (room, text) => room.send(await scenarioStart(text, room));

/** Starts the demo unless it is on, and hands it to a visitor. */
function visitDemo(room) {
  room.app.send(DEMO_START);
  takeOver(room);
}

test.for([chamberDeck, pokerRogue])('at $id no mix of modes stores anything', async (table) => {
  const room = await parlour(table, { view: table === pokerRogue ? { profile: pokerRogueView.profile } : {} });
  const { app, subject, presenter } = room;
  await room.play(6);
  await settled();
  const [game, stored] = [room.game(), room.saves()];
  const chance = seededChance('mix');
  const ways = [
    () => visitDemo(room),
    () => enterScenario(room, chance.pick('scenario', BUILT_IN_SCENARIOS).text),
    () => app.send(replay(2)),
    () => subject.branch(),
    () => leave(app, chance.pick('kind', room.modes())),
    () => room.modes().at(-1) !== 'replay' && app.send({ type: 'newMatch' }),
    () => presenter.game().profile?.change((profile) => ({ ...profile, markers: 999 })),
  ];
  const seen = new Set();
  for (let turn = 0; turn < 60; turn++) {
    const choices = room.tableId() === 'chamber-deck' ? ways : ways.toSpliced(2, 1);
    if (turn > 0) await chance.pick('way', choices)();
    // The player's own game must not be played meanwhile.
    if (room.modes().length === 0) visitDemo(room);
    await room.playing();
    await room.play(chance.pick('steps', [0, 3, 40]));
    seen.add(`${room.modes()}`);
  }
  expect(seen.size).toBeGreaterThan(4);
  for (const mode of room.modes()) leave(app, mode);
  await room.playing();
  await settled();
  expect([room.game(), room.saves(), room.finished]).toEqual([game, stored, []]);
});

test('a demo’s visitor leaves no setting behind, while one made in a scenario is kept', async () => {
  const room = await parlour(chamberDeck);
  const { app, context } = room;
  const kept = [];
  app.on('preferred', ({ changes }) => kept.push(changes));
  const prefer = (changes) => app.send({ type: 'prefer', changes });
  await enterScenario(room, BUILT_IN_SCENARIOS[0].text);
  prefer({ speed: 'fast' });
  const owners = context().preferences;

  for (const end of [() => app.send({ type: 'restartDemo' }), () => leave(app, 'demo')]) {
    visitDemo(room);
    prefer({ speed: 'slow', sound: false, switches: { odds: true } });
    await enterScenario(room, BUILT_IN_SCENARIOS[1].text);
    expect(context().preferences).toMatchObject({ speed: 'slow', sound: false });
    end();
    expect(context().preferences).toEqual(owners);
  }
  expect([owners.speed, kept]).toEqual(['fast', [{ speed: 'fast' }]]);
});

test('a demo that outlives its scenario is dealt an ordinary game', async () => {
  const room = await parlour(chamberDeck);
  const ordinary = room.game();
  await enterScenario(room, BUILT_IN_SCENARIOS[0].text);
  visitDemo(room);
  await room.playing();
  expect(room.game().state).not.toEqual(ordinary.state);
  await room.leave('scenario');
  expect([room.modes(), room.game()]).toEqual([['demo'], ordinary]);
});

test('the inspector follows a replay, and gives it back where it was after a sandbox', async () => {
  const room = await parlour(chamberDeck);
  const { app, subject, clock, history, viewState } = room;
  app.send(replay());
  await room.playing();
  const start = viewState();
  expect(diagnose(subject.situation().game).verdict).toBe('waiting');
  while (room.game().moves.length < 5) clock.hurry();
  const events = times(history().length(), (index) => history().step(index).event);
  // The replay sends both sides' moves, and a move from an actor may be a secret.
  expect(events[1]).toEqual({ ...room.game().moves[0], card: '(hidden)' });
  subject.visit(0);
  expect(viewState()).toEqual(start);

  await subject.branch();
  await room.play(3);
  subject.leaveSandbox();
  await room.playing();
  expect([room.modes(), room.game().moves.length]).toEqual([['replay'], 5]);
  expect(history().context(0).game.events, 'its timeline is whole after a jump').toEqual(start.events);
});

test('a sandbox at another table gives a scenario back as it was left', async () => {
  const room = await parlour(chamberDeck);
  await enterScenario(room, BUILT_IN_SCENARIOS[0].text);
  await room.play(1);
  const game = room.game();
  await room.subject.send('app', { type: 'changeTable', tableId: pokerRogue.id });
  await room.leave('sandbox');
  expect(room.game()).toEqual(game);
});

describe('a host page', () => {
  async function hosted() {
    const heard = [];
    let report = () => {};
    const room = await parlour(chamberDeck, { onChange: () => queueMicrotask(report) });
    report = createReporter(room.presenter.game, ({ type, result }) => heard.push(result ?? type));
    report();
    return { ...room, heard };
  }

  test('hears each try at a scenario, though all have one seed', async () => {
    const room = await hosted();
    await enterScenario(room, JSON.stringify({ ...JSON.parse(BUILT_IN_SCENARIOS[0].text), seed: 'same' }));
    const win = async () => {
      room.presenter.send({ type: 'play', card: 'stack-odds' });
      room.presenter.send({ type: 'shoot', target: 'opponent' });
      await room.play(9);
    };
    await win();
    await room.send({ type: 'newMatch' });
    await room.play(1);
    await room.send({ type: 'newMatch' });
    await win();
    expect(room.heard).toEqual(['started', 'started', 'win', 'started', 'started', 'win']);
  });

  test('hears nothing of a retry, a replay or a sandbox, nor of the game that they give back', async () => {
    const room = await hosted();
    for (const enter of [() => room.app.send(replay(2)), () => room.app.send(replay()), () => room.subject.branch()]) {
      await enter();
      await room.playing();
      while (room.viewState().phase !== 'matchOver') await (room.clock.hurry() || room.step());
      await room.leave(room.modes()[0]);
    }
    await settled();
    expect(room.heard).toEqual(['started']);
  });
});

describe.for(BUILT_IN_SCENARIOS)('a trace of $id', ({ text, tableId }) => {
  test('branches by its script, which it holds only with its secrets', async () => {
    const source = await parlour(chamberDeck);
    await enterScenario(source, text);
    const viewStates = await source.play(14);
    const events = times(source.history().length(), (index) => source.history().step(index).event);
    expect(JSON.parse(source.exported()).data).not.toHaveProperty('scenario');
    await source.subject.setRevealed(true);

    const room = await parlour(chamberDeck);
    await room.openTrace(source.exported());
    room.subject.visit(0);
    await room.subject.branch();
    for (const event of events.slice(1)) if (!room.clock.hurry()) await room.subject.send('game', event);
    expect([room.tableId(), room.viewState()]).toEqual([tableId, viewStates.at(-1)]);
    await room.subject.setRevealed(true);
    expect(JSON.parse(room.exported()).data.scenario).toBe(text);
  });
});

test('a trace whose scenario no longer reads can be watched, and says why it cannot be played', async () => {
  const room = await parlour(chamberDeck);
  await enterScenario(room, BUILT_IN_SCENARIOS[0].text);
  const viewStates = await room.play(1);
  await room.subject.setRevealed(true);
  const trace = JSON.parse(room.exported());
  trace.data.scenario = '{"version":99}';
  await room.openTrace(JSON.stringify(trace));
  expect(room.viewState()).toEqual(viewStates[1]);
  await expect(room.subject.branch()).rejects.toThrow('newer release');
});

test('a game whose first picture throws is still followed, and can be played', async () => {
  const show = vi.fn();
  const room = await parlour(chamberDeck, { view: { createProps: () => ({ show }) } });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  show.mockImplementationOnce(() => JSON.parse(''));
  await room.send({ type: 'resume' });
  // XState throws a listener's error again from a timer.
  expect(() => vi.runAllTimers()).toThrow(SyntaxError);
  const before = room.viewState();
  room.presenter.send(before.moves[0]);
  expect(room.viewState()).not.toEqual(before);
});

test('Undo is withdrawn as soon as its game leaves the table', async () => {
  const room = await parlour(chamberDeck);
  await room.send({ type: 'newMatch' });
  expect(room.context().notices).toMatchObject([{ offer: 'undo' }]);
  room.app.send({ type: 'changeTable', tableId: pokerRogue.id });
  expect(room.context().notices).toEqual([]);
});
