import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { lastStep } from '../../../../src/inspector/history.ts';
import { readScenario } from '../../../../src/scenarios/read.ts';
import { TABLES } from '../../../../src/tables/headless.ts';
import { parlour } from '../parlour.ts';

const [chamberDeck, bluffAndBlade, pokerRogue] = TABLES;

test.for([
  [
    chamberDeck,
    'app',
    { type: 'newMatch', changes: { rules: 'highStakes' } },
    /^changes\.rules is "highStakes"\. It can be "standard" or "high-stakes"/,
  ],
  [
    chamberDeck,
    'app',
    { type: 'newMatch', changes: { dealer: 'sharp' } },
    /^changes\.dealer is not a field.*rules, opponent/,
  ],
  [chamberDeck, 'app', { type: 'newMatch', seed: 7 }, /^seed is 7\. It can be text/],
  [chamberDeck, 'app', { type: 'resume', changes: {} }, /^changes is not a field/],
  [chamberDeck, 'app', { type: 'changeTable' }, /^tableId is missing\. It can be .*poker-rogue/],
  [chamberDeck, 'app', { type: 'notify', notice: { text: {} } }, /^notice\.text is an object\. It can be text/],
  [chamberDeck, 'app', { type: 'prefer', changes: { speed: 'warp' } }, /^changes\.speed is "warp".*"instant"/],
  [chamberDeck, 'app', { type: 'startDemo' }, /^type cannot be startDemo/],
  [chamberDeck, 'app', { type: 'xstate.error.actor.0' }, /^type is one of XState’s own/],
  [chamberDeck, 'game', { type: 'xstate.stop' }, /^type is one of XState’s own/],
  [chamberDeck, 'game', { type: 'shoot' }, /^target is missing\. It can be "player" or "opponent"/],
  [chamberDeck, 'game', { type: 'play', card: 'joker' }, /^card is "joker".*"read-tell"/],
  [
    bluffAndBlade,
    'app',
    { type: 'newMatch', changes: { opponent: 'house' } },
    /^changes\.opponent.*"classic" or "master"/,
  ],
  [bluffAndBlade, 'game', { type: 'skip', card: 'joker' }, /^card is not a field/],
  [
    pokerRogue,
    'app',
    { type: 'newMatch', changes: { difficulty: 99 } },
    /^changes\.difficulty is 99\. It can be 5 or less/,
  ],
  [pokerRogue, 'game', { type: 'travel', lane: '0' }, /^lane is "0"\. It can be a number/],
])('%#: a bad event is refused by its field, before anything changes', async ([table, role, event, message]) => {
  const { subject } = await parlour(table);
  await expect(subject.send(role, event)).rejects.toThrow(message);
  expect(subject.situation().isSandbox).toBe(false);
});

test('a legal move is refused with a field that the rules would not have compared', async () => {
  const { subject, viewState, step } = await parlour(pokerRogue);
  const plainSkill = () => viewState().moves.find((move) => move.type === 'skill' && !('card' in move));
  while (!plainSkill()) expect(await step()).toBe(true);
  await expect(subject.send('game', { ...plainSkill(), card: 9 })).rejects.toThrow(/^card has no place/);
});

test('a scenario’s setup cannot be changed', async () => {
  const text = JSON.stringify({ version: 1, title: 'Plain', table: chamberDeck.id });
  const { table } = await readScenario(text, { [chamberDeck.id]: async () => chamberDeck });
  const { subject } = await parlour(table);
  await expect(subject.send('app', { type: 'newMatch', changes: { rules: 'high-stakes' } })).rejects.toThrow(
    'scenario',
  );
});

describe.for(TABLES)('$id', (table) => {
  test('takes a new match with good changes', async () => {
    const { subject, playing, game } = await parlour(table);
    const changes = table === pokerRogue ? { difficulty: 2 } : { opponent: table.choices.opponent[1] };
    await subject.send('app', { type: 'newMatch', changes, seed: 'typed' });
    await playing();
    expect(game()).toMatchObject({ seed: 'typed', setup: changes });
  });

  test('no typed event stops the app or spoils the game', async () => {
    const { app, subject, presenter, viewState, game, history, play, send, playing } = await parlour(table);
    const leaf = fc.constantFrom(null, true, -1, 0, 1, 1.5, 99, '', 'player', 'highStakes', 'fast', table.id, []);
    const some = (names, value) => fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 });
    const inner = some([...Object.keys(table.defaultSetup), 'first', 'speed', 'switches', 'learned', 'text'], leaf);
    const names = ['changes', 'seed', 'notice', 'tableId', 'card', 'target', 'action', 'replace', 'error'];
    const types = [...app.logic.events, 'pauseOver', '*', 'xstate.init'];
    const draws = fc.tuple(fc.constantFrom(...types), some(names, fc.oneof(leaf, inner)), fc.boolean());
    let taken = 0;
    for (const [type, fields, isMove] of fc.sample(draws, { seed: 1, numRuns: 400 })) {
      const sent = isMove
        ? subject.send('game', { type, ...viewState().moves.at(-1), ...fields })
        : subject.send('app', { type, ...fields });
      await sent.then(
        () => taken++,
        ({ message }) => expect(message).toMatch(/^[\w.[\]]+ (is|cannot|has) /),
      );
      await playing();
      expect(lastStep(history()).fault).toBeUndefined();
      v.assert(v.object({ seed: v.string(), setup: table.schemas.setup, state: table.schemas.state }), game());
      await play(1);
      if (presenter.finished()) await send({ type: 'newMatch' });
    }
    expect(taken).toBeGreaterThan(50);
  });
});
