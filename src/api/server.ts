import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import { codeOf, messageOf, SetupError } from '../platform/errors.js';
import type { ApiDependencies } from './dependencies.js';
import { startGraphqlHttp } from './graphql-http.js';
import { serveGraphqlWs } from './graphql-ws.js';
import { createRoutes } from './routes.js';

/** Longer than the 60 s of common proxies, so that they never reuse a socket as it closes. */
const KEEP_ALIVE_MS = 65_000;
const CLOSE_IDLE_EVERY_MS = 50;
/** A little longer than a request can wait for its turn. */
const MAX_CLOSING_MS = 65_000;

export interface ApiServer {
  url: string;
  /** Takes no more connections, closes the WebSockets, and waits for the requests in progress. */
  close(): Promise<void>;
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      codeOf(error) === 'EADDRINUSE'
        ? `PORT ${port} is already in use on ${host}.`
        : `HOST and PORT cannot be listened on: ${messageOf(error)}.`,
    );
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Node does not count a socket that has sent no request as idle, and would wait on it for ever. */
function trackUnusedSockets(server: Server): Set<Socket> {
  const unused = new Set<Socket>();
  const markUsed = ({ socket }: IncomingMessage): void => void unused.delete(socket);
  server.on('connection', (socket) => {
    unused.add(socket.once('close', () => unused.delete(socket)));
  });
  server.on('request', markUsed).on('upgrade', markUsed);
  return unused;
}

export async function startApiServer(
  deps: ApiDependencies,
  { host, port }: { host: string; port: number },
): Promise<ApiServer> {
  const graphql = await startGraphqlHttp(deps);
  const routes = createRoutes(deps, graphql.handler);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, routes);
  const unused = trackUnusedSockets(server);
  const url = await listen(server, host, port);
  const closeSockets = serveGraphqlWs(deps, server);

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    for (const socket of unused) socket.destroy();
    const lastResort = setTimeout(() => server.closeAllConnections(), MAX_CLOSING_MS);
    // A connection that is busy now would otherwise stay open, idle, once its request is done.
    const timer = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS);
    await Promise.all([closeSockets(), closed]);
    clearInterval(timer);
    clearTimeout(lastResort);
    await graphql.stop();
  }
  return { url, close };
}
