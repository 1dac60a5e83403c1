// Duels in Redis, for any number of processes. A duel is a hash that expires; two sorted sets count those that have not.
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { connectRedis, PREFIX, risksOf, script } from './redis-client.ts';
import { redisPeers } from './redis-peers.ts';
import type { Store } from './store.ts';

const PUT = `
  local id, text, expires = ARGV[1], ARGV[2], ARGV[3]
  local duel, all = prefix .. 'duel:' .. id, prefix .. 'duels'
  local function put(address)
    local own = prefix .. 'duels:' .. address
    redis.call('hset', duel, 'text', text, 'address', address)
    redis.call('pexpireat', duel, expires)
    redis.call('zadd', all, expires, id)
    redis.call('zadd', own, expires, id)
    redis.call('pexpireat', own, redis.call('zrange', own, -1, -1, 'withscores')[2])
  end`;

const CREATE = `${PUT}
  local code, address, now = prefix .. 'code:' .. ARGV[4], ARGV[5], ARGV[6]
  local function isFull(set, limit)
    redis.call('zremrangebyscore', set, 0, now)
    return redis.call('zcard', set) >= tonumber(limit)
  end
  if redis.call('exists', duel, code) > 0 then return 'taken' end
  if isFull(prefix .. 'duels:' .. address, ARGV[7]) or isFull(all, ARGV[8]) then return 'too-many' end
  put(address)
  redis.call('set', code, id)
  redis.call('pexpireat', code, expires)
  return 'created'`;

const REPLACE = `${PUT}
  local stored = redis.call('hmget', duel, 'text', 'address')
  if stored[1] ~= ARGV[4] then return 0 end
  put(stored[2])
  return 1`;

export async function openRedis(url: string, warn: (message: string) => void): Promise<Store> {
  const redis = await connectRedis(url);
  const subscriber = await connectRedis(url).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
  for (const risk of await risksOf(redis)) warn(risk);
  const create = script<Awaited<ReturnType<Store['create']>>>(redis, 'createDuel', CREATE);
  const replace = script<number>(redis, 'replaceDuel', REPLACE);
  const { peers, stop } = redisPeers(redis, subscriber, warn);

  return {
    read: async (id) => (await redis.hget(`${PREFIX}duel:${id}`, 'text')) ?? undefined,
    idOfCode: async (code) => (await redis.get(`${PREFIX}code:${code}`)) ?? undefined,
    create: ({ id, text, expires, code, address }, { duelsPerAddress, duels }) =>
      create(id, text, expires, code, address, Date.now(), duelsPerAddress, duels),
    replace: async (before, { id, text, expires }) => (await replace(id, text, expires, before)) === 1,
    counter: (name, duration) =>
      new RateLimiterRedis({ storeClient: redis, keyPrefix: PREFIX + name, duration, points: 0 }),
    peers,
    close(): void {
      stop();
      for (const client of [redis, subscriber]) client.disconnect();
    },
  };
}
