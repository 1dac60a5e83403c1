import { describe, expect, test } from 'vitest';
import { replayStart } from '../../../src/app/options.ts';
import { readReplay, writeReplay } from '../../../src/play/replay.ts';
import { notation as bluffNotation } from '../../../src/tables/bluff-and-blade/notation.ts';
import { bluffAndBlade } from '../../../src/tables/bluff-and-blade/table.ts';
import { notation as chamberNotation } from '../../../src/tables/chamber-deck/notation.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { parlour, settled } from '../app/parlour.ts';
import { playedOut } from '../play/played-out.ts';

describe.each([
  ['chamber-deck', chamberDeck, chamberNotation, { rules: 'high-stakes', opponent: 'house' }],
  ['bluff-and-blade', bluffAndBlade, bluffNotation, bluffAndBlade.defaultSetup],
])('%s', (_id, table, notation, setup) => {
  async function watching(seed) {
    const link = writeReplay(table.rules, notation, playedOut(table, setup, seed));
    const news = [];
    const room = await parlour(table, { view: { createProps: () => ({ show: (_, events) => news.push(...events) }) } });
    await room.send(replayStart(link));
    const actor = room.app.getSnapshot().children.replay.getSnapshot().children.playback;
    return {
      ...room,
      news,
      actor,
      stages: readReplay(table, notation, link),
      position: () => actor.getSnapshot().context.position,
      async press(type, to) {
        actor.send({ type, to });
        await settled();
      },
      settle() {
        while (room.clock.hurry());
      },
    };
  }

  test('each step makes one move and stops, and stepping back shows the same', async () => {
    for (const seed of ['a', 'b', 'c']) {
      const { stages, actor, position, viewState, press, settle } = await watching(seed);
      const viewStates = stages.map(({ state }, index) => {
        const before = viewState();
        expect([position(), before.view]).toEqual([index, table.rules.view(state, 'player')]);
        actor.send({ type: 'next' });
        settle();
        return before;
      });
      for (const [index, then] of viewStates.entries()) {
        await press('seek', index);
        expect(viewState()).toEqual(then);
      }
    }
  });

  test('steps that come before the last is acted out each make one move', async () => {
    const { stages, press, position, game } = await watching('d');
    for (const [index, { moves }] of [...stages.slice(1), stages.at(-1)].entries()) {
      await press('next');
      expect([position(), game().moves], `step ${index}`).toEqual([moves.length, moves]);
    }
  });

  test('it plays by itself, tells every event once, and stops at the end', async () => {
    const { actor, viewState, news, settle } = await watching('d');
    const opening = viewState().events;
    settle();
    expect([viewState().phase, actor.getSnapshot().hasTag('playing')]).toEqual(['matchOver', false]);
    expect([...opening, ...news]).toEqual(viewState().events);
  });

  test('pausing finishes the move under way, and leaving leaves nothing running', async () => {
    const { press, position, settle, clock, app } = await watching('d');
    while (position() < 2) clock.hurry();
    await press('pause');
    settle();
    expect(position()).toBe(2);
    await press('play');
    app.getSnapshot().children.replay.send({ type: 'leave' });
    expect(clock.hurry()).toBe(false);
  });
});
