// The page's side of a duel by link, against a real server. The friend is a bare client.
import { expect, test, vi } from 'vitest';
import { createArrivals } from '../../../src/app/friend/link/arrival.ts';
import { replayStart } from '../../../src/app/options.ts';
import { appScreen } from '../../../src/app/screen.ts';
import { openHeldSeats } from '../../../src/friend/link/seats.ts';
import { friendMachine } from '../../../src/modes/friend/machine.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { listingOf } from '../../../src/tables/browser.ts';
import { movesIn, newToken } from '../../duels/player.ts';
import { parlour } from '../app/parlour.ts';
import { client, serve, until, yardForFile } from '../server/support.ts';

const sockets = vi.hoisted(() => []);
vi.mock('socket.io-client', async (original) => {
  const real = await original();
  return { ...real, io: (...given) => sockets[sockets.push(real.io(...given)) - 1] };
});

const yard = yardForFile();
const SHAPE = { form: 'tall', width: 390, height: 844, touch: 44, textScale: 1 };
const RULE_SETS = ['chamber-deck', 'bluff-and-blade'].flatMap((id) => listingOf(id).rules.map((rules) => [id, rules]));
const play = (card) => ({ type: 'play', card });
const all = (widget) => (widget ? [widget, ...(widget.children ?? []).flatMap(all)] : []);

/** A tab that has just been seated by `arrive`. */
async function tab(server, id, stored, arrive) {
  const { table, screen, log } = await listingOf(id).load();
  const room = await parlour(table, { stored, view: { screen, log } });
  vi.stubGlobal('location', new URL(server.url));
  const { state, open } = await arrive(createArrivals(server.url, openHeldSeats(room.localStore)));
  const socket = sockets.at(-1);
  await room.send({ type: 'openFriend', tableId: id, deps: { machine: friendMachine, input: open() } });
  const widgets = () => Object.values(appScreen(SHAPE, room, room.data)).flatMap(all);
  const words = () =>
    widgets()
      .flatMap(({ text, control }) => text ?? control?.label ?? [])
      .join('\n');
  const phases = [];
  return {
    ...room,
    socket,
    words,
    phases,
    duel: state.duel,
    moves: () => widgets().flatMap(({ control }) => (control?.move && !control.disabled ? control : [])),
    /** Lets the table play on until the screen has these words. */
    reach: (wanted) =>
      until(() => {
        do phases.push(room.viewState()?.phase);
        while (!words().match(wanted) && room.clock.hurry());
        expect(words()).toMatch(wanted);
      }),
  };
}

async function duelAt(id, rules = 'standard') {
  vi.stubGlobal('document', { title: 'Game', hidden: false, addEventListener() {} });
  const server = await serve(yard);
  const page = await tab(server, id, new Map(), ({ invite }) => invite({ table: id, rules, mask: 'harlequin' }));
  const friend = await client(server);
  friend.seat = { duel: page.duel, token: newToken() };
  await friend.ask('join', { ...friend.seat, mask: 'witch' });
  await page.reach('Your move. Witch is online.');
  async function friendPlays(...moves) {
    for (const move of moves) {
      await until(() => expect(movesIn(friend.state)).toContainEqual(move));
      const { version } = friend.state;
      await friend.play(move);
      await friend.reach(version + 1);
    }
  }
  return { page, friend, friendPlays, comeBack: () => tab(server, id, page.stored, ({ open }) => open(page.duel)) };
}

/** The player has attacked, and seen that. */
async function afterAnAttack() {
  const duel = await duelAt('bluff-and-blade');
  duel.page.presenter.send(play('attack'));
  await duel.page.reach('Waiting for Witch');
  return duel;
}

test.each(RULE_SETS)('%s, %s: the page plays to the end, and never speaks of a dealer', async (id, rules) => {
  const { page, friend, friendPlays } = await duelAt(id, rules);
  const chance = seededChance('by link');
  while (!friend.state.replay) {
    const { version } = friend.state;
    if (movesIn(friend.state).length > 0) await friendPlays(chance.pick('move', movesIn(friend.state)));
    else {
      await until(() => {
        while (page.clock.hurry());
        chance.pick('tap', page.moves()).onPress();
      });
      await friend.reach(version + 1);
    }
    expect(page.words()).not.toMatch(/dealer|duellist/i);
  }
  const { player, opponent } = friend.state.score;
  await page.reach('Rematch');
  expect(page.words()).toContain(`Witch ${opponent} – ${player} You`);
  expect(page.words()).toMatch(/Share/);
});

test('what was played while the tab was closed is acted out, once', async () => {
  const { page, friendPlays, comeBack } = await afterAnAttack();
  page.app.stop();
  await friendPlays(play('weak-defend'), play('bluff-attack'));

  const back = await comeBack();
  expect(back.words()).toContain('While you were away');
  expect(back.viewState().view.sides.opponent.health).toBe(3);
  await back.reach('Your move.');
  expect(back.phases).toEqual(expect.arrayContaining(['swing', 'clash', 'defencePick']));
  expect(back.viewState().view.sides.opponent).toMatchObject({ health: 2, card: 'attack' });

  const again = await comeBack();
  expect(again.words()).toContain('Your move.');
  expect(again.viewState()).toEqual(back.viewState());
});

test('what was played while the line was down is acted out, and a hidden tab says so', async () => {
  const { page, friendPlays } = await afterAnAttack();
  page.socket.disconnect();
  await page.reach('Reconnecting');
  await friendPlays(play('weak-defend'), play('bluff-attack'));
  document.hidden = true;
  page.socket.connect();
  await page.reach('Your move.');
  expect(page.phases).toContain('clash');
  expect(document.title).toBe('● Your move · Game');
});

test('moves that come faster than they are acted are all shown', async () => {
  const { page, friendPlays } = await afterAnAttack();
  await friendPlays(play('weak-defend'), play('bluff-attack'));
  await page.reach('Your move.');
  expect(page.viewState().phase).toBe('defencePick');
});

test('missed moves are the same, and padded, whether they are bluffs or not', async () => {
  const answers = [];
  for (const card of ['attack', 'bluff-attack']) {
    const { page, friend } = await duelAt('bluff-and-blade');
    page.presenter.send(play(card));
    await friend.reach(3);
    const { missed } = await friend.ask('sit', { ...friend.seat, seen: { match: 1, moveCount: 0 } });
    expect(missed.moves).toHaveLength(1);
    expect(missed.moves[0].padding).toMatch(/^ +$/);
    answers.push(missed);
  }
  expect(answers[1]).toEqual(answers[0]);
});

test('the page sends as many bytes for a bluff as for a real card', async () => {
  const sent = [];
  for (const card of ['attack', 'bluff-attack']) {
    const { page, friend } = await duelAt('bluff-and-blade');
    page.socket.io.engine.on('packetCreate', ({ data }) => data?.includes('"move"') && sent.push(data));
    page.presenter.send(play(card));
    await friend.reach(3);
  }
  expect(sent).toEqual([expect.stringContaining('"attack"'), expect.stringContaining('"bluff-attack"')]);
  expect(sent[1]).toHaveLength(sent[0].length);
});

test('a conceded match has a replay, which says how it ended', async () => {
  const { page, friend } = await afterAnAttack();
  await friend.ask('concede', { match: 1 });
  await page.reach('Witch conceded the match.');
  expect(page.words()).toContain('Share');
  await page.send(replayStart(page.presenter.game().referee.replay(), 'end'));
  expect(page.words()).toMatch(/Replay: Witch conceded.*Watch Again/s);
});
