import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { friendSetup } from '../../../src/friend/setup.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { LONGEST_LINK, linkOf } from '../../../src/play/replay.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { TABLES } from '../../../src/server/match.ts';
import { client, MADE, pair, playOut, serve, step, yardForFile } from './support.ts';

const yard = yardForFile();
const ATTACK = { type: 'play', card: 'attack' };
const DAY_MS = 86_400_000;

function setClock(now) {
  vi.setSystemTime(now);
  onTestFinished(() => vi.useRealTimers());
}

function databaseOf({ data }) {
  const database = new Database(join(data, 'duels.sqlite'));
  onTestFinished(() => database.close());
  return database;
}

// Servers hold files like these. They are never edited: every release must open them.
describe('a database of version 1', () => {
  const { savedAt, duels } = JSON.parse(readFileSync('tests/fixtures/v1/duel-seats.json', 'utf8'));

  it.each(duels)('resumes its duel at $state.table, which can be played to its end', async ({ tokens, state }) => {
    setClock(savedAt);
    const data = yard.folder();
    cpSync('tests/fixtures/v1/duels.sqlite', join(data, 'duels.sqlite'));
    const server = await serve(yard, { data });
    const both = await Promise.all(tokens.map(() => client(server)));
    await Promise.all(both.map(({ ask }, index) => ask('sit', { duel: state.duel, token: tokens[index] })));
    expect(both[0].state).toMatchObject(state);
    await playOut(both, seededChance('fixture'));
    expect(both[0].state.replay).toBeDefined();
  });
});

describe('the embedded database', () => {
  it.skipIf(process.platform === 'win32')('can be read by its owner alone, in any folder', async () => {
    const server = await serve(yard);
    await pair(server);
    const modes = readdirSync(server.data).map((name) => statSync(join(server.data, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600]);
  });

  it('is refused and left as it is, if it is no database', async () => {
    const data = yard.folder();
    const [file, text] = [join(data, 'duels.sqlite'), 'Notes. '.repeat(100)];
    writeFileSync(file, text);
    await expect(serve(yard, { data })).rejects.toThrow('not a database');
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it('keeps a duel for a month from its last change', async () => {
    const server = await serve(yard);
    const [host, guest] = await pair(server);
    async function comeBack(days, { seat }, move) {
      setClock(Date.now() + days * DAY_MS);
      const { ask, play } = await client(server);
      const seated = await ask('sit', seat);
      return seated.refused ?? play(move);
    }
    expect(await comeBack(LIMITS.duelDays - 1, host, ATTACK)).toEqual(MADE);
    expect(await comeBack(LIMITS.duelDays - 1, guest, { type: 'skip' })).toEqual(MADE);
    expect(await comeBack(LIMITS.duelDays + 1, host, { type: 'skip' })).toBe('unknown');
  });

  it('refuses a move that it cannot store, shows it to nobody, and takes it later', async () => {
    const server = await serve(yard);
    const both = await pair(server);
    const database = databaseOf(server);
    database.exec("create trigger no_room before update on duels begin select raise(rollback, 'disk is full'); end");
    expect(await both[0].play(ATTACK)).toEqual({ refused: 'unavailable' });
    expect(server.warnings).toEqual([expect.stringContaining('disk is full')]);
    for (const { ask, seat, heard } of both) {
      expect((await ask('sit', seat)).state.moveCount).toBe(0);
      expect(heard.map(([name]) => name)).not.toContain('moved');
    }
    database.exec('drop trigger no_room');
    await step(both, ATTACK);
  });

  it('applies a move once when two servers share its folder', async () => {
    const one = await serve(yard);
    const two = await serve(yard, { data: one.data });
    const [host] = await pair(one);
    const tab = await client(two);
    await tab.ask('sit', host.seat);
    const replies = await Promise.all([host.play(ATTACK), tab.play({ type: 'skip' })]);
    expect(replies).toEqual(expect.arrayContaining([MADE, { refused: 'stale' }]));
    const [first, second] = await Promise.all([host, tab].map(({ ask }) => ask('sit', host.seat)));
    expect(first.state).toEqual(second.state);
    expect(first.state.moveCount).toBe(1);
  });

  it.each([
    ['"version":1,"data"', '"version":99,"data"', 'unavailable'],
    ['"rules":"standard"', '"rules":"future"', 'unavailable'],
    ['"script":""', '"script":"zz"', 'unknown'],
    ['{', '', 'unknown'],
  ])('leaves a duel alone that it cannot read: %s as %s', async (good, bad, refused) => {
    const server = await serve(yard);
    const [host] = await pair(server);
    const database = databaseOf(server);
    database.prepare('update duels set text = replace(text, ?, ?)').run(good, bad);
    const stored = () => database.prepare('select text from duels').all();
    const before = stored();
    expect([await host.play(ATTACK), await host.ask('sit', host.seat)]).toEqual([{ refused }, { refused }]);
    expect(stored()).toEqual(before);
    expect(server.warnings).toEqual([expect.stringContaining('left as it is')]);
  });
});

it('warns of a Redis that is set up to lose moves', async () => {
  const { url } = await yard.redis();
  const admin = new Redis(url);
  onTestFinished(() => admin.disconnect());
  async function warningsWith(name, value) {
    await admin.config('SET', name, value);
    return (await serve(yard, { redis: url })).warnings;
  }
  const [crash, eviction] = ['appendonly yes', 'noeviction'].map((advice) => expect.stringContaining(advice));
  expect(await warningsWith('maxmemory-policy', 'volatile-lru')).toEqual([]);
  expect(await warningsWith('maxmemory', '1gb')).toEqual([eviction]);
  expect(await warningsWith('appendonly', 'no')).toEqual([crash, eviction]);
});

it('gives no link to a match that is too long for one', () => {
  const link = (length) => linkOf(TABLES['chamber-deck'].notation, friendSetup('standard', 1), 'a'.repeat(length));
  expect([link(100)?.length, link(LONGEST_LINK)]).toEqual([112, undefined]);
});
