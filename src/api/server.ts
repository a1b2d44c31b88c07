import type { Router } from 'express';
import type { ApiDependencies } from './dependencies.js';
import { startGraphqlHttp } from './graphql-http.js';
import { serveGraphqlWs } from './graphql-ws.js';
import { startHttpServer, type Address, type HttpServer } from './http-server.js';
import { createRoutes } from './routes.js';

/** Closing it also closes the WebSockets. */
export async function startApiServer(
  deps: ApiDependencies,
  health: Router,
  address: Address,
): Promise<HttpServer> {
  const graphql = await startGraphqlHttp(deps);
  const http = await startHttpServer(createRoutes(deps, graphql.handler, health), address);
  const closeSockets = serveGraphqlWs(deps, http.server);

  async function close(): Promise<void> {
    await Promise.all([http.close(), closeSockets()]);
    await graphql.stop();
  }
  return { url: http.url, close };
}
