import { encodeCursor } from '../../platform/graphql/cursors.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { invalid, Refusal } from '../../platform/errors.js';
import type { PullStream } from '../../platform/scheduling/stream.js';
import { checkNoneExpired, readEvents, readHead, type EventFilter } from './event-log.js';
import { EventReader } from './event-reader.js';
import { EVENT_LIST, positionOf, type Event } from './event.js';
import { WorkspaceFeed, type FeedDependencies } from './workspace-feed.js';

/**
 * Live delivery and resuming are one mechanism: a subscriber is a position, and pulls what lies
 * after it. One that reads slowly falls behind, and no buffer grows for it.
 */
export class EventHub {
  private readonly feeds = new Map<string, WorkspaceFeed>();

  constructor(
    private readonly deps: FeedDependencies,
    private readonly cursorRetentionDays: number,
  ) {}

  async newestCursor(workspaceId: string): Promise<string> {
    return encodeCursor(EVENT_LIST, await readHead(this.deps.db, workspaceId));
  }

  /** Each matching event after the cursor, or from now on, once and in order. */
  async follow(
    workspaceId: string,
    filter: EventFilter,
    cursor?: string | null,
  ): Promise<PullStream<Event>> {
    const head = await readHead(this.deps.db, workspaceId);
    const position = cursor == null ? head : await this.resumeAt(workspaceId, cursor, filter, head);

    const feed = this.feeds.get(workspaceId) ?? new WorkspaceFeed(this.deps, workspaceId, head);
    this.feeds.set(workspaceId, feed);

    const reader: EventReader = new EventReader(feed, position, filter, () =>
      this.leave(workspaceId, feed, reader),
    );
    feed.readers.add(reader);
    return reader.stream;
  }

  close(): void {
    for (const feed of this.feeds.values()) {
      for (const reader of feed.readers) reader.close();
    }
  }

  private leave(workspaceId: string, feed: WorkspaceFeed, reader: EventReader): void {
    feed.readers.delete(reader);
    if (feed.readers.size > 0) return;
    feed.close();
    this.feeds.delete(workspaceId);
  }

  private async resumeAt(
    workspaceId: string,
    cursor: string,
    filter: EventFilter,
    head: number,
  ): Promise<number> {
    const after = positionOf(cursor);
    if (after > head) throw invalid(['after'], 'EVENT_CURSOR_AHEAD');

    // What counts is the age of what was missed: an old cursor in a quiet workspace is still good.
    const [missed] = await readEvents(this.deps.db, workspaceId, { after, limit: 1 }, filter);
    if (missed && Date.now() - missed.at.getTime() > this.cursorRetentionDays * DAY_MS) {
      throw new Refusal(
        'CURSOR_EXPIRED',
        `The cursor is more than ${this.cursorRetentionDays} days behind. Read eventCursor, query again, and subscribe after it.`,
      );
    }
    await checkNoneExpired(this.deps.db, workspaceId, after);
    return after;
  }
}
