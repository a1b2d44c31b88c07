import type { Server } from 'node:http';
import { GraphQLError, type ExecutionArgs } from 'graphql';
import { CloseCode, type Context, type SubscribePayload } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { isOutage } from '../platform/database/connect.js';
import { Refusal } from '../platform/errors.js';
import { revocableIdsOf, revocationTopic, type Actor } from '../workspaces/actor.js';
import type { ApiDependencies } from './dependencies.js';
import { formatResultError, toPublicError } from './errors.js';
import { checkDocument, MAX_REQUEST_BYTES } from './limits.js';

/** A revocation's signal can be lost, so an open socket's credential is also checked this often. */
const RECHECK_EVERY_MS = 30_000;
/** graphql-ws clients reconnect after this code, and can then resume by cursor. */
const TRY_AGAIN_LATER = 1013;

type Connection = Context<Record<string, unknown> | undefined, Extra>;

function authorizationOf({ connectionParams, extra }: Connection): unknown {
  return (
    connectionParams?.authorization ??
    connectionParams?.Authorization ??
    extra.request.headers.authorization
  );
}

function closeAsForbidden(socket: WebSocket): void {
  socket.close(CloseCode.Forbidden, 'The credential is unknown or revoked.');
}

function closeFor(error: unknown, socket: WebSocket): void {
  if (error instanceof Refusal) closeAsForbidden(socket);
  else socket.close(TRY_AGAIN_LATER, 'The server is unavailable. Connect again.');
}

function closeOnRevocation(deps: ApiDependencies, connection: Connection, actor: Actor): void {
  const { socket } = connection.extra;
  if (actor.kind === 'anonymous' || socket.readyState !== socket.OPEN) return;

  const stops = revocableIdsOf(actor).map((id) =>
    deps.signals.listen(revocationTopic(id), () => closeAsForbidden(socket)),
  );
  const timer = setInterval(() => {
    deps.credentials.identify(authorizationOf(connection)).catch((error: unknown) => {
      if (error instanceof Refusal) closeAsForbidden(socket);
    });
  }, RECHECK_EVERY_MS);
  socket.once('close', () => {
    for (const stopListening of stops) stopListening();
    clearInterval(timer);
  });
}

async function prepare(
  { schema, credentials, persisted, callerOf, log }: ApiDependencies,
  connection: Connection,
  payload: SubscribePayload,
): Promise<ExecutionArgs | readonly GraphQLError[]> {
  try {
    const actor = await credentials.identify(authorizationOf(connection));
    const source = await persisted.chooseSource(actor, payload);
    const { document, errors } = checkDocument(schema, source ?? '');
    const { operationName, variables: variableValues } = payload;
    const contextValue = { actor, caller: callerOf(connection.extra.request) };
    return errors ?? { schema, document, operationName, variableValues, contextValue };
  } catch (error) {
    if (isOutage(error)) closeFor(error, connection.extra.socket);
    return [toPublicError(error, log)];
  }
}

/** An event that could not be read must not pass for delivered, so its subscriber has to resume. */
function closeOnOutage({ extra }: Connection, errors: readonly GraphQLError[]): void {
  const outage = errors.find(({ originalError }) => originalError && isOutage(originalError));
  if (outage) closeFor(outage, extra.socket);
}

/** Returns the function that closes every socket. */
export function serveGraphqlWs(deps: ApiDependencies, server: Server): () => Promise<void> {
  const { log } = deps;
  const sockets = new WebSocketServer({ server, path: '/graphql', maxPayload: MAX_REQUEST_BYTES });

  // Sending waits for the socket, so a subscriber that stops reading stops its own stream. It
  // also misses the library's pings, and is disconnected.
  const served = useServer(
    {
      isProd: true,
      async onConnect(connection) {
        try {
          const actor = await deps.credentials.identify(authorizationOf(connection));
          closeOnRevocation(deps, connection, actor);
          return true;
        } catch (error) {
          closeFor(error, connection.extra.socket);
          return false;
        }
      },
      onSubscribe: (connection, _id, payload) => prepare(deps, connection, payload),
      onOperation: (_connection, _id, payload, args, result) =>
        deps.persisted.endOnRevocation(payload, args, result),
      onNext(connection, _id, _payload, _args, { data, errors }) {
        if (!errors) return;
        closeOnOutage(connection, errors);
        return { data, errors: errors.map((error) => formatResultError(error, log)) };
      },
      onError(connection, _id, _payload, errors) {
        closeOnOutage(connection, errors);
        return errors.map((error) => toPublicError(error.originalError ?? error, log).toJSON());
      },
    },
    sockets,
  );
  return async () => served.dispose();
}
