// Duels in one SQLite file.
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { groupCommits, openDatabase } from './sqlite.ts';
import type { Store } from './store.ts';

const SWEEP_MS = 3_600_000;

const SCHEMA = `
  create table if not exists duels (
    id text primary key, code text not null unique, address text not null, expires integer not null, text text not null
  );
  create index if not exists duels_by_address on duels (address);
  create index if not exists duels_by_expiry on duels (expires);`;

export function openEmbedded(folder: string): Store {
  const file = join(folder, 'duels.sqlite');
  // It holds the secrets of matches in play. SQLite gives its log the same mode.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) appendFileSync(file, '', { mode: 0o600 });
  const database = openDatabase(file);
  database.exec(SCHEMA);
  const write = groupCommits(database);

  function query<T>(sql: string): (...values: unknown[]) => T | undefined {
    const statement = database.prepare(sql).raw();
    return (...values) => (statement.get(values) as [T] | undefined)?.[0];
  }
  function command(sql: string): (...values: unknown[]) => number {
    const statement = database.prepare(sql);
    return (...values) => statement.run(values).changes;
  }
  const textOf = query<string>('select text from duels where id = ? and expires > ?');
  const idOf = query<string>('select id from duels where code = ? and expires > ?');
  const isTaken = query<1>('select 1 from duels where id = ? or code = ?');
  const countAll = query<number>('select count(*) from duels');
  const countFrom = query<number>('select count(*) from duels where address = ?');
  const insert = command('insert into duels (id, code, address, expires, text) values (?, ?, ?, ?, ?)');
  const update = command('update duels set text = ?, expires = ? where id = ? and text = ? and expires > ?');
  const dropExpired = command('delete from duels where expires <= ?');

  // A sweep that fails is made up for by the next.
  const sweeping = setInterval(() => write(() => dropExpired(Date.now())).catch(() => {}), SWEEP_MS).unref();

  return {
    read: async (id) => textOf(id, Date.now()),
    idOfCode: async (code) => idOf(code, Date.now()),
    create: ({ id, code, address, expires, text }, limits) =>
      write(() => {
        dropExpired(Date.now());
        if (isTaken(id, code)) return 'taken';
        if ((countFrom(address) ?? 0) >= limits.duelsPerAddress || (countAll() ?? 0) >= limits.duels) return 'too-many';
        insert(id, code, address, expires, text);
        return 'created';
      }),
    replace: (before, { id, text, expires }) => write(() => update(text, expires, id, before, Date.now()) === 1),
    counter: (keyPrefix, duration) => new RateLimiterMemory({ keyPrefix, duration, points: 0 }),
    close(): void {
      clearInterval(sweeping);
      database.close();
    },
  };
}
