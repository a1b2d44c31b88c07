import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print, type FormattedExecutionResult } from 'graphql';
import { createClient, type Client } from 'graphql-ws';
import WebSocket from 'ws';

function dataOf<Data>({ data, errors }: FormattedExecutionResult<Data, unknown>): Data {
  if (errors || !data) throw new Error(errors?.map(({ message }) => message).join(' '));
  return data;
}

/** A client of the public API, with one credential, or with none as a page of `origin`. */
export class ApiClient {
  private readonly socket: Client;
  private readonly headers: Record<string, string>;

  constructor(
    private readonly url: string,
    caller: string | { origin: string },
  ) {
    this.headers = typeof caller === 'string' ? { authorization: `Bearer ${caller}` } : caller;
    this.socket = createClient({
      url: `${url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: this.headers,
    });
  }

  async request<Data, Variables>(
    document: TypedDocumentNode<Data, Variables>,
    variables: Variables,
  ): Promise<Data> {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.headers },
      body: JSON.stringify({ query: print(document), variables }),
    });
    return dataOf((await response.json()) as FormattedExecutionResult<Data>);
  }

  /** Runs mutations, and throws the first user error of any. */
  async change<Data extends Record<string, { userErrors: { message: string }[] }>, Variables>(
    document: TypedDocumentNode<Data, Variables>,
    variables: Variables,
  ): Promise<Data> {
    const data = await this.request(document, variables);
    const [refusal] = Object.values(data).flatMap(({ userErrors }) => userErrors);
    if (refusal) throw new Error(refusal.message);
    return data;
  }

  async *subscribe<Data, Variables extends Record<string, unknown>>(
    document: TypedDocumentNode<Data, Variables>,
    variables: Variables,
  ): AsyncGenerator<Data, void> {
    const results = this.socket.iterate<Data>({ query: print(document), variables });
    for await (const result of results) yield dataOf(result);
  }

  async close(): Promise<void> {
    await this.socket.dispose();
  }
}
