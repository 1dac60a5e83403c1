import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createActor } from 'xstate';
import { joined, recordedHistory } from '../../../src/inspector/history.ts';
import { makeSavedTest, SAVED_TESTS } from '../../../src/inspector/saved-test.ts';
import { parseTrace } from '../../../src/inspector/trace.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { createClock } from '../../../src/play/clock.ts';
import { newGame } from '../../../src/play/game.ts';
import { createRecorder } from '../../../src/play/recorder.ts';
import { randomStrategy } from '../../../src/play/seats.ts';
import { tableLogic } from '../../../src/play/table-logic.ts';
import { viewStateOf } from '../../../src/play/view-state.ts';
import { readScenario } from '../../../src/scenarios/read.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { parlour } from '../app/parlour.ts';

const [chamberDeck] = TABLES;
const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8');
const LOADERS = Object.fromEntries(TABLES.map((table) => [table.id, async () => table]));
const AWKWARD = `'); throw 1; ('"\`$\{x}\\ */ \n\r\u2028\u202e\u00a0\ud800 é🎲`;

/** Random play against a random opponent, with a stray move now and then. */
function played(
  table,
  count,
  { seed = 'saved', game = newGame(table.rules, table.defaultSetup, seed, 1), player = 'human' } = {},
) {
  const clock = createClock();
  clock.hold();
  const recorder = createRecorder(clock);
  const logic = tableLogic(table, { seats: { player, opponent: randomStrategy() }, clock });
  const actor = createActor(logic, { id: 'table', input: { game, side: 'player' }, inspect: recorder.inspect }).start();
  const chance = seededChance('saved');
  for (let step = 1; step < count; step++) {
    const snapshot = actor.getSnapshot();
    const { moves } = viewStateOf(table, snapshot);
    const legal = table.rules.legalMoves(snapshot.context.game.state);
    if (player === 'human' && moves.length > 0) actor.send(chance.pick('move', moves));
    else if (player === 'human' && step % 5 === 0 && legal.length > 0) actor.send(legal[0]);
    else clock.hurry();
  }
  actor.stop();
  return recordedHistory(logic, recorder.stepsOf(actor));
}

function situationOf(table, history, visiting) {
  return {
    tableId: table.id,
    scenario: table.source,
    isRevealed: true,
    visiting,
    game: { history, rules: table.rules },
  };
}

const saved = (...game) => makeSavedTest(situationOf(...game)).text;
const from = (history, first) => joined(history, 0, history, first);

/** From the real app: a replay if the table has them, taken back to a past step, then played on in a sandbox. */
async function savedFromTheApp(table) {
  const { subject, send, play } = await parlour(table);
  const link = KEPT[table.id]?.link;
  await (link ? send({ type: 'openReplay', tableId: table.id, link, from: 'end' }) : play(12));
  subject.visit(subject.situation().game.history.length() - 6);
  await subject.branch();
  await play(12);
  await subject.setRevealed(true);
  return makeSavedTest(subject.situation()).text;
}

/** A project that holds only these saved tests, and the real helper, settings and packages. */
function projectWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'saved-tests-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, SAVED_TESTS), { recursive: true });
  for (const path of ['node_modules', 'tests/saved-test.ts']) symlinkSync(resolve(path), join(root, path), 'junction');
  copyFileSync('biome.json', join(root, 'biome.json'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, SAVED_TESTS, `${name}.test.ts`), text);
  return (bin, ...args) =>
    spawnSync(process.execPath, [resolve('node_modules', bin), ...args], { cwd: root, encoding: 'utf8' });
}

test('saved tests pass the linter and Vitest as they are, and fail when a state, a move or the view is changed', async () => {
  const files = {};
  for (const table of TABLES) {
    const history = played(table, 70);
    const text = fixture(table === chamberDeck ? 'scenario' : `${table.id}-scenario`);
    const staged = (await readScenario(JSON.stringify({ ...JSON.parse(text), title: AWKWARD }), LOADERS)).table;
    const reloaded = played(table, 8, { game: history.context(12).game });
    files[table.id] = saved(table, history);
    files[`${table.id}-app`] = await savedFromTheApp(table);
    files[`${table.id}-autoplay`] = saved(table, played(table, 40, { player: randomStrategy(), seed: AWKWARD }));
    files[`${table.id}-scenario`] = saved(staged, played(staged, 15));
    files[`${table.id}-reloaded`] = saved(table, joined(history, 13, reloaded));
    files[`${table.id}-mid-way`] = saved(table, from(history, 12), 9);
  }
  // Chamber Deck's, since a test holds a game to today's rules, and PokerRogue's have changed.
  const old = await parseTrace(new Blob([fixture('trace')]));
  files['version-1-trace'] = saved(chamberDeck, old.game);
  const good = files[chamberDeck.id];
  const broken = {
    state: good.replace("toBe('resolve.fired')", "toBe('resolve.reloading')"),
    move: good.replace(/autoMove\(\{ type: 'play', card: '[^']*'/, "autoMove({ type: 'play', card: 'joker'"),
    view: good.replace('toEqual({\n', 'toEqual({\n    extra: 1,\n'),
  };
  for (const call of ['send', 'endPause', 'autoMove', 'setDraws', 'reload'])
    expect(Object.values(files).join()).toContain(`game.${call}(`);
  expect(good).toContain('// Ignored.');

  const run = projectWith({ ...files, ...broken });
  const lint = run('@biomejs/biome/bin/biome', 'check', '--vcs-enabled=false', '--error-on-warnings', SAVED_TESTS);
  expect(lint.status, lint.stderr).toBe(0);
  expect(lint.stdout + lint.stderr).toContain(`Checked ${Object.keys({ ...files, ...broken }).length} files`);
  const { testResults } = JSON.parse(
    run('vitest/vitest.mjs', 'run', '--reporter=json', '--no-isolate', '--maxWorkers=1').stdout,
  );
  const results = testResults.map(({ name, assertionResults: [result] }) => [
    /([^/\\]*)\.test\.ts$/.exec(name)[1],
    result.failureMessages[0]?.split('\n')[0] ?? result.status,
  ]);
  expect(Object.fromEntries(results)).toEqual({
    ...Object.fromEntries(Object.keys(files).map((name) => [name, 'passed'])),
    state: expect.stringContaining("expected 'resolve.fired' to be 'resolve.reloading'"),
    move: expect.stringContaining('expected [] to deeply equal'),
    view: expect.stringContaining('to deeply equal { extra: 1'),
  });
});

test('a saved test ends at the step on show', () => {
  const { name, text } = makeSavedTest(situationOf(chamberDeck, played(chamberDeck, 20), 2));
  expect(name).toBe('chamber-deck-step-3.test.ts');
  expect(text.match(/(?<=\.toBe\(')[^']*/g)).toEqual(['cardPick', 'targetPick', 'resolve.heldBreath']);
});

test('a step that crashed is saved as one that must not', () => {
  const jammed = { ...chamberDeck, rules: { ...chamberDeck.rules, apply: () => expect.unreachable('jammed') } };
  expect(saved(jammed, played(jammed, 2))).toMatch(/expect\(\(\) => game\.send\(.*\)\)\.not\.toThrow\(\);\n\}\);\n$/);
});

test.for([{ isRevealed: false }, { trace: { hasSecrets: false } }])('nothing is saved with %o', (change) => {
  const situation = { ...situationOf(chamberDeck, played(chamberDeck, 2)), ...change };
  expect(() => makeSavedTest(situation)).toThrow('needs the game’s secrets');
});
