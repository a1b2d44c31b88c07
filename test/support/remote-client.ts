import { randomBytes } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Client } from './client.js';
import { onTestFinished } from './side-by-side.js';
import { sourceOf } from './source.js';

/** Only ever sent in a header. Each is in a network of its own, since tests share one Redis. */
export function newAddress() {
  const [first, second] = randomBytes(4).toString('hex').match(/..../g);
  return `2001:db8:${first}:${second}::1`;
}

/** A client whose requests also carry what a browser or a proxy adds, such as `origin`. */
export class RemoteClient extends Client {
  constructor(
    url,
    readonly headers = {},
    secret?,
  ) {
    super(url, secret);
  }

  override get credential() {
    return { ...super.credential, ...this.headers };
  }

  withSecret(secret) {
    return new RemoteClient(this.url, this.headers, secret);
  }

  /** One WebSocket for any number of operations. */
  connect() {
    const { headers } = this;
    const client = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: class extends WebSocket {
        constructor(address, protocol) {
          super(address, protocol, { headers });
        }
      },
      connectionParams: super.credential,
      retryAttempts: 0,
      // Keeps the socket open between operations.
      lazyCloseTimeout: 600_000,
    });
    onTestFinished(() => client.terminate());

    /** The first result, or the operation's errors, or why the socket closed. */
    async function send(document, variables = {}) {
      try {
        for await (const result of client.iterate({ query: sourceOf(document), variables })) {
          return result;
        }
      } catch (failure) {
        if (Array.isArray(failure)) return { errors: failure };
        return { closed: { code: failure.code, reason: failure.reason } };
      }
    }
    return { client, send };
  }
}
