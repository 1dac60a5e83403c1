import { describe, expect, it } from 'vitest';
import { MASKS } from '../../../src/friend/terms.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';
import { readReplay } from '../../../src/play/replay.ts';
import { TABLES } from '../../../src/server/match.ts';
import { newToken } from '../../duels/player.ts';
import { client, MADE, pair, playOut, serve, step, terms, until, yardForFile } from './support.ts';

const yard = yardForFile();
const ATTACK = { type: 'play', card: 'attack' };
const BLUFF = { type: 'play', card: 'bluff-attack' };
const RULE_SETS = Object.values(TABLES).flatMap(({ id, choices }) => choices.rules.map((rules) => [id, rules]));

const redis = await yard.redis();
let database = 0;

/** With Redis, the host and the guest are on different servers. */
const SERVERS = {
  async embedded(options) {
    const server = await serve(yard, options);
    return [server, server];
  },
  Redis(options) {
    const url = `${redis.url}/${database++}`;
    return Promise.all(times(2, () => serve(yard, { ...options, redis: url })));
  },
};

describe.each(Object.keys(SERVERS))('the referee, with %s', (kind) => {
  const start = SERVERS[kind];
  async function duel(changes, options) {
    const [one, two] = await start(options);
    return Object.assign(await pair(one, changes, two), { one, two });
  }

  it('plays every rule set to its end, and gives a replay of just what each side saw', async () => {
    const [one, two] = await start();
    for (const [id, rules] of RULE_SETS) {
      const both = await pair(one, { table: id, rules }, two);
      await playOut(both, seededChance(id, rules));
      const table = TABLES[id];
      for (const { state, seat, ask } of both) {
        const game = readReplay(table, table.notation, state.replay).at(-1);
        expect(state).toMatchObject({ setup: game.setup, moveCount: game.moves.length });
        expect(state.view).toEqual(table.rules.view(game.state, state.side));
        expect(state.events).toEqual(game.events.flatMap((event) => table.rules.eventFor(event, state.side) ?? []));
        expect(state.score).toEqual({ player: 0, opponent: 0, draw: 0, [table.rules.result(game.state)]: 1 });
        expect((await ask('sit', seat)).state).toEqual({ ...state, padding: expect.any(String) });
      }
    }
  });

  it('finds a duel by its link or its code, seats one friend of several, and tells the rest that it is full', async () => {
    const [one, two] = await start();
    const [host, ...others] = await Promise.all([one, one, two, one, two].map((server) => client(server)));
    const invitation = terms({ mask: MASKS.at(-1) });
    const { duel, code } = (await host.ask('invite', invitation)).state;
    expect((await host.ask('invite', invitation)).state).toMatchObject({ duel, code, version: 1 });
    expect(await host.play(ATTACK)).toEqual({ refused: 'illegal' });
    expect(await host.ask('concede', { match: 1 })).toEqual({ refused: 'illegal' });
    const seen = { duel, table: 'bluff-and-blade', rules: 'standard', mask: MASKS.at(-1), isFull: false };
    for (const typed of [duel, code, ` ${code.toLowerCase().replace('-', ' ').replace('-', '–')}`])
      expect(await others[1].ask('look', { invitation: typed })).toEqual(seen);

    const requests = others.map(() => ({ duel, token: newToken(), mask: MASKS.at(-1) }));
    const replies = await Promise.all(others.map((each, index) => each.ask('join', requests[index])));
    expect(replies.filter(({ refused }) => refused === 'full')).toHaveLength(3);
    const winner = replies.findIndex(({ state }) => state);
    expect(replies[winner].state).toMatchObject({
      side: 'opponent',
      masks: { player: MASKS.at(-1), opponent: MASKS[0] },
    });
    expect((await others[winner].ask('join', requests[winner])).state.version).toBe(2);
    expect((await host.ask('join', { duel, ...invitation })).state.side).toBe('player');
    expect(await host.ask('look', { invitation: code })).toEqual({ ...seen, isFull: true });
    expect(await host.ask('sit', { duel, token: newToken() })).toEqual({ refused: 'unknown' });
    expect([host, ...others].flatMap(({ traffic }) => traffic).join()).not.toContain(invitation.token);
  });

  it('applies a move once, whether it is repeated or two tabs race', async () => {
    const both = await duel();
    const [host, guest] = both;
    const tab = await client(both.two);
    await tab.ask('sit', host.seat);
    const requests = [ATTACK, BLUFF].map((move) => ({ match: 1, moveCount: 0, move }));
    const replies = await Promise.all([host, tab].map((each, index) => each.ask('move', requests[index])));
    expect(replies).toEqual(expect.arrayContaining([MADE, { refused: 'stale' }]));
    const made = requests[replies.findIndex(({ refused }) => !refused)];
    for (const each of [host, tab]) expect(await each.ask('move', made)).toEqual({});
    // Were it answered as a repeat, the guest would know the card.
    for (const request of requests) expect(await guest.ask('move', request)).toEqual({ refused: 'stale' });
    for (const each of [host, tab, guest]) {
      await each.reach(3);
      expect(each.traffic.filter((text) => /"(moved|made)"/.test(text))).toHaveLength(1);
    }
    expect((await guest.ask('sit', guest.seat)).state).toMatchObject({ version: 3, moveCount: 1 });
  });

  it('keeps the score through rematches, in which the first move alternates', async () => {
    const both = await duel();
    const [host, guest] = both;
    expect(await host.ask('rematch', { match: 1 })).toEqual({ refused: 'illegal' });
    await step(both, BLUFF);
    for (const _ of [1, 2]) expect(await guest.ask('concede', { match: 1 })).toEqual({});
    expect(await host.ask('concede', { match: 1 })).toEqual({ refused: 'illegal' });
    expect(await guest.play({ type: 'skip' })).toEqual({ refused: 'illegal' });
    for (const _ of [1, 2]) expect(await host.ask('rematch', { match: 1 })).toEqual({});
    await guest.reach(5);
    expect(guest.state).toMatchObject({ version: 5, conceded: 'opponent', wantsRematch: ['player'] });
    expect(guest.state.replay).toMatch(/^b1-/);
    for (const _ of [1, 2]) expect(await guest.ask('rematch', { match: 1 })).toEqual({});
    await host.reach(6);
    expect(host.state).toMatchObject({
      version: 6,
      match: 2,
      moveCount: 0,
      wantsRematch: [],
      view: { attacker: 'opponent' },
    });
    expect([host.state.score, host.state.conceded]).toEqual([{ player: 1, opponent: 0, draw: 0 }, undefined]);
    expect(await host.ask('concede', { match: 1 })).toEqual({ refused: 'stale' });
    await step(both, ATTACK);
  });

  it('says that a friend is here while any tab of theirs is, and passes on gestures', async () => {
    const both = await duel();
    const [host, guest] = both;
    const tab = await client(both.one);
    await tab.ask('sit', guest.seat);
    await host.ask('gesture', { gesture: 'laugh', note: 'chat' });
    for (const { heard } of [guest, tab])
      await until(() => expect(heard).toContainEqual(['gesture', { gesture: 'laugh' }]));
    host.heard.length = 0;
    guest.socket.disconnect();
    await step([host, tab], ATTACK);
    expect(await host.ask('sit', host.seat)).toMatchObject({ isFriendHere: true });
    // Taking another seat leaves this one.
    await tab.ask('invite', terms());
    await until(() => expect(host.isFriendHere).toBe(false));
    await (await client(both.two)).ask('sit', guest.seat);
    await until(() => expect(host.isFriendHere).toBe(true));
    expect(host.heard.filter(([name]) => name === 'presence')).toHaveLength(2);
  });

  it('limits open duels, for an address and in all', async () => {
    const servers = await start({ proxies: 1, limits: { duels: 3, duelsPerAddress: 2 } });
    const inviteFrom = (address) =>
      Promise.all(
        times(4, async (index) => (await (await client(servers[index % 2], address)).ask('invite', terms())).refused),
      );
    expect((await inviteFrom('192.0.2.1')).sort()).toEqual(['too-many', 'too-many', undefined, undefined]);
    expect((await inviteFrom('192.0.2.2')).sort()).toEqual(['too-many', 'too-many', 'too-many', undefined]);
  });

  it('forgets an unanswered invitation, and frees its place', async () => {
    const [one, two] = await start();
    const limits = { invitationDays: 0.1 / 86_400, duels: 2 };
    const [[host], hasty] = await Promise.all([
      pair(one, {}, two),
      serve(yard, { data: one.data, redis: one.redis, limits }),
    ]);
    const alone = await client(hasty);
    const { duel, code } = (await alone.ask('invite', terms())).state;
    await until(async () => expect(await host.ask('look', { invitation: duel })).toEqual({ refused: 'unknown' }));
    expect(await host.ask('look', { invitation: code })).toEqual({ refused: 'unknown' });
    expect(await host.ask('join', { duel, token: newToken(), mask: 'witch' })).toEqual({ refused: 'unknown' });
    expect(await host.play(ATTACK)).toEqual(MADE);
    expect(await alone.ask('invite', terms())).toHaveProperty('state');
  });

  it('stops the trying of codes, from one address or from many, and still opens links', async () => {
    const servers = await start({ proxies: 1, limits: { wrongCodes: 8, wrongCodesPerAddress: 3 } });
    const host = await client(servers[0], '192.0.2.200');
    const { duel, code } = (await host.ask('invite', terms())).state;
    const look = async (address, invitation, index = 0) =>
      (await (await client(servers[index % 2], address)).ask('look', { invitation })).refused;
    const wrong = async (addresses) =>
      (await Promise.all(addresses.map((address, index) => look(address, 'BBB-BBB-BBB', index)))).filter(
        (refusal) => refusal === 'unknown',
      );
    for (const _ of times(9, String)) expect(await host.ask('look', { invitation: code })).toMatchObject({ duel });
    expect(await wrong(times(10, () => '192.0.2.1'))).toHaveLength(3);
    expect([await look('192.0.2.1', code), await look('192.0.2.2', code)]).toEqual(['too-fast', undefined]);
    expect(await wrong(times(10, (index) => `198.51.100.${index}`))).toHaveLength(5);
    expect([await look('192.0.2.3', code), await look('192.0.2.1', duel)]).toEqual(['too-fast', undefined]);
  });
});
