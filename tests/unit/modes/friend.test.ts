import { describe, expect, test } from 'vitest';
import { replayStart } from '../../../src/app/options.ts';
import { appScreen } from '../../../src/app/screen.ts';
import { MASK_NAMES } from '../../../src/friend/masks.ts';
import { fromSeat, seatIn } from '../../../src/friend/replays.ts';
import { DUEL_TABLES, MASKS } from '../../../src/friend/terms.ts';
import { systemOf } from '../../../src/inspector/system.ts';
import { DUEL_FORMAT, newDuel, stagesOf } from '../../../src/modes/friend/one-device/stored.ts';
import { NOTICES } from '../../../src/modes/notices.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { SIDES } from '../../../src/play/rules.ts';
import { storedItemsOf } from '../../../src/storage/backup.ts';
import { makeStored } from '../../../src/storage/format.ts';
import { listingOf } from '../../../src/tables/browser.ts';
import DUEL from '../../fixtures/v1/duel.json' with { type: 'json' };
import KEPT from '../../fixtures/v1/replays.json' with { type: 'json' };
import { parlour, settled } from '../app/parlour.ts';
import { friendStart } from '../app/starts.ts';

const KEY = 'duel:here@main';
const SHAPE = { form: 'tall', width: 390, height: 844, touch: 44, textScale: 1 };
const NAMES = { player: 'Toad', opponent: 'Witch' };
const play = (card) => ({ type: 'play', card });

const all = (widget) => (widget ? [widget, ...(widget.children ?? []).flatMap(all)] : []);

/** Two friends at one tab. Without `duel`, they go on with the one in `stored`. */
async function friendsAt(tableId, duel, stored = new Map()) {
  const { table, screen, log } = await listingOf(tableId).load();
  const room = await parlour(table, { stored, view: { screen, log } });
  const first = { ...newDuel(tableId, 'standard', { player: 'toad-banker', opponent: 'witch' }), seed: 'a', ...duel };
  if (duel) stored.set(KEY, makeStored(DUEL_FORMAT, first));
  await room.send(friendStart(room.localStore));
  await settled();
  const screenNow = () => appScreen(SHAPE, room, room.data);
  const controls = () => all(screenNow().dialog ?? screenNow().base).flatMap(({ control }) => control ?? []);
  const find = (name) => controls().find(({ label, disabled }) => label.startsWith(name) && !disabled);
  async function rest() {
    do await new Promise((resolve) => setImmediate(resolve));
    while (room.clock.hurry());
  }
  return {
    ...room,
    table,
    find,
    rest,
    screenNow,
    kept: () => JSON.parse(stored.get(KEY)).data,
    moves: () => controls().filter(({ move, disabled }) => move && !disabled),
    words: () => JSON.stringify(screenNow(), (key, value) => (['key', 'art'].includes(key) ? undefined : value)),
    async press(...names) {
      for (const name of names) {
        find(name).onPress();
        await rest();
      }
    },
  };
}

async function playOut(room, look = () => {}) {
  const chance = seededChance('friends');
  while (!room.viewState().tags.includes('over')) {
    look();
    chance.pick('tap', room.moves()).onPress();
    await room.rest();
  }
}

for (const id of DUEL_TABLES) {
  describe(id, () => {
    test.each(listingOf(id).rules)('under %s rules, each is shown only their own side, to the end', async (rules) => {
      const room = await friendsAt(id, { rules });
      const ownSaves = room.saves().filter(([key]) => key !== KEY);
      await playOut(room, () => {
        const { side, opponentName, moves } = room.viewState();
        expect(side).toBe(room.table.rules.toMove(stagesOf(room.table.rules, room.kept()).at(-1).state));
        expect(opponentName).toBe(NAMES[side === 'player' ? 'opponent' : 'player']);
        expect(moves.length === 0).toBe(!!room.find(`I Am ${NAMES[side]}`));
        expect(room.words()).not.toMatch(/dealer|duellist/i);
      });
      const winner = room.table.rules.result(room.game().state);
      expect(room.words()).toContain(`${NAMES[winner]} Wins`);
      expect(room.words()).not.toMatch(/dealer|duellist/i);

      await room.press('Rematch');
      expect(room.kept()).toMatchObject({ match: 2, moves: [], score: { [winner]: 1 } });
      expect(room.kept().seed).not.toBe('a');
      expect(room.find('I Am Witch')).toBeDefined();
      expect(room.saves().filter(([key]) => key !== KEY)).toEqual(ownSaves);
      expect(room.finished).toEqual([]);
    });

    test('each has the end and a replay from their own side', async () => {
      const room = await friendsAt(id, {});
      await playOut(room);
      for (const _ of SIDES) {
        const { side, opponentName, view, events } = room.viewState();
        await room.send(replayStart(room.presenter.game().referee.replay(), 'end'));
        expect(room.viewState()).toMatchObject({ side, opponentName, view, events });
        await room.leave('replay');
        await room.press(`${opponentName}’s Side`);
        expect(room.viewState()).toMatchObject({ tags: ['over'], side: side === 'player' ? 'opponent' : 'player' });
      }
    });
  });
}

