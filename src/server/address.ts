import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** A home is commonly given a /56, any address of which its machines may use. */
const IPV6_NETWORK_BYTES = 7;

/**
 * Whom a connection's limits are counted against. Each proxy adds the address that it saw to `X-Forwarded-For`, so with
 * that many in front, the client's is that far from the end. Whatever comes before it, the client may have made up.
 */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 ? `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-proxies) : undefined;
  // Some proxies add the port.
  const bare = forwarded?.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  const written = [bare, socket.remoteAddress].find((each) => each && ipaddr.isValid(each));
  if (!written) return 'unknown';
  const address = ipaddr.process(written);
  return address.toByteArray().slice(0, IPV6_NETWORK_BYTES).join('.');
}
