import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MOVE_SIZE, padded } from '../../../src/friend/padding.ts';
import { friendSetup } from '../../../src/friend/setup.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';
import { SIDES } from '../../../src/play/rules.ts';
import { move, newDuel, join as seatGuest } from '../../../src/server/changes.ts';
import { resultOf, writeDuel } from '../../../src/server/duel.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { deal, TABLES } from '../../../src/server/match.ts';
import { openEmbedded } from '../../../src/server/stores/embedded.ts';
import { moveFor, stateFor } from '../../../src/server/views.ts';
import { client, pair, serve, step, terms, yardForFile } from './support.ts';

const yard = yardForFile();
const play = (card) => ({ type: 'play', card });
const SKIP = { type: 'skip' };

/** Plays in a duel whose tokens and deal are given, and gives every message that each side was sent. */
async function trafficOf(table, script, moves) {
  const invitation = terms({ table, token: 'a'.repeat(32) });
  const server = await serve(yard);
  const [host, guest] = await Promise.all([client(server), client(server)]);
  const { duel } = (await (await client(server)).ask('invite', invitation)).state;
  const store = openEmbedded(server.data);
  const before = await store.read(duel);
  const stored = JSON.parse(before);
  const text = JSON.stringify({ ...stored, data: { ...stored.data, script } });
  await store.replace(before, { id: duel, text, expires: Date.now() + 60_000 });
  store.close();

  const seats = [invitation.token, 'b'.repeat(32)].map((token) => ({ duel, token }));
  await guest.ask('join', { ...seats[1], mask: 'harlequin' });
  await host.ask('sit', seats[0]);
  for (const each of moves) {
    await step([host, guest], each);
    // What a reload is told, and how a guess at the last move is answered.
    for (const [index, side] of [host, guest].entries()) {
      await side.ask('sit', seats[index]);
      await side.ask('move', { match: 1, moveCount: side.state.moveCount - 1, move: play('read-tell') });
    }
  }
  return [host.traffic, guest.traffic];
}

const sizes = (traffic) => traffic.map((text) => Buffer.byteLength(text));

describe('two duels that differ only in a secret', () => {
  const bluff = (...moves) => ['bluff-and-blade', '', moves];
  // A script opens with the two hands and the load.
  const chamber = (script, ...moves) => ['chamber-deck', script, moves];
  it.each([
    [
      'an attack',
      0,
      ...['attack', 'bluff-attack'].map((card) => bluff(play(card), play('defend'), SKIP, play('attack'))),
    ],
    ['a defence', 1, ...['defend', 'bluff-defend'].map((card) => bluff(play('attack'), play(card), SKIP, SKIP))],
    ['a hand', 0, ...['bnrcsw4', 'nswcsw4'].map((script) => chamber(script, play('steel-nerve')))],
    ['the load, and a peek at it', 0, ...['bnrcsw1', 'bnrcsw5'].map((script) => chamber(script, play('read-tell')))],
  ])('%s: the other side is sent the same bytes, and its owner the same sizes', async (_, owner, one, other) => {
    const [first, second] = await Promise.all([trafficOf(...one), trafficOf(...other)]);
    expect(first[1 - owner].join()).toContain('"moved"');
    expect(first[1 - owner]).toEqual(second[1 - owner]);
    expect(first[owner]).not.toEqual(second[owner]);
    const news = (traffic) => sizes(traffic.filter((text) => text.includes('"view"')));
    expect(news(first[owner])).toEqual(news(second[owner]));
  });
});

it('pads every message of a match in play, with room to spare, under every rule set', () => {
  let least = Infinity;
  for (const { id, rules, choices } of Object.values(TABLES))
    for (const [index, ruleSet] of times(15, () => choices.rules)
      .flat()
      .entries()) {
      const chance = seededChance(id, index);
      const opened = newDuel('f'.repeat(24), 'B'.repeat(9), id, ruleSet, { tokenHash: 'a', mask: 'railbird-ghost' });
      let duel = seatGuest(
        { ...opened, match: deal(id, friendSetup(ruleSet, 1), chance) },
        { tokenHash: 'b', mask: 'plague-doctor' },
      );
      for (let before = duel; !resultOf(duel.match); before = duel) {
        const { state, moves } = duel.match;
        const request = { match: 1, moveCount: moves.length, move: chance.pick('move', rules.legalMoves(state)) };
        expect(JSON.stringify(padded({ ...request, match: 1e6, moveCount: 1e3 }, MOVE_SIZE))).toHaveLength(MOVE_SIZE);
        duel = move(duel, rules.toMove(state), request, LIMITS.movesPerMatch);
        if (resultOf(duel.match)) break;
        for (const message of SIDES.flatMap((side) => [stateFor(duel, side), moveFor(duel, before, side)])) {
          least = Math.min(least, message.padding.length);
          expect(message.replay ?? message.end).toBeUndefined();
        }
      }
      expect(writeDuel(duel).length).toBeLessThan(2000);
    }
  expect(least).toBeGreaterThan(32);
});

it('compresses nothing, and stores no token or address', async () => {
  const server = await serve(yard);
  const both = await pair(server);
  expect(both[0].socket.io.engine.transport.ws.extensions).toBe('');
  const files = readdirSync(server.data)
    .map((name) => readFileSync(join(server.data, name), 'latin1'))
    .join();
  expect(files).toContain(both[0].seat.duel);
  for (const secret of [...both.map(({ seat }) => seat.token), '127.0.0.1']) expect(files).not.toContain(secret);
});

it('deals unpredictably', () => {
  const scripts = times(50, () => deal('chamber-deck', friendSetup('standard', 1)).script);
  // There are 2,400 deals.
  expect(new Set(scripts).size).toBeGreaterThan(40);
});
