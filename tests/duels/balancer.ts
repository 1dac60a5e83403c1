import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { at } from '../../src/play/lists.ts';

export interface Balancer {
  readonly url: string;
  /** The connections that are open. Destroying one drops whatever was on its way, in both directions. */
  readonly lines: ReadonlySet<Socket>;
  close(): void;
}

/** The plainest load balancer: each connection goes to the next server, whether it is up or not. */
export async function startBalancer(urls: readonly string[]): Promise<Balancer> {
  const lines = new Set<Socket>();
  let count = 0;
  const server = createServer({ noDelay: true }, (line) => {
    const { hostname: host, port } = new URL(at(urls, count++ % urls.length));
    const onward = connect({ host, port: Number(port), noDelay: true });
    function drop(): void {
      lines.delete(line);
      line.destroy();
      onward.destroy();
    }
    lines.add(line);
    for (const end of [line, onward]) end.on('error', drop).on('close', drop);
    line.pipe(onward).pipe(line);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    lines,
    close(): void {
      server.close();
      for (const line of lines) line.destroy();
    },
  };
}
