import { Redis } from 'ioredis';

export const PREFIX = 'chamber-deck:';
const PATIENCE_MS = 3000;
const RECONNECT_MS = 250;

/** A Lua script. It names its own keys, all of which are on one Redis. */
export function script<T>(redis: Redis, name: string, lua: string): (...values: (string | number)[]) => Promise<T> {
  redis.defineCommand(name, { numberOfKeys: 0, lua: `local prefix = '${PREFIX}'\n${lua}` });
  const commands = redis as unknown as Record<string, (...values: unknown[]) => Promise<T>>;
  return (commands[name] as (typeof commands)[string]).bind(redis);
}

/** How Redis, as it is set up, could lose a move that it has taken. One that will not say gives nothing. */
export async function risksOf(redis: Redis): Promise<string[]> {
  const info = await redis.info().catch(() => '');
  const evicts = /^maxmemory:[1-9]/m.test(info) && !/^maxmemory_policy:noeviction/m.test(info);
  return [
    ...(/^aof_enabled:0/m.test(info) ? ['Redis will lose recent moves if it crashes. Set "appendonly yes".'] : []),
    ...(evicts ? ['Redis will drop duels when it is full. Set "maxmemory-policy noeviction".'] : []),
  ];
}

/** Rejects if Redis cannot be reached now. Later it reconnects by itself. No message of its own holds the password. */
export async function connectRedis(url: string): Promise<Redis> {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address?.host || !/^rediss?:$/.test(address.protocol) || !/^\/?\d*$/.test(address.pathname))
    throw new Error(
      '--redis takes an address such as redis://host:6379/0. Any sign in its password must be %-escaped.',
    );
  const redis = new Redis(url, {
    lazyConnect: true,
    // While Redis is away, a request is refused at once. The page makes it again, so nothing is held back or resent here.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  let cause: Error | undefined;
  redis.on('error', (error) => {
    cause = error;
  });
  await redis.connect().catch((error: Error) => {
    cause ??= error;
  });
  if (!cause) return redis;
  redis.disconnect();
  throw new Error(`Redis at ${address.host} cannot be used: ${cause.message || (cause as NodeJS.ErrnoException).code}`);
}