test('the cover and its log are the same whatever the secrets are', async () => {
  async function covered(id, duel) {
    const room = await friendsAt(id, duel);
    return [room.viewState(), room.view.log(room.viewState()), room.words()];
  }
  const [real, bluffed] = [
    await covered('bluff-and-blade', { moves: [play('attack'), play('defend')] }),
    await covered('bluff-and-blade', { moves: [play('bluff-attack'), play('bluff-defend')] }),
  ];
  expect(bluffed).toEqual(real);

  // A reload in mid-turn, after a look at the chamber.
  const { rules } = (await listingOf('chamber-deck').load()).table;
  const peeks = Array.from({ length: 30 }, (_, seed) => ({ seed: `${seed}`, moves: [play('read-tell')] }));
  const found = (duel) => stagesOf(rules, { rules: 'standard', match: 1, ...duel })[1]?.events.at(-1).foundLive;
  const [live, blank] = [true, false].map((isLive) => peeks.find((duel) => found(duel) === isLive));
  expect(await covered('chamber-deck', live)).toEqual(await covered('chamber-deck', blank));
});

test('the inspector holds no move of either friend, and makes no copy', async () => {
  const room = await friendsAt('bluff-and-blade', {});
  await room.press('I Am Toad', 'Bluff Attack', 'I Am Witch');
  expect(room.subject.situation().game).toBeUndefined();
  expect(JSON.stringify(room.recorder.messages) + room.exported()).not.toContain('bluff-attack');
  const games = systemOf(room.subject).actors.filter(({ kind }) => kind === 'game');
  expect(games.map(({ track }) => track.history.context(0))).toEqual(['(hidden)']);
  await expect(room.subject.setRevealed(true)).rejects.toThrow('between friends');
  await expect(room.subject.branch()).rejects.toThrow('between friends');
});

test('whoever takes the device sees the clash that they missed, and it is passed no more than it must be', async () => {
  const room = await friendsAt('bluff-and-blade', {});
  await room.press('I Am Toad', 'Attack', 'I Am Witch', 'Weak Defend', 'Bluff Attack');
  expect(room.viewState().view.sides.opponent.health).toBe(3);
  const phases = new Set();
  room.find('I Am Toad').onPress();
  await settled();
  do phases.add(room.viewState().phase);
  while (room.clock.hurry());
  expect([...phases]).toEqual(['opponentThink', 'showingMove', 'swing', 'clash', 'newTurn', 'defencePick']);
  expect(room.viewState().view.sides.opponent).toMatchObject({ health: 2, card: 'attack' });
});

test('a forced move waits for its owner, behind the same cover as any other', async () => {
  // The Toad spends all its Will, and cannot challenge the last Defend.
  const moves = [play('attack'), play('weak-defend'), play('attack'), play('defend'), { type: 'skip' }];
  moves.push(play('bluff-attack'), play('defend'));
  const room = await friendsAt('bluff-and-blade', { moves });
  await room.rest();
  expect(room.viewState().phase).toBe('opponentThink');
  await room.press('I Am Toad');
  expect([room.viewState().phase, room.kept().moves]).toEqual(['onlyMove', moves]);
});

test('a concession counts once, through a reload', async () => {
  const room = await friendsAt('chamber-deck', {});
  const concede = () =>
    all({ children: room.presenter.game().screens.menu(room.viewState(), { shape: SHAPE }) }).find(
      ({ key }) => key === 'Concede',
    ).control;
  expect(concede().disabled).toBeTruthy();
  await room.press('I Am Toad');
  expect(concede().disabled).toBeUndefined();
  room.presenter.select({ page: 'concede' });
  await room.press('Concede');
  const again = await friendsAt('chamber-deck', undefined, room.stored);
  expect(again.words()).toContain('Toad conceded');
  await again.press('Rematch');
  expect(again.kept().score).toEqual({ player: 0, opponent: 1, draw: 0 });
});

test('a stale tab changes nothing, and takes up the duel behind the cover', async () => {
  const stale = await friendsAt('bluff-and-blade', {});
  await stale.press('I Am Toad');
  const fresh = await friendsAt('bluff-and-blade', undefined, stale.stored);
  await fresh.press('I Am Toad', 'Bluff Attack');
  await stale.press('Attack');
  expect(stale.kept().moves).toEqual([play('bluff-attack')]);
  expect(stale.context().notices).toEqual([NOTICES.otherTab]);
  expect(stale.find('I Am Witch')).toBeDefined();
});

test('a duel of version 1 opens behind its cover, and can be played to its end', async () => {
  const room = await friendsAt(DUEL.data.table, undefined, new Map([[KEY, JSON.stringify(DUEL)]]));
  await room.rest();
  expect(room.words()).toContain('Match 2.');
  expect(room.find('I Am')).toBeDefined();
  await playOut(room);
  expect(room.kept().moves.slice(0, DUEL.data.moves.length)).toEqual(DUEL.data.moves);
});

test('a backup leaves the duel out', async () => {
  const { localStore } = await friendsAt('chamber-deck', {});
  const items = storedItemsOf({ name: 'main', texts: localStore, formatOf() {} });
  expect(JSON.stringify(items)).not.toContain('duel:');
});

test('a link names each side and mask', () => {
  const { link } = KEPT['chamber-deck'];
  expect(seatIn(link)).toBeUndefined();
  for (const side of SIDES)
    for (const mask of MASKS)
      expect(seatIn(fromSeat(link, { side, mask }))).toEqual({ side, rival: { mask, opponentName: MASK_NAMES[mask] } });
});
