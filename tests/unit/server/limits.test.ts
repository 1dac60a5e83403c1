import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { times } from '../../../src/play/lists.ts';
import { addressOf } from '../../../src/server/address.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { client, pair, serve, step, terms, until, yardForFile } from './support.ts';

const yard = yardForFile();
const ATTACK = { type: 'play', card: 'attack' };
const closing = ({ socket }) => new Promise((resolve) => socket.on('disconnect', resolve));

async function expectUnchanged(server, [host, guest]) {
  expect(guest.heard.filter(([name]) => ['moved', 'changed'].includes(name))).toEqual([]);
  expect((await (await client(server)).ask('sit', host.seat)).state).toMatchObject({ version: 2, moveCount: 0 });
  expect(server.warnings).toEqual([]);
}

describe('a bad message changes nothing', () => {
  it('if it is illegal, out of turn, for another moment, or from no seat', async () => {
    const server = await serve(yard);
    const both = await pair(server);
    const [host, guest] = both;
    const request = { match: 1, moveCount: 0, move: ATTACK };
    for (const [who, change, refused] of [
      [host, { move: { type: 'play', card: 'defend' } }, 'illegal'],
      [host, { move: { type: 'insight' } }, 'illegal'],
      [guest, {}, 'illegal'],
      [host, { moveCount: 1 }, 'stale'],
      [host, { match: 2 }, 'stale'],
      [host, { moveCount: -1 }, 'malformed'],
      [host, { move: { type: 'shoot', target: 'opponent' } }, 'malformed'],
      [await client(server), {}, 'unknown'],
    ])
      expect(await who.ask('move', { ...request, ...change })).toEqual({ refused });
    for (const change of [{ rules: 'three-live' }, { table: 'poker-rogue' }, { token: 'short' }, { mask: 'house' }])
      expect(await host.ask('invite', terms(change))).toEqual({ refused: 'malformed' });
    await expectUnchanged(server, both);
  });

  it('whatever its shape', async () => {
    const server = await serve(yard, { limits: { messageBytes: 1e6 } });
    const both = await pair(server);
    const [host] = both;
    const names = [
      'invite',
      'look',
      'join',
      'sit',
      'move',
      'concede',
      'rematch',
      'gesture',
      '__proto__',
      'toString',
      'error',
      7,
    ];
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom('\0', '\ud800', 0, Buffer.from('a')));
    const fields = Object.fromEntries(
      ['duel', 'token', 'invitation', 'moveCount', 'move', 'mask'].map((name) => [name, value]),
    );
    const cases = fc.tuple(fc.constantFrom(...names), fc.oneof(value, fc.record(fields)));
    for (const [name, request] of fc.sample(cases, { seed: 1, numRuns: 300 })) {
      host.socket.emit(name, request);
      expect(['malformed', 'unknown']).toContain((await host.ask(name, request)).refused);
    }
    for (const duel of ['\0', '\ud800', ''])
      expect(await host.ask('sit', { ...host.seat, duel })).toEqual({ refused: 'unknown' });
    await expectUnchanged(server, both);
  });

  it.each([
    ['is too large', `21["move",${JSON.stringify({ match: 1, moveCount: 0, move: ATTACK, more: 'x'.repeat(1024) })}]`],
    ['is not JSON', '2["move",'],
    ['has no name', '2[{"toString":1}]'],
    ['names a reserved event', '2["disconnect"]'],
    ['promises endless attachments', '599999-["move",{"_placeholder":true,"num":0}]'],
    ['is bare bytes', Buffer.from([255, 0, 1])],
    ['connects twice', '0'],
  ])('if it %s, and its connection is closed', async (_, packet) => {
    const server = await serve(yard);
    const both = await pair(server);
    both[0].socket.io.engine.send(packet);
    await closing(both[0]);
    await expectUnchanged(server, both);
  });
});

