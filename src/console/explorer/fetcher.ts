import { createGraphiQLFetcher, type Fetcher } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws/client';

const ENDPOINT = '/graphql';

/** Sends each operation with the headers that the editor holds at that moment. */
export const fetcher: Fetcher = (operation, options) => {
  const headers = new Headers(options?.headers);

  // "Bearer " with no key would be refused as a bad credential, introspection included.
  if (/^(bearer)?$/i.test(headers.get('authorization') ?? '')) headers.delete('authorization');

  // The client connects only for a subscription, and disconnects when that one ends.
  const wsClient = createClient({
    url: location.origin.replace(/^http/, 'ws') + ENDPOINT,
    connectionParams: { authorization: headers.get('authorization') ?? undefined },
    // Retrying would hide a refused key behind a spinner for most of a minute.
    retryAttempts: 0,
  });

  const send = createGraphiQLFetcher({ url: ENDPOINT, wsClient, enableIncrementalDelivery: false });
  return send(operation, { ...options, headers: Object.fromEntries(headers) });
};
