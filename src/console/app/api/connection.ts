import {
  ApolloClient,
  ApolloLink,
  CombinedGraphQLErrors,
  HttpLink,
  InMemoryCache,
  ServerError,
} from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { createClient, type Client } from 'graphql-ws';
import { deviceId } from '../session/device.js';

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 5_000;

/** The two ways to the API, for one credential or none. */
export interface Connection {
  apollo: ApolloClient;
  socket: Client;
  /** For the files that the API serves outside GraphQL. */
  headers: Record<string, string>;
}

/** What the server, or a proxy before it, refuses before any GraphQL runs. */
const CODE_OF_STATUS: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  413: 'TOO_LARGE',
  429: 'RATE_LIMITED',
  502: 'UNAVAILABLE',
  503: 'UNAVAILABLE',
  504: 'UNAVAILABLE',
};

/** Null when no answer came. */
export function errorCodeOf(error: unknown): string | null {
  if (ServerError.is(error)) return CODE_OF_STATUS[error.statusCode] ?? 'INTERNAL_SERVER_ERROR';
  if (!CombinedGraphQLErrors.is(error)) return null;
  const code = error.errors[0]?.extensions?.code;
  return typeof code === 'string' ? code : 'INTERNAL_SERVER_ERROR';
}

function openSocket(headers: Record<string, string>): Client {
  let pongTimer: number | undefined;
  const socket = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: headers,
    // The library would subscribe again with the first cursor. `follow` does so with the latest.
    retryAttempts: 0,
    lazyCloseTimeout: 5_000,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: PING_EVERY_MS,
    on: {
      // A socket that died while the laptop slept looks open until something goes unanswered.
      ping(isFromServer) {
        if (!isFromServer) pongTimer = setTimeout(() => socket.terminate(), PONG_WITHIN_MS);
      },
      pong(isFromServer) {
        if (isFromServer) clearTimeout(pongTimer);
      },
      closed: () => clearTimeout(pongTimer),
    },
  });
  return socket;
}

export function connect(token: string | null, onRevoked?: () => void): Connection {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const watchCredential = new ErrorLink(({ error }) => {
    if (errorCodeOf(error) === 'UNAUTHENTICATED') onRevoked?.();
  });
  const http = new HttpLink({
    uri: '/graphql',
    headers: { ...headers, 'crivo-device': deviceId() },
  });
  const apollo = new ApolloClient({
    link: ApolloLink.from([watchCredential, http]),
    cache: new InMemoryCache(),
    // A refetch after an event must not be answered by a request that left before it.
    queryDeduplication: false,
    defaultOptions: {
      watchQuery: { fetchPolicy: 'cache-and-network', nextFetchPolicy: 'cache-first' },
    },
  });
  return { apollo, socket: openSocket(headers), headers };
}