describe('the limit', () => {
  const burst = async (who, count, name = 'look', request = { invitation: '' }) =>
    (await Promise.all(times(count, () => who.ask(name, request)))).filter(({ refused }) => refused !== 'too-fast')
      .length;

  // A burst may straddle the end of a second, and so be given two seconds' worth.
  it('on a connection refuses the excess, lifts after a second, and cuts off a flood', async () => {
    const server = await serve(yard, { limits: { requestsPerSecond: 10 } });
    const [hasty, calm] = await Promise.all([client(server), client(server)]);
    expect(await burst(hasty, 40)).toSatisfy((count) => count >= 10 && count <= 20);
    expect(await burst(calm, 10)).toBe(10);
    await expect.poll(() => burst(hasty, 1), { interval: 250, timeout: 10_000 }).toBe(1);
    for (const _ of times(200, String)) hasty.socket.emit('anything');
    await closing(hasty);
    expect(calm.socket.connected).toBe(true);
  });

  it('on an address is shared by its connections', async () => {
    const server = await serve(yard, { proxies: 1, limits: { requestsPerSecondPerAddress: 10 } });
    const clients = await Promise.all([1, 1, 1, 1, 2].map((last) => client(server, `192.0.2.${last}`)));
    const counts = await Promise.all(clients.map((each) => burst(each, 8)));
    expect(counts.pop()).toBe(8);
    expect(counts.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(20);
  });

  it('on gestures keeps them from being a nuisance', async () => {
    const [host] = await pair(await serve(yard));
    expect(await burst(host, 20, 'gesture', { gesture: 'taunt' })).toBeLessThanOrEqual(2 * LIMITS.gesturesPerSecond);
  });

  it('on connections holds for an address and in all, and a closed one frees its place', async () => {
    const server = await serve(yard, { proxies: 1, limits: { connections: 3, connectionsPerAddress: 2 } });
    const [first] = await Promise.all(times(2, () => client(server, '192.0.2.1')));
    await expect(client(server, '198.51.100.9, 192.0.2.1')).rejects.toThrow();
    await client(server, '192.0.2.2');
    await expect(client(server, '192.0.2.3')).rejects.toThrow();
    first.socket.disconnect();
    await until(() => client(server, '192.0.2.1'));
  });

  it('cannot be dodged by a header, unless there is said to be a proxy', async () => {
    const server = await serve(yard, { limits: { connectionsPerAddress: 1 } });
    await client(server, '192.0.2.1');
    await expect(client(server, '192.0.2.2')).rejects.toThrow();
    expect(server.warnings).toEqual([expect.stringContaining('--proxies')]);
  });

  it('on what is unread closes a client that asks and never listens', async () => {
    const [deaf, guest] = await pair(await serve(yard));
    const { ws } = deaf.socket.io.engine.transport;
    ws.pause();
    const request = `421["sit",${JSON.stringify(deaf.seat)}]`;
    await until(() => {
      for (const _ of times(200, String)) ws.send(request);
      expect(guest.isFriendHere).toBe(false);
    });
    ws.terminate();
  });

  it('on moves leaves conceding as the way out', async () => {
    const both = await pair(await serve(yard, { limits: { movesPerMatch: 1 } }));
    await step(both, ATTACK);
    expect(await both[1].play({ type: 'skip' })).toEqual({ refused: 'illegal' });
    expect(await both[1].ask('concede', { match: 1 })).toEqual({});
  });
});

describe('a client’s address', () => {
  const of = (remoteAddress, forwarded, proxies = 0) =>
    addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, proxies);

  it.each([
    ['10.0.0.1', '198.51.100.1, 192.0.2.1', 1, '192.0.2.1'],
    ['10.0.0.1', '198.51.100.1, 192.0.2.1, 10.0.0.2', 2, '192.0.2.1'],
    ['10.0.0.1', '192.0.2.1:5000', 1, '192.0.2.1'],
    ['10.0.0.1', '[2001:db8::1]:5000', 1, '2001:db8::1'],
    ['10.0.0.1', '192.0.2.1', 2, '10.0.0.1'],
    ['10.0.0.1', 'nonsense', 1, '10.0.0.1'],
    ['::ffff:192.0.2.1', undefined, 1, '192.0.2.1'],
    ['2001:db8:0:ff:1:2:3:4', undefined, 0, '2001:db8::1'],
  ])('from %s, forwarded for %s by %i, counts as %s', (remote, forwarded, proxies, same) => {
    expect(of(remote, forwarded, proxies)).toBe(of(same));
  });

  it('tells networks apart', () => {
    const addresses = ['192.0.2.1', '192.0.2.2', '2001:db8::1', '2001:db8:0:100::1'];
    expect(new Set(addresses.map((each) => of(each))).size).toBe(4);
  });
});
