import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';

export function sourceOf(document) {
  return typeof document === 'string' ? document : print(document);
}

/** Calls the API as a client program does, with one credential or none. */
export class Client {
  constructor(
    readonly url,
    readonly secret?,
  ) {}

  get credential() {
    return this.secret ? { authorization: `Bearer ${this.secret}` } : {};
  }

  async post(body) {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.credential },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** The whole response. */
  send(document, variables = {}) {
    return this.post({ query: sourceOf(document), variables });
  }

  /** The data, from a request that must have no top-level error. */
  async data(document, variables) {
    const { data, errors } = await this.send(document, variables);
    expect(errors).toBeUndefined();
    return data;
  }

  /** The value of the first root field. */
  async get(document, variables) {
    return Object.values(await this.data(document, variables))[0];
  }

  /** The payload of a mutation that must succeed. */
  async change(document, variables) {
    const payload = await this.get(document, variables);
    expect(payload.userErrors).toEqual([]);
    return payload;
  }

  /** A mutation's user errors, as `CODE field.path`. */
  async problems(document, variables) {
    const { userErrors } = await this.get(document, variables);
    return userErrors.map(({ code, field }) => `${code} ${field?.join('.')}`);
  }

  async errorCode(document, variables) {
    return (await this.send(document, variables)).errors?.[0].extensions.code;
  }

  /** Collects an operation's results over a WebSocket of its own. */
  open(payload) {
    const feed = { items: [], errors: [], closeCode: null, stop: () => client.dispose() };
    const client = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: this.credential,
      retryAttempts: 0,
      on: { closed: ({ code }) => (feed.closeCode = code) },
    });
    client.subscribe(payload, {
      next({ data, errors = [] }) {
        if (data) feed.items.push(Object.values(data)[0]);
        feed.errors.push(...errors);
      },
      error: (errors) => void feed.errors.push(...(Array.isArray(errors) ? errors : [])),
      complete() {},
    });
    onTestFinished(() => feed.stop().catch(() => {}));
    return feed;
  }

  subscribe(document, variables = {}) {
    return this.open({ query: sourceOf(document), variables });
  }
}
