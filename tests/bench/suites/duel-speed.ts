import { setTimeout as sleep } from 'node:timers/promises';
import { DUEL_TABLES, type DuelTable } from '../../../src/friend/terms.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { at, sum, times } from '../../../src/play/lists.ts';
import { inYard, type Process, type Yard } from '../../duels/processes.ts';
import { inPool, ownPair, type Pair, rivalPair } from '../duels/clients.ts';
import { duelServer, installRival, rivalServer, UNHURRIED, usageOf } from '../duels/servers.ts';
import { median } from '../meter/metrics.ts';
import { inTurns, pluck, ratioOf, repeat } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import { atLeast, atMost } from '../verdict.ts';

const MATCHES = 2000;
const PACE_MS = 3000;
const PHASES = times(PACE_MS, (ms) => ms);
const ROUNDS = 10;
const RACE = { warmUp: 200, matches: 600, atOnce: 100 };

type Seat<Seated extends Pair> = (url: string, table: DuelTable) => Promise<Seated>;

/** Half of them at each table. */
function seatMany<Seated extends Pair>(server: Process, count: number, seat: Seat<Seated>): Promise<Seated[]> {
  const tables = times(count, (index) => at(DUEL_TABLES, index % DUEL_TABLES.length));
  return inPool(tables, 20, (table) => seat(server.url, table));
}

type Load = Record<'median' | 'p99' | 'worst' | 'cpuShare' | 'heapKb' | 'rssKb' | 'rssMb', number>;

async function holdMatches(yard: Yard, seed: string): Promise<Load> {
  const server = await duelServer(yard);
  const empty = await usageOf(server, true);
  const pairs = await seatMany(server, MATCHES, ownPair);
  const chance = seededChance(seed, 'load');
  const before = await usageOf(server);
  const start = performance.now() + 100;
  const waits: number[] = [];
  await Promise.all(
    pairs.map(async (pair) => {
      const phase = chance.pick('phase', PHASES);
      for (let round = 0; round < ROUNDS; round++) {
        // A move is timed from when it was due, so that a stall counts against every move that it delays.
        const due = start + phase + round * PACE_MS;
        await sleep(Math.max(0, due - performance.now()));
        const from = Math.min(due, performance.now());
        if (!(await pair.move(chance))) await pair.rematch();
        waits.push(performance.now() - from);
      }
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const full = await usageOf(server, true);
  for (const pair of pairs) pair.close();
  waits.sort((a, b) => a - b);
  const percentile = (share: number): number => at(waits, Math.ceil(share * waits.length) - 1);
  return {
    median: percentile(0.5),
    p99: percentile(0.99),
    worst: percentile(1),
    cpuShare: (full.cpuMs - before.cpuMs) / 1000 / seconds,
    heapKb: (full.heap - empty.heap) / MATCHES / 1000,
    rssKb: (full.rss - empty.rss) / MATCHES / 1000,
    rssMb: full.rss / 1e6,
  };
}

/** One process with its own database and the usual limits. A move is over when it is acknowledged and both sides have it. */
export const duelLoad: Suite = async ({ runs, seed }) => {
  const samples = await repeat(runs, () => inYard((yard) => holdMatches(yard, seed)));
  const figure = (name: keyof Load): number | null => median(samples.map((each) => each[name]));
  return {
    figures: samples,
    table: [
      [`${MATCHES} matches, a move every ${PACE_MS / 1000} s each`, 'Measured'],
      ['A move, median, ms', figure('median')],
      ['A move, 99th percentile, ms', atMost(50)(figure('p99'))],
      ['A move, slowest, ms', figure('worst')],
      ['Server, CPU seconds a second', figure('cpuShare')],
      ['Heap and buffers for a match and its two sockets, kB', figure('heapKb')],
      ['Resident memory for the same, kB', figure('rssKb')],
      ['Resident memory in all, MB', figure('rssMb')],
    ],
  };
};

/** Seats everyone first, and times only the moves of whole matches. */
async function race(
  server: Process,
  seat: Seat<Pair>,
  seed: string,
): Promise<Record<'moves' | 'perSecond' | 'cpuMs', number>> {
  const chance = seededChance(seed, 'race');
  const pairs = await seatMany(server, RACE.warmUp + RACE.matches, seat);
  async function playOut(pair: Pair): Promise<number> {
    let moves = 0;
    while (await pair.move(chance)) moves++;
    return moves;
  }
  await inPool(pairs.slice(0, RACE.warmUp), RACE.atOnce, playOut);
  const [before, start] = [await usageOf(server), performance.now()];
  const moves = sum(await inPool(pairs.slice(RACE.warmUp), RACE.atOnce, playOut));
  const [ms, after] = [performance.now() - start, await usageOf(server)];
  for (const pair of pairs) pair.close();
  return { moves, perSecond: (moves / ms) * 1000, cpuMs: (after.cpuMs - before.cpuMs) / moves };
}

/** tests/bench/rival/README.md says how the two are made alike. */
export const duelRival: Suite = async ({ runs, seed }) => {
  installRival();
  const racers = [
    async (yard: Yard) => race(await rivalServer(yard), rivalPair, seed),
    async (yard: Yard) => race(await duelServer(yard, ...UNHURRIED), ownPair, seed),
  ];
  const samples = await inTurns(runs, racers, inYard);
  const [rivalRate = null, ownRate = null] = pluck(samples, 'perSecond').map(median);
  const [rivalCpu = null, ownCpu = null] = pluck(samples, 'cpuMs').map(median);
  return {
    figures: samples,
    table: [
      [`${RACE.atOnce} matches at once, at full speed`, 'boardgame.io', 'This server', 'Ratio'],
      ['Moves a second', rivalRate, ownRate, atLeast(2)(ratioOf(ownRate, rivalRate))],
      ['Server CPU for a move, ms', rivalCpu, ownCpu, ratioOf(ownCpu, rivalCpu)],
    ],
  };
};
