import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { createClient } from 'graphql-ws';
import { expect } from 'vitest';
import WebSocket from 'ws';
import { onTestFinished } from './side-by-side.js';
import { sourceOf } from './source.js';

/** A generated operation, which types its variables and result, or a one-off in plain text. */
type Operation<Data, Variables> = TypedDocumentNode<Data, Variables> | string;
type RootField<Data> = Data[Exclude<keyof Data, '__typename'>];

/** Calls the API as a client program does, with one credential or none. */
export class Client {
  constructor(
    readonly url: string,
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
  async data<Data, Variables>(
    document: Operation<Data, Variables>,
    variables?: Variables,
  ): Promise<Data> {
    const { data, errors } = await this.send(document, variables);
    expect(errors).toBeUndefined();
    return data;
  }

  /** The value of the first root field. */
  async get<Data, Variables>(
    document: Operation<Data, Variables>,
    variables?: Variables,
  ): Promise<RootField<Data>> {
    return Object.values(await this.data(document, variables))[0];
  }

  /** The payload of a mutation that must succeed. */
  async change<Data, Variables>(document: Operation<Data, Variables>, variables?: Variables) {
    const payload = await this.get(document, variables);
    expect(payload).toHaveProperty('userErrors', []);
    return payload;
  }

  /** A mutation's user errors, as `CODE field.path`. */
  async problems(document, variables?) {
    const { userErrors } = await this.get(document, variables);
    return userErrors.map(({ code, field }) => `${code} ${field?.join('.')}`);
  }

  async errorCode(document, variables?) {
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
