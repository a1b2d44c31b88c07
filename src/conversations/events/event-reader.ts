import { PullStream } from '../../platform/scheduling/stream.js';
import { matches, type EventFilter } from './event-log.js';
import { toEvent, type Event } from './event.js';
import type { StoredEvent } from './stored-event.js';
import type { FeedReader, WorkspaceFeed } from './workspace-feed.js';

/** One subscriber: a position in its workspace's feed. */
export class EventReader implements FeedReader {
  readonly stream: PullStream<Event>;
  private unsent: StoredEvent[] = [];
  private deletionsAtRead: number;

  constructor(
    private readonly feed: WorkspaceFeed,
    private position: number,
    private readonly filter: EventFilter,
    onClose: () => void,
  ) {
    this.deletionsAtRead = feed.deletions;
    this.stream = new PullStream(() => this.pull(), onClose);
  }

  /** Most subscribers follow one conversation, and sleep through the news of all the others. */
  notice(events: StoredEvent[], after: number): void {
    const maySkip = this.position === after && !events.some((event) => matches(event, this.filter));
    if (maySkip) this.position = this.feed.head;
    else this.stream.wake();
  }

  close(): void {
    this.stream.close();
  }

  /** Gives one event at a time, so that a slow reader gets none of a conversation erased meanwhile. */
  private async pull(): Promise<Event[]> {
    const { feed } = this;
    const nextPosition = this.unsent[0]?.position;
    if (nextPosition && feed.deletions !== this.deletionsAtRead) {
      this.position = nextPosition - 1;
      this.unsent = [];
    }
    if (this.unsent.length === 0 && this.position < feed.head) {
      this.deletionsAtRead = feed.deletions;
      ({ events: this.unsent, upTo: this.position } = await feed.read(this.position, this.filter));
    }
    return this.unsent.splice(0, 1).map(toEvent);
  }
}
