import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import { codeOf, messageOf, SetupError } from '../platform/errors.js';

/** Longer than the 60 s of common proxies, so that they never reuse a socket as it closes. */
const KEEP_ALIVE_MS = 65_000;
const CLOSE_IDLE_EVERY_MS = 50;
/** A little longer than a request can wait for its turn. */
const MAX_CLOSING_MS = 62_000;

export interface Address {
  host: string;
  port: number;
  /** The prefix of its HOST and PORT settings, for error messages. */
  prefix?: string;
}

export interface HttpServer {
  url: string;
  /** Takes no more connections, and waits for the requests in progress. */
  close(): Promise<void>;
}

async function listen(server: Server, { host, port, prefix = '' }: Address): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      codeOf(error) === 'EADDRINUSE'
        ? `${prefix}PORT ${port} is already in use on ${host}.`
        : `${prefix}HOST and ${prefix}PORT cannot be listened on: ${messageOf(error)}.`,
    );
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

function trackSockets(server: Server): Set<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  return sockets;
}

export async function startHttpServer(
  routes: RequestListener,
  address: Address,
): Promise<HttpServer & { server: Server }> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, routes);
  const sockets = trackSockets(server);
  const url = await listen(server, address);

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    // Node does not count a socket that has sent nothing as idle, and would wait on it for ever.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    const lastResort = setTimeout(() => server.closeAllConnections(), MAX_CLOSING_MS);
    // A connection that is busy now would otherwise stay open, idle, once its request is done.
    const timer = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS);
    await closed;
    clearInterval(timer);
    clearTimeout(lastResort);
  }
  return { server, url, close };
}
