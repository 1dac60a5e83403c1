// Each process renews a lease in Redis, and a seat is held while a process with a lease has a socket in it.
// One that may have missed anything starts again under a new name, so the others need only handle a lease that ends.
import { randomUUID } from 'node:crypto';
import { createAdapter } from '@socket.io/redis-adapter';
import type { Redis } from 'ioredis';
import { PREFIX, script } from './redis-client.ts';
import type { Peers } from './store.ts';

const RENEW_MS = 500;
const LEASE_MS = 3000;
/** Only so that the seats of a dead process do not stay for ever. */
const SEAT_SECONDS = 90 * 86_400;

// Leases are timed by Redis's clock, since the processes' own may differ.
const RENEW = `
  local leases, time = prefix .. 'processes', redis.call('time')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('zremrangebyscore', leases, 0, now)
  redis.call('zrem', leases, ARGV[2])
  local isNew = redis.call('zadd', leases, now + ${LEASE_MS}, ARGV[1])
  return { isNew, redis.call('zrange', leases, 0, -1) }`;

const HOLD = `
  local seat = prefix .. 'seat:' .. ARGV[1]
  redis.call('sadd', seat, ARGV[2])
  redis.call('expire', seat, ${SEAT_SECONDS})`;

const IS_HELD_ELSEWHERE = `
  for _, process in ipairs(redis.call('smembers', prefix .. 'seat:' .. ARGV[1])) do
    if process ~= ARGV[2] and redis.call('zscore', prefix .. 'processes', process) then return 1 end
  end
  return 0`;

export function redisPeers(
  redis: Redis,
  subscriber: Redis,
  warn: (message: string) => void,
): { peers: Peers; stop(): void } {
  const renew = script<[isNew: number, processes: string[]]>(redis, 'renewLease', RENEW);
  const hold = script(redis, 'holdSeat', HOLD);
  const isHeldElsewhere = script<number>(redis, 'isHeldElsewhere', IS_HELD_ELSEWHERE);
  let name = randomUUID();
  /** The name that the others know this process by. */
  let leased = '';
  let known: string[] = [];
  let isInTouch = true;
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;

  function loseTouch(): void {
    if (isInTouch && !isStopped) warn('Redis is not answering. Duels wait until it is back.');
    isInTouch = false;
  }
  for (const client of [redis, subscriber]) client.on('close', loseTouch);

  /** True if news may have been lost. */
  async function beat(heldSeats: () => string[]): Promise<boolean> {
    // A connection that only listens would never find out that it was dead.
    await Promise.all([subscriber.ping(), redis.ping()]);
    if (!isInTouch) {
      name = randomUUID();
      isInTouch = true;
      await Promise.all(heldSeats().map((seat) => hold(seat, name)));
      warn('Redis is back.');
    }
    const [isNew, processes] = await renew(name, leased === name ? '' : leased);
    // It stood still for so long that the others took it for dead, or Redis has lost its data.
    if (isNew && leased === name) loseTouch();
    const hasGap = known.some((process) => !processes.includes(process));
    [leased, known] = [name, processes];
    return hasGap;
  }

  // The adapter leaves a failure to publish unhandled, which would end the process.
  const publisher = {
    publish: (channel: string, message: string) => redis.publish(channel, message).catch(loseTouch),
    on: redis.on.bind(redis),
    off: redis.off.bind(redis),
  };

  return {
    peers: {
      adapter: createAdapter(publisher, subscriber, { key: `${PREFIX}news` }),
      async setHeld(seat, isHeld): Promise<void> {
        await (isHeld ? hold(seat, name) : redis.srem(`${PREFIX}seat:${seat}`, name)).catch(loseTouch);
      },
      isHeldElsewhere: async (seat) => (await isHeldElsewhere(seat, name)) === 1,
      async watch(heldSeats, onGap): Promise<void> {
        async function keepBeating(): Promise<void> {
          if (await beat(heldSeats).catch(loseTouch)) onGap();
          if (!isStopped) timer = setTimeout(keepBeating, RENEW_MS);
        }
        await beat(heldSeats);
        timer = setTimeout(keepBeating, RENEW_MS);
      },
    },
    stop(): void {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
