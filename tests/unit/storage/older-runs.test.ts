// PokerRogue's saves and traces from before decks, as the release that wrote them left them.
import { describe, expect, test } from 'vitest';
import { parseStored } from '../../../src/storage/format.ts';
import { saveFormat } from '../../../src/storage/saves.ts';
import { LOCKED_IDS } from '../../../src/tables/poker-rogue/content/unlocks.ts';
import { isShared } from '../../../src/tables/poker-rogue/meta/profile.ts';
import { enemyHpAt } from '../../../src/tables/poker-rogue/rules/enemy-hp.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { parlourWithScreens } from '../app/inspect/screens.ts';
import { finish, textOf } from '../scenarios/support.ts';
import { inTodaysWords } from './todays-words.ts';

const fixture = (name) => textOf(`tests/fixtures/v2/poker-rogue-${name}.json`);
const opened = (text) => parseStored(saveFormat(pokerRogue), text).data;
const edited = (name, edit) => {
  const file = JSON.parse(fixture(name));
  edit(file.data);
  return opened(JSON.stringify(file));
};

describe('a run of version 2', () => {
  test.each(['broken', 'collected', 'daily-shop', 'event', 'replaced'])(
    '%s opens whole, shows and plays on',
    async (name) => {
      const text = fixture(`save-${name}`);
      const game = opened(text);
      expect(game).toMatchObject(inTodaysWords(text));
      expect((game.replaced ?? game).state.deck).toHaveLength(52);
      const stored = new Map([['save:poker-rogue@main', text]]);
      const room = await parlourWithScreens('poker-rogue', { stored, seed: null });
      expect(room.game().state).toEqual(game.state);
      await room.play(12);
      expect(JSON.parse(stored.get('save:poker-rogue@main'))).toMatchObject({ version: 3, data: { id: game.id } });
      expect(pokerRogue.rules.result((await finish(pokerRogue, game, 'random')).state)).not.toBeNull();
    },
  );

  test('is still the daily run, while a profile’s run gains no unlock', () => {
    const daily = opened(fixture('save-daily-shop'));
    expect([isShared(daily.setup), daily.state.unlocked]).toEqual([true, LOCKED_IDS]);
    const bought = edited('save-daily-shop', ({ setup, state }) =>
      [setup, state].map(({ unlocked }) => unlocked.reverse()),
    );
    expect([bought.setup.unlocked.length, bought.state.unlocked.length]).toEqual([24, 24]);
  });

  test('says of each past showdown what its cards made', () => {
    const { state, events } = opened(fixture('save-collected'));
    const showdowns = events.filter(({ type }) => type === 'showdown');
    expect(showdowns.map(({ rank, strong }) => [rank, strong])).toEqual([
      [0, false],
      [1, false],
      [1, true],
    ]);
    expect(state.scene.end).toBe('raked');
  });

  test('meets weaker enemies the further it had come, and so can still win from the last act', async () => {
    const at = (floors) =>
      edited('save-daily-shop', ({ state }) =>
        Object.assign(state, { path: Array(floors).fill(0), scene: { kind: 'map' }, hp: state.maxHp }),
      );
    const lastBoss = ({ state }) => state.floors.at(-1).nodes[0];
    const [early, late] = [at(0), at(12)];
    expect(lastBoss(early).hp).toBeLessThanOrEqual(enemyHpAt(early.state, 14, lastBoss(early).enemy, 'boss'));
    expect(lastBoss(late).hp).toBeLessThan(lastBoss(early).hp / 10);
    const ends = await Promise.all([...'abcdefghijkl'].map((seed) => finish(pokerRogue, { ...late, seed }, 'skilled')));
    expect(ends.map(({ state }) => state.scene.end)).toContain('won');
  });
});

describe('a trace of version 2', () => {
  async function watching(name) {
    const room = await parlourWithScreens('poker-rogue');
    await room.openTrace(fixture(name));
    return { ...room, steps: [...Array(room.history().length()).keys()] };
  }

  test('shows the same at every step with and without its secrets', async () => {
    const seen = [];
    for (const name of ['trace', 'trace-without-secrets']) {
      const { subject, steps, words, viewState } = await watching(name);
      const pictures = steps.map((index) => {
        subject.visit(index);
        expect(words()).not.toContain('cannot draw');
        const { hp, deck, scene } = viewState().view;
        const { kind, hole, enemyHp, onCredit, showdown, hasMore } = scene;
        return { hp, deck, kind, hole, enemyHp, onCredit, showdown, hasMore };
      });
      seen.push(pictures);
    }
    expect(seen[1]).toEqual(seen[0]);
    expect(seen[0]).toContainEqual(expect.objectContaining({ onCredit: true }));
  });

  test('is played on from every step, and its past is still drawn', async () => {
    for (const index of (await watching('trace')).steps) {
      const { subject, viewState, play, words, game } = await watching('trace');
      subject.visit(index);
      const { view } = viewState();
      await subject.branch();
      expect(viewState().view).toEqual(view);
      const before = game().events.length;
      await play(20);
      expect(game().events.length).toBeGreaterThan(before);
      subject.visit(0);
      expect(words()).not.toContain('cannot draw');
    }
  });
});
