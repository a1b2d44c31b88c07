import type { Server } from 'node:http';
import { getOperationAST, GraphQLError, OperationTypeNode, type ExecutionArgs } from 'graphql';
import { CloseCode, type Context, type SubscribePayload } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import { WebSocket, WebSocketServer } from 'ws';
import { isOutage } from '../platform/database/connect.js';
import { RateLimited, Refusal } from '../platform/errors.js';
import { revocableIdsOf, revocationTopic, type Actor } from '../workspaces/actor.js';
import { admitOperation } from './cost.js';
import type { ApiDependencies } from './dependencies.js';
import { formatResultError, toPublicError } from './errors.js';
import { checkDocument, MAX_REQUEST_BYTES } from './limits.js';
import { OpenSubscriptions } from './open-subscriptions.js';
import { identifyAndCount, type Requester } from './rates.js';
import { SharedResults } from './shared-results.js';
import { subscribe } from './subscribe.js';

/** A revocation's signal can be lost, so an open socket's credential is also checked this often. */
const RECHECK_EVERY_MS = 30_000;
/** graphql-ws clients reconnect after this code, and can then resume by cursor. */
const TRY_AGAIN_LATER = 1013;
const MESSAGE_TOO_BIG = 1009;

type State = Record<'subscriptions', OpenSubscriptions>;
type ConnectionParams = Record<string, unknown> | undefined;
type Connection = Context<ConnectionParams, Extra & Partial<State>>;

/** `ws` itself closes on a message past `maxPayload`, and gives no reason. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === MESSAGE_TOO_BIG ? 'A WebSocket message has at most 1 MB.' : reason);
  }
}

function authorizationOf({ connectionParams, extra }: Connection): unknown {
  return (
    connectionParams?.authorization ??
    connectionParams?.Authorization ??
    extra.request.headers.authorization
  );
}

function identify(deps: ApiDependencies, connection: Connection): Promise<Requester> {
  const caller = deps.callerOf(connection.extra.request);
  return identifyAndCount(deps, authorizationOf(connection), caller);
}

function closeAsForbidden(socket: WebSocket): void {
  socket.close(CloseCode.Forbidden, 'The credential is unknown or revoked.');
}

function closeFor(error: unknown, socket: WebSocket): void {
  if (error instanceof RateLimited) socket.close(TRY_AGAIN_LATER, error.message);
  else if (error instanceof Refusal) closeAsForbidden(socket);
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
  deps: ApiDependencies,
  connection: Connection,
  payload: SubscribePayload,
): Promise<ExecutionArgs | readonly GraphQLError[]> {
  const { schema, persisted, log } = deps;
  try {
    const requester = await identify(deps, connection);
    const source = await persisted.chooseSource(requester.actor, payload);
    const { document, errors } = checkDocument(schema, source ?? '');
    if (errors) return errors;

    const { operationName, variables } = payload;
    // Without an operation nothing runs, and graphql-ws says why.
    const operation = getOperationAST(document, operationName);
    if (operation) await admitOperation(deps, requester, { document, operation, variables });
    if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
      connection.extra.subscriptions?.reserve(payload);
    }
    return { schema, document, operationName, variableValues: variables, contextValue: requester };
  } catch (error) {
    if (isOutage(error)) closeFor(error, connection.extra.socket);
    return [toPublicError(error, log)];
  }
}

/** An event that could not be read must not count as delivered, so its subscriber has to resume. */
function closeOnOutage({ extra }: Connection, errors: readonly GraphQLError[]): void {
  const outage = errors.find(({ originalError }) => originalError && isOutage(originalError));
  if (outage) closeFor(outage, extra.socket);
}

/** Returns the function that closes every socket. */
export function serveGraphqlWs(deps: ApiDependencies, server: Server): () => Promise<void> {
  const { limits, log } = deps;
  const shared = new SharedResults();
  const sockets = new WebSocketServer({
    server,
    path: '/graphql',
    maxPayload: MAX_REQUEST_BYTES,
    WebSocket: ExplainingSocket,
  });

  // Sending waits for the socket, so a subscriber that stops reading stops its own stream. It
  // also misses the library's pings, and is disconnected.
  const served = useServer<ConnectionParams, State>(
    {
      isProd: true,
      async onConnect(connection) {
        try {
          const { actor } = await identify(deps, connection);
          closeOnRevocation(deps, connection, actor);
          connection.extra.subscriptions = new OpenSubscriptions(limits.subscriptionsPerConnection);
          return true;
        } catch (error) {
          closeFor(error, connection.extra.socket);
          return false;
        }
      },
      onSubscribe: (connection, _id, payload) => prepare(deps, connection, payload),
      subscribe: (args) => subscribe(deps.db, shared, args),
      async onOperation({ extra }, _id, payload, args, result) {
        const watched = deps.persisted.endOnRevocation(payload, args, await result);
        extra.subscriptions?.started(payload, watched);
        return watched;
      },
      onComplete: ({ extra }, _id, payload) => extra.subscriptions?.ended(payload),
      onClose: ({ extra }) => extra.subscriptions?.endAll(),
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
  // graphql-ws prints a client's broken or oversized frame as an internal error, outside the log.
  sockets.on('connection', (socket) => {
    socket.removeAllListeners('error').on('error', (err) => log.debug({ err }, 'A socket failed'));
  });
  return async () => served.dispose();
}
