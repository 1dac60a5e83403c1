import { io, type Socket } from 'socket.io-client';
import { type ClientEvents, type Reply, type Requests, type ServerEvents, SOCKET_PATH } from '../protocol.ts';

/** A request is given up after this long. If the line was open all the while, it is taken to be dead. */
const PATIENCE_MS = 8000;
const LONGEST_WAIT_TO_RECONNECT_MS = 3000;

export interface Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  /** It never rejects: a request that gets no answer is refused as `unavailable`. */
  ask<Name extends keyof Requests>(name: Name, request: Requests[Name][0]): Promise<Reply<Requests[Name][1]>>;
  close(): void;
}

/** Takes the server's full address, which is that of a folder. It connects again whenever the line is lost. */
export function connect(server: string): Connection {
  const { origin, pathname } = new URL(SOCKET_PATH, server);
  const socket: Connection['socket'] = io(origin, {
    path: pathname,
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: LONGEST_WAIT_TO_RECONNECT_MS,
  });
  let isClosed = false;
  // Socket.IO does not come back by itself when it is the server that hung up.
  socket.on('disconnect', (reason) => {
    if (reason === 'io server disconnect') setTimeout(() => isClosed || socket.connect(), LONGEST_WAIT_TO_RECONNECT_MS);
  });

  return {
    socket,
    async ask(name, request) {
      const line = socket.id;
      try {
        return await (socket as Socket).timeout(PATIENCE_MS).emitWithAck(name, request);
      } catch {
        // A phone that changes its network is not told, and the heartbeat would take far longer to find out.
        if (line && socket.id === line) socket.io.engine.close();
        return { refused: 'unavailable' };
      }
    },
    close(): void {
      isClosed = true;
      socket.disconnect();
    },
  };
}
