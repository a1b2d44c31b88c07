import type { ApiClient } from '../api-client.js';
import * as operations from '../generated/graphql.js';

type PastEvent = operations.PastEventsSubscription['chatcenterEvents'];

const GIVE_UP_MS = 60_000;

/** Follows the workspace's events, so that the clock is never moved under work in progress. */
export class Watcher {
  /** Each conversation's newest order. */
  readonly orderIds = new Map<string, string>();
  private readonly unsent = new Set<string>();
  /** What came while a send was awaited. The next step may be waiting for one of these. */
  private readonly readAhead: PastEvent[] = [];

  private constructor(
    private readonly events: AsyncGenerator<operations.PastEventsSubscription, void>,
  ) {}

  static async start(team: ApiClient): Promise<Watcher> {
    const { eventCursor } = await team.request(operations.NewestCursorDocument, {});
    return new Watcher(team.subscribe(operations.PastEventsDocument, { after: eventCursor }));
  }

  /** Gives the turn's conversation. */
  untilTurnEnds(): Promise<string> {
    return this.until((event) => event.__typename === 'TurnEnded');
  }

  /** The sweep may meanwhile put the satisfaction question in another conversation. */
  async untilMessage(conversationId: string, start: string): Promise<void> {
    await this.until(
      (event) =>
        event.conversationId === conversationId &&
        event.__typename === 'MessageAdded' &&
        event.message.text.startsWith(start),
    );
  }

  async untilThanked(conversationId: string): Promise<void> {
    await this.until((event) => event.__typename === 'VisitRated');
    await this.untilMessage(conversationId, '');
  }

  /** Also waits for the channel to send what is queued by then. */
  private async until(isAwaited: (event: PastEvent) => boolean): Promise<string> {
    let event: PastEvent;
    do event = this.readAhead.shift() ?? (await this.next());
    while (!isAwaited(event));
    while (this.unsent.size > 0) this.readAhead.push(await this.next());
    return event.conversationId;
  }

  private async next(): Promise<PastEvent> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<null>((resolve) => (timer = setTimeout(resolve, GIVE_UP_MS, null)));
    const next = await Promise.race([this.events.next(), silence]).finally(() =>
      clearTimeout(timer),
    );
    if (!next?.value) throw new Error("The demo's history stopped: an expected event never came.");

    const event = next.value.chatcenterEvents;
    if ('order' in event) this.orderIds.set(event.conversationId, event.order.id);
    if ('message' in event) {
      const { id, delivery } = event.message;
      if (delivery === 'QUEUED') this.unsent.add(id);
      else this.unsent.delete(id);
    }
    return event;
  }
}
