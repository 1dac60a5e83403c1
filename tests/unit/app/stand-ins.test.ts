import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { replayStandIn } from '../../../src/app/replays/door.ts';
import { scenarioStandIn } from '../../../src/app/showcase/scenario-stand-in.ts';
import { diagnose } from '../../../src/inspector/diagnosis.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';
import { BUILT_IN_SCENARIOS } from '../../../src/scenarios/built-in.ts';
import { createReporter } from '../../../src/site/reporter.ts';
import { SOLUTIONS } from '../../../src/tables/chamber-deck/solver/solver.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { pokerRogueView } from '../../../src/tables/poker-rogue/view/view.ts';
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { read } from '../scenarios/support.ts';
import { parlour, settled } from './parlour.ts';

// A dealer answers later until its rules are solved, and these tests only hurry the clock.
SOLUTIONS['high-stakes'].now();

const [chamberDeck, , pokerRogue] = TABLES;
const { link } = KEPT['chamber-deck'];
const kinds = ({ standIns }) => standIns.stack().map(({ kind }) => kind);

function stubAddress() {
  vi.stubGlobal('location', { href: 'http://localhost/' });
  vi.stubGlobal('history', { replaceState() {} });
  onTestFinished(() => void vi.unstubAllGlobals());
}

async function enterScenario(room, text) {
  room.standIns.enter(scenarioStandIn(await read(text), room.view, {}));
  await room.playing();
}

test.for([chamberDeck, pokerRogue])('at $id no mix of stand-ins stores anything', async (table) => {
  stubAddress();
  const room = await parlour(table, { view: table === pokerRogue ? { profile: pokerRogueView.profile } : {} });
  const { app, standIns, subject, session } = room;
  await room.play(6);
  await settled();
  const [game, stored] = [room.game(), room.saves()];
  const chance = seededChance('mix');
  const ways = [
    () => standIns.enter({ kind: 'demo' }),
    () => enterScenario(room, chance.pick('scenario', BUILT_IN_SCENARIOS).text),
    () => standIns.enter(replayStandIn(app.send, link, 2)),
    () => subject.branch(),
    () => standIns.leave(chance.pick('kind', kinds(room))),
    () => kinds(room).at(-1) !== 'replay' && app.send({ type: 'newMatch' }),
    () =>
      session
        .seating()
        .progress.profile()
        ?.change((profile) => ({ ...profile, markers: 999 })),
  ];
  const seen = new Set();
  for (let turn = 0; turn < 60; turn++) {
    const choices = room.tableId() === 'chamber-deck' ? ways : ways.toSpliced(2, 1);
    if (turn > 0) await chance.pick('way', choices)();
    // The player's own game must not be played meanwhile.
    if (kinds(room).length === 0) standIns.enter({ kind: 'demo' });
    await room.playing();
    await room.play(chance.pick('steps', [0, 3, 40]));
    seen.add(`${kinds(room)}`);
  }
  expect(seen.size).toBeGreaterThan(4);
  for (const kind of kinds(room)) standIns.leave(kind);
  await room.playing();
  await settled();
  expect([room.game(), room.saves(), room.finished]).toEqual([game, stored, []]);
});

test('a demo’s visitor leaves no setting behind, while one made in a scenario is kept', async () => {
  const room = await parlour(chamberDeck);
  const { app, standIns, context } = room;
  const kept = [];
  app.on('preferred', ({ changes }) => kept.push(changes));
  const prefer = (changes) => app.send({ type: 'prefer', changes });
  await enterScenario(room, BUILT_IN_SCENARIOS[0].text);
  prefer({ speed: 'fast' });
  const owners = context().preferences;

  for (const end of [() => standIns.enter({ kind: 'demo' }), () => standIns.leave('demo')]) {
    standIns.enter({ kind: 'demo' });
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
  room.standIns.enter({ kind: 'demo' });
  await room.playing();
  expect(room.game().state).not.toEqual(ordinary.state);
  await room.send({ type: 'leave', kind: 'scenario' });
  expect([kinds(room), room.game()]).toEqual([['demo'], ordinary]);
});

test('the inspector follows a replay, and gives it back where it was after a sandbox', async () => {
  stubAddress();
  const room = await parlour(chamberDeck);
  const { app, subject, standIns, clock, history, viewState } = room;
  standIns.enter(replayStandIn(app.send, link));
  await room.playing();
  const start = viewState();
  expect(diagnose(subject.situation().game).verdict).toBe('waiting');
  while (room.game().moves.length < 5) clock.hurry();
  const events = times(history().length(), (index) => history().step(index).event);
  expect(events[1]).toEqual(room.game().moves[0]);
  subject.visit(0);
  expect(viewState()).toEqual(start);

  await subject.branch();
  await room.play(3);
  subject.leaveSandbox();
  await room.playing();
  expect([kinds(room), room.game().moves.length]).toEqual([['replay'], 5]);
  expect(history().context(0).game.events, 'its timeline is whole after a jump').toEqual(start.events);
});

test('a sandbox at another table gives a scenario back as it was left', async () => {
  const room = await parlour(chamberDeck);
  await enterScenario(room, BUILT_IN_SCENARIOS[0].text);
  await room.play(1);
  const game = room.game();
  await room.subject.send('app', { type: 'changeTable', tableId: pokerRogue.id });
  await room.send({ type: 'leave', kind: 'sandbox' });
  expect(room.game()).toEqual(game);
});

describe('a host page', () => {
  async function hosted() {
    const heard = [];
    let report = () => {};
    const room = await parlour(chamberDeck, { onChange: () => queueMicrotask(report) });
    report = createReporter(room.session, ({ type, result }) => heard.push(result ?? type));
    report();
    return { ...room, heard };
  }

  test('hears each try at a scenario, though all have one seed', async () => {
    const room = await hosted();
    await enterScenario(room, JSON.stringify({ ...JSON.parse(BUILT_IN_SCENARIOS[0].text), seed: 'same' }));
    const win = async () => {
      room.session.send({ type: 'play', card: 'stack-odds' });
      room.session.send({ type: 'shoot', target: 'opponent' });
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
    stubAddress();
    const room = await hosted();
    for (const enter of [
      () => room.standIns.enter(replayStandIn(room.app.send, link, 2)),
      () => room.standIns.enter(replayStandIn(room.app.send, link)),
      () => room.subject.branch(),
    ]) {
      await enter();
      await room.playing();
      while (room.viewState().phase !== 'matchOver') await (room.clock.hurry() || room.step());
      await room.send({ type: 'leave', kind: kinds(room)[0] });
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
    const events = times(viewStates.length, (index) => source.history().step(index).event);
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
  trace.data.scenario = '{"version":2}';
  await room.openTrace(JSON.stringify(trace));
  expect(room.viewState()).toEqual(viewStates[1]);
  await expect(room.subject.branch()).rejects.toThrow('newer release');
});
