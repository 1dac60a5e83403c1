// Plays duels through the page's own client, as fast as they will go, while things go wrong.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, connect } from '../../src/friend/link/connection.ts';
import { type SeatedDuel, staySeated } from '../../src/friend/link/seated.ts';
import type { Requests, Seat, Seated } from '../../src/friend/protocol.ts';
import { DUEL_TABLES } from '../../src/friend/terms.ts';
import type { Chance } from '../../src/play/chance.ts';
import { at, sum, times } from '../../src/play/lists.ts';
import { startBalancer } from './balancer.ts';
import { type Audit, audit, type Ledger } from './ledger.ts';
import { movesIn, newToken } from './player.ts';
import type { Process } from './processes.ts';

export const FAULTS = ['reload', 'second tab', 'dropped connection', 'killed server', 'killed Redis'] as const;
export type Fault = (typeof FAULTS)[number];

const DUELS = 2;
const PATIENCE_MS = 50_000;
const MOMENTS_MS = times(30, (index) => index);

interface Page {
  readonly seat: Seat;
  readonly ledger: Ledger;
  readonly duel: SeatedDuel;
}

async function until(what: string, isSo: () => boolean): Promise<void> {
  for (const start = performance.now(); !isSo(); await sleep(2))
    if (performance.now() - start > PATIENCE_MS) throw new Error(`The duels stalled before ${what}.`);
}

async function getSeated<Name extends 'invite' | 'join' | 'sit'>(
  connection: Connection,
  name: Name,
  request: Requests[Name][0],
): Promise<Seated> {
  for (; ; await sleep(50)) {
    const reply = await connection.ask(name, request);
    if ('state' in reply) return reply;
    if (reply.refused !== 'unavailable') throw new Error(`${name} was refused as ${reply.refused}.`);
  }
}

function noting(connection: Connection, ledger: Ledger): Connection {
  return {
    ...connection,
    async ask(name, request) {
      if ('move' in request) ledger.asked.push(request);
      const reply = await connection.ask(name, request);
      if ('move' in request && !('refused' in reply)) ledger.acknowledged.push(request);
      return reply;
    },
  };
}

/** Throws if play ever fails to go on, or if the pages do not end up seeing each other. */
export async function playThrough(
  faults: readonly Fault[],
  { servers, redis }: { servers: readonly Process[]; redis?: Process },
  chance: Chance,
): Promise<Audit> {
  const balancer = await startBalancer(servers.map(({ url }) => url));
  const ledgers = times(DUELS, (): Ledger => ({ asked: [], acknowledged: [], shown: [] }));
  const pages = new Set<Page>();
  let isLastMatch = false;

  async function open(ledger: Ledger, token: string, sit: (connection: Connection) => Promise<Seated>): Promise<Page> {
    const connection = noting(connect(balancer.url), ledger);
    const seated = await sit(connection);
    const seat = { duel: seated.state.duel, token };
    const note = (): void => void ledger.shown.push(duel.state());
    const ignore = (): void => {};
    const listener = { onMove: note, onChange: note, onStatus: ignore, onGesture: ignore, onGone: ignore };
    const duel = staySeated(connection, seat, seated, listener);
    note();
    const page = { seat, ledger, duel };
    pages.add(page);
    return page;
  }
  const reopen = ({ ledger, seat }: Page): Promise<Page> =>
    open(ledger, seat.token, (connection) => getSeated(connection, 'sit', seat));
  function close(page: Page): void {
    pages.delete(page);
    page.duel.close();
  }

  function act({ duel }: Page): void {
    const state = duel.state();
    if (!state.masks.opponent || duel.isSending()) return;
    const moves = movesIn(state);
    if (moves.length > 0) duel.move(chance.pick('move', moves));
    else if (state.replay && !isLastMatch && !state.wantsRematch.includes(state.side)) duel.rematch();
  }

  async function restart(killed: Process | undefined): Promise<void> {
    if (!killed) throw new Error('There is no such process to kill.');
    await killed.kill();
    await killed.start();
  }

  const CAUSE: Record<Fault, (page: Page) => unknown> = {
    reload(page) {
      close(page);
      return reopen(page);
    },
    // Both tabs then race to move, and each seat keeps its newest two.
    async 'second tab'(page) {
      await reopen(page);
      [...pages]
        .filter(({ seat }) => seat.token === page.seat.token)
        .slice(0, -2)
        .forEach(close);
    },
    'dropped connection': () => chance.pick('line', [...balancer.lines]).destroy(),
    'killed server': () => restart(chance.pick('server', servers)),
    'killed Redis': () => restart(redis),
  };

  const playing = setInterval(() => pages.forEach(act), 3);
  try {
    for (const [index, ledger] of ledgers.entries()) {
      const [token, guest] = [newToken(), newToken()];
      const terms = { token, table: at(DUEL_TABLES, index % 2), rules: 'standard', mask: 'witch' } as const;
      const { seat } = await open(ledger, token, (connection) => getSeated(connection, 'invite', terms));
      await open(ledger, guest, (connection) =>
        getSeated(connection, 'join', { ...seat, token: guest, mask: 'witch' }),
      );
    }
    for (const fault of faults) {
      const counts = ledgers.map(({ acknowledged }) => acknowledged.length);
      const hasGoneOn = ({ acknowledged }: Ledger, index: number): boolean => acknowledged.length > at(counts, index);
      await until(`a ${fault}`, () => ledgers.every(hasGoneOn) && balancer.lines.size > 0);
      await sleep(chance.pick('moment', MOMENTS_MS));
      await CAUSE[fault](chance.pick('page', [...pages]));
    }
    isLastMatch = true;
    const isSettled = ({ duel, ledger }: Page): boolean =>
      !!duel.state().replay &&
      duel.isConnected() &&
      duel.isFriendHere() &&
      !duel.isSending() &&
      ledger.shown.every(({ version }) => version <= duel.state().version);
    await until('their end', () => [...pages].every(isSettled));
  } finally {
    clearInterval(playing);
    pages.forEach(close);
    balancer.close();
  }
  const audits = ledgers.map(audit);
  const total = (figure: keyof Audit): number => sum(audits.map((each) => each[figure]));
  return { moves: total('moves'), lost: total('lost'), doubled: total('doubled') };
}
