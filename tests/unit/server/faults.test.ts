// Real processes, really killed. `npm run bench -- duel-faults` does the same 200 times.
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';
import { FAULTS, playThrough } from '../../duels/faults.ts';
import { audit } from '../../duels/ledger.ts';
import { client, command, pair, playOut, serve, step, until, yardForFile } from './support.ts';

const yard = yardForFile();
const ATTACK = { type: 'play', card: 'attack' };
const NOTHING_AMISS = { moves: expect.any(Number), lost: 0, doubled: 0 };

describe.concurrent('no move is lost or doubled', () => {
  it('by one process with its own database', async ({ expect }) => {
    const servers = [await command(yard, '--data', yard.folder())];
    const faults = FAULTS.filter((fault) => fault !== 'killed Redis');
    expect(await playThrough(faults, { servers }, seededChance('embedded'))).toEqual(NOTHING_AMISS);
  });

  it('by two processes and Redis, whose password is never printed', async ({ expect }) => {
    const redis = await yard.redis('hunter2');
    const servers = await Promise.all(times(2, () => command(yard, '--redis', redis.url)));
    expect(await playThrough(FAULTS, { servers, redis }, seededChance('redis'))).toEqual(NOTHING_AMISS);
    const printed = () => servers.map(({ output }) => output()).join();
    await until(() => expect(printed()).toContain('Redis is back.'));
    expect(printed()).not.toContain('hunter2');
  });
});

it('would notice a move that was lost, or doubled', async () => {
  const both = await pair(await serve(yard));
  const asked = [];
  both[0].socket.onAnyOutgoing((_, request) => asked.push(request));
  both[1].socket.onAnyOutgoing((_, request) => asked.push(request));
  await playOut(both, seededChance('audit'));
  const ledger = { asked, acknowledged: asked, shown: [both[0].state] };
  expect(audit(ledger)).toEqual({ moves: asked.length, lost: 0, doubled: 0 });
  expect(audit({ ...ledger, acknowledged: [{ ...asked[0], move: { type: 'insight' } }] }).lost).toBe(1);
  expect(audit({ ...ledger, shown: [{ ...both[0].state, moveCount: 1 }] }).lost).toBe(1);
  expect(audit({ ...ledger, asked: asked.slice(1) }).doubled).toBe(1);
});

describe('with Redis', () => {
  it('when a process is killed, its players are seen to go, and the move that it never announced is', async () => {
    const redis = await yard.redis();
    const [lasting, doomed] = await Promise.all([
      serve(yard, { redis: redis.url }),
      command(yard, '--redis', redis.url),
    ]);
    const [host, guest] = await pair(doomed, {}, lasting);
    const admin = new Redis(redis.url);
    onTestFinished(() => admin.disconnect());
    // As if the process had died between storing a move and publishing it.
    const key = `chamber-deck:duel:${host.seat.duel}`;
    const stored = JSON.parse(await admin.hget(key, 'text'));
    await admin.hset(key, 'text', JSON.stringify({ ...stored, data: { ...stored.data, version: 3, script: 'a' } }));
    await doomed.kill();
    await until(() => expect(guest).toMatchObject({ isFriendHere: false, state: { version: 3, moveCount: 1 } }));
    await (await client(lasting)).ask('sit', host.seat);
    await until(() => expect(guest.isFriendHere).toBe(true));
  });

  it('while Redis is away, a move is refused and shown to nobody; afterwards play and presence go on', async () => {
    const redis = await yard.redis();
    const [one, two] = await Promise.all(times(2, () => serve(yard, { redis: redis.url })));
    const both = await pair(one, {}, two);
    const [host, guest] = both;
    const [stayer, leaver] = await pair(one, {}, two);
    await redis.kill();
    expect(await host.play(ATTACK)).toEqual({ refused: 'unavailable' });
    expect(await host.ask('gesture', { gesture: 'think' })).toEqual({});
    leaver.socket.disconnect();
    await redis.start();
    await until(() =>
      expect([one, two].map(({ warnings }) => warnings.at(-1))).toEqual(times(2, () => 'Redis is back.')),
    );
    expect(guest.state.moveCount).toBe(0);
    await step(both, ATTACK);
    await until(() =>
      expect([host, guest, stayer].map(({ isFriendHere }) => isFriendHere)).toEqual([true, true, false]),
    );
  });
});
