import type { Problem } from '../../api/problems.js';
import type { ShownMessageFragment } from '../../generated/graphql.js';
import { messagesAfter, type TimelineEvent } from '../../timeline/entries.js';
import type { Timeline } from '../../timeline/use-timeline.js';

/** The open conversation, as far as the member has taken it in. */
export interface View {
  timeline: Timeline;
  /** The cursor of the last event that they have seen, for the server to judge their actions by. */
  lastSeen: string | undefined;
  showLatest: () => void;
}

/** What the member had not seen when they acted. */
export interface Missed {
  /** The server's refusal, if it came to that. */
  problem?: Problem;
  messages: ShownMessageFragment[];
  /** Stands for having seen all of it. */
  lastSeen: string | undefined;
}

export function isStaleView({ reason }: Problem): boolean {
  return reason?.startsWith('UNSEEN_') ?? false;
}

export function missedIn(events: TimelineEvent[], lastSeen: string | undefined): Missed {
  return { messages: messagesAfter(events, lastSeen), lastSeen: events.at(-1)?.cursor ?? lastSeen };
}

/** Asks the server, since the socket that should have told of it may be behind. */
export async function findMissed(
  { timeline }: View,
  problem: Problem,
  lastSeen: string | undefined,
): Promise<Missed> {
  return { problem, ...missedIn(await timeline.catchUp(), lastSeen) };
}
