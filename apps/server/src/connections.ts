import { IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** Node hands every request with an `Upgrade` header to the WebSocket handler, and `curl --http2` sends one for h2c. */
export class Request extends IncomingMessage {
  declare asksUpgrade: boolean;

  get upgrade(): boolean {
    return this.asksUpgrade && /websocket/i.test(this.headers.upgrade ?? "");
  }

  set upgrade(asks: boolean) {
    this.asksUpgrade = asks;
  }
}

export interface Connections {
  /** Ends those with no request under way. Node's own leaves those that never sent one. */
  closeIdle(): void;
  /** Ends them all. Node's own leaves WebSockets. */
  closeAll(): void;
}

export function trackConnections(server: Server): Connections {
  /** Under TLS a request's socket is another object than its connection's, but it has the same peer. */
  const peerOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress} ${remotePort}`;
  const open = new Map<string, { socket: Socket; requests: number }>();
  server.on("connection", (socket: Socket): void => {
    const peer = peerOf(socket);
    open.set(peer, { socket, requests: 0 });
    socket.once("close", () => open.delete(peer));
  });
  const begin = ({ socket }: IncomingMessage, response: ServerResponse | Socket): void => {
    const connection = open.get(peerOf(socket));
    if (!connection) return;
    connection.requests++;
    response.once("close", () => connection.requests--);
  };
  server.on("request", begin).on("upgrade", begin);
  return {
    closeIdle(): void {
      for (const { socket, requests } of open.values()) if (requests === 0) socket.destroy();
    },
    closeAll(): void {
      for (const { socket } of open.values()) socket.destroy();
    },
  };
}
