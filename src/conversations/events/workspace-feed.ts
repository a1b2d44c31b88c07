import type { Database } from '../../platform/database/database.js';
import type { Log } from '../../platform/monitoring/log.js';
import type { Signals } from '../../platform/signals.js';
import type { Timings } from '../../platform/timings.js';
import {
  checkNoneExpired,
  matches,
  newsTopic,
  READ_BATCH,
  readEvents,
  readNews,
  type EventFilter,
} from './event-log.js';
import { ConversationDeleted } from './event-types.js';
import { toEvent } from './event.js';
import type { StoredEvent } from './stored-event.js';

const KEPT_IN_MEMORY = 1_000;

function isDeletion({ type }: StoredEvent): boolean {
  return type === ConversationDeleted.name;
}

export interface FeedDependencies {
  db: Database;
  signals: Signals;
  log: Log;
  timings: Timings;
}

export interface FeedReader {
  /** `head` has moved from `after`, over these events. */
  notice(events: StoredEvent[], after: number): void;
  close(): void;
}

/** Reads a workspace's new events once on this node, however many subscribers wait for them. */
export class WorkspaceFeed {
  /** Every event after `recentAfter`, up to `head`. */
  private recent: StoredEvent[] = [];
  private recentAfter: number;
  private isReading = false;
  private hasNews = false;
  private readonly timer: NodeJS.Timeout;
  private readonly stopListening: () => void;
  readonly readers = new Set<FeedReader>();
  /** How many deleted conversations it has seen. When this moves, what was read before is stale. */
  deletions = 0;

  constructor(
    private readonly deps: FeedDependencies,
    private readonly workspaceId: string,
    public head: number,
  ) {
    this.recentAfter = head;
    const refresh = (): void => void this.refresh();
    this.stopListening = deps.signals.listen<StoredEvent[] | null>(
      newsTopic(workspaceId),
      (events) => {
        // This node's own events need no reading, unless others came in between.
        if (events?.every(({ position }, index) => position === this.head + 1 + index))
          this.append(events);
        else refresh();
      },
    );
    // Catches what a lost signal did not announce.
    this.timer = setInterval(refresh, deps.timings.eventPollMs);
    refresh();
  }

  /** The matching events after a position, and the position up to which that list is complete. */
  async read(after: number, filter: EventFilter): Promise<{ events: StoredEvent[]; upTo: number }> {
    const { head } = this;
    if (after >= this.recentAfter) {
      const start = this.recent.findLastIndex((event) => (event.position ?? 0) <= after) + 1;
      const events = this.recent.slice(start).filter((event) => matches(event, filter));
      return { events, upTo: head };
    }
    const events = await readEvents(this.deps.db, this.workspaceId, { after, upTo: head }, filter);
    await checkNoneExpired(this.deps.db, this.workspaceId, after);
    return { events, upTo: events[READ_BATCH - 1]?.position ?? head };
  }

  close(): void {
    clearInterval(this.timer);
    this.stopListening();
  }

  private async refresh(): Promise<void> {
    this.hasNews = true;
    if (this.isReading) return;
    this.isReading = true;
    try {
      while (this.hasNews) {
        this.hasNews = false;
        const events = await readNews(this.deps.db, this.workspaceId, this.head);
        this.hasNews ||= events.length === READ_BATCH;
        this.append(events.filter(({ position }) => (position ?? 0) > this.head));
      }
    } catch (err) {
      this.deps.log.warn({ err }, 'Reading new events failed; the next poll tries again');
    } finally {
      this.isReading = false;
    }
  }

  private append(events: StoredEvent[]): void {
    if (events.length === 0) return;
    const after = this.head;
    this.head = events.at(-1)?.position ?? this.head;
    this.recent.push(...events);
    // What a deleted conversation said must not be replayed from memory.
    for (const { conversationId } of events.filter(isDeletion).map(toEvent)) {
      this.recent = this.recent.filter((event) => event.conversationId !== conversationId);
      this.deletions += 1;
    }
    const forgotten = this.recent.splice(0, Math.max(0, this.recent.length - KEPT_IN_MEMORY));
    this.recentAfter = forgotten.at(-1)?.position ?? this.recentAfter;
    for (const reader of this.readers) reader.notice(events, after);
  }
}
