import { describe, expect, test } from 'vitest';
import { createClock } from '../../../src/play/clock.ts';
import { openGame } from '../../../src/play/open-game.ts';
import { createPlayback } from '../../../src/play/playback.ts';
import { readReplay, writeReplay } from '../../../src/play/replay.ts';
import { notation as bluffNotation } from '../../../src/tables/bluff-and-blade/notation.ts';
import { bluffAndBlade } from '../../../src/tables/bluff-and-blade/table.ts';
import { notation as chamberNotation } from '../../../src/tables/chamber-deck/notation.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { playedOut } from './played-out.ts';

describe.each([
  ['chamber-deck', chamberDeck, chamberNotation, { rules: 'high-stakes', opponent: 'house' }],
  ['bluff-and-blade', bluffAndBlade, bluffNotation, { opponent: 'classic' }],
])('%s', (_id, table, notation, setup) => {
  function watching(seed) {
    const stages = readReplay(table, notation, writeReplay(table.rules, notation, playedOut(table, setup, seed)));
    const clock = createClock();
    clock.hold();
    const seen = { viewState: undefined, news: [] };
    const open = (options) =>
      openGame({
        ...options,
        onViewState(viewState, news = []) {
          options.onViewState(viewState);
          seen.viewState = viewState;
          seen.news.push(...news);
        },
      });
    const playback = createPlayback({ table, stages, clock, open, onChange() {} });
    playback.seek(0);
    const settle = () => {
      while (clock.hurry());
    };
    return { stages, playback, seen, settle, clock };
  }

  test('each step makes one move and stops, and stepping back shows the same', () => {
    for (const seed of ['a', 'b', 'c']) {
      const { stages, playback, seen, settle } = watching(seed);
      const viewStates = stages.map(({ state }, position) => {
        expect([playback.position(), seen.viewState.view]).toEqual([position, table.rules.view(state, 'player')]);
        const { viewState } = seen;
        playback.next();
        settle();
        return viewState;
      });
      for (const [position, viewState] of viewStates.entries()) {
        playback.seek(position);
        expect(seen.viewState).toEqual(viewState);
      }
    }
  });

  test('playing tells every event once, and stops at the end', () => {
    const { playback, seen, settle } = watching('d');
    const opening = seen.viewState.events;
    playback.setPlaying(true);
    settle();
    expect([seen.viewState.phase, playback.isPlaying()]).toEqual(['matchOver', false]);
    expect([...opening, ...seen.news]).toEqual(seen.viewState.events);
  });

  test('pausing finishes the move under way, and closing leaves nothing running', () => {
    const { playback, settle, clock } = watching('d');
    playback.setPlaying(true);
    while (playback.position() < 2) clock.hurry();
    playback.setPlaying(false);
    settle();
    expect(playback.position()).toBe(2);
    playback.setPlaying(true);
    playback.close();
    expect(clock.hurry()).toBe(false);
  });
});
