import type { SubscribePayload } from 'graphql-ws';
import { limitError } from './errors.js';

type Stream = Partial<AsyncIterator<unknown>>;

/**
 * One connection's subscriptions, by the message that opened each. graphql-ws lists them by the
 * client's id, and loses track of one whose id is used again while it is still starting.
 */
export class OpenSubscriptions {
  private readonly streams = new Map<SubscribePayload, Stream | null>();

  constructor(private readonly limit: number) {}

  reserve(payload: SubscribePayload): void {
    if (this.streams.size >= this.limit) {
      throw limitError(`A connection has at most ${this.limit} subscriptions. End one first.`);
    }
    this.streams.set(payload, null);
  }

  started(payload: SubscribePayload, result: object): void {
    if (this.streams.has(payload)) this.streams.set(payload, result);
  }

  ended(payload: SubscribePayload): void {
    this.streams.delete(payload);
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.streams.values()].map(async (stream) => stream?.return?.()));
  }
}
