// All the writes that arrive together share a transaction, and so one flush to the disk.
import Database from 'libsql';

export function openDatabase(file: string): Database.Database {
  const database = new Database(file);
  // With `synchronous = full`, a commit also survives a power cut. The timeout is for a second server on the same file.
  database.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full');
  return database;
}

interface Write {
  /** Makes the write, and gives what announces it. */
  run(): () => void;
  fail(error: unknown): void;
}

/** Gives a function that runs a write in the next transaction, and settles when that has been committed. */
export function groupCommits(database: Database.Database): <T>(write: () => T) => Promise<T> {
  let waiting: Write[] = [];
  function commit(): void {
    const group = waiting;
    waiting = [];
    try {
      database.exec('begin immediate');
      const announcements = group.map(({ run }) => run());
      database.exec('commit');
      for (const announce of announcements) announce();
    } catch (error) {
      for (const { fail } of group) fail(error);
      if (database.open && database.inTransaction) database.exec('rollback');
    }
  }
  return (write) =>
    new Promise((resolve, fail) => {
      function run(): () => void {
        const result = write();
        return () => resolve(result);
      }
      if (waiting.push({ run, fail }) === 1) setImmediate(commit);
    });
}
