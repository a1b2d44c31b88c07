import type { Problem } from '../../api/problems.js';
import type { ShownMessageFragment } from '../../generated/graphql.js';
import { messagesAfter } from '../../timeline/entries.js';
import type { Timeline } from '../../timeline/use-timeline.js';

/** The open conversation, as far as the member has taken it in. */
export interface View {
  timeline: Timeline;
  /** The cursor of the last event that they have seen, for the server to judge their actions by. */
  lastSeen: string | undefined;
  showLatest: () => void;
}

/** What the member had missed when the server refused them. */
export interface Missed {
  problem: Problem;
  messages: ShownMessageFragment[];
  /** Stands for having seen all of it. */
  lastSeen: string | undefined;
}

export function isStaleView({ reason }: Problem): boolean {
  return reason?.startsWith('UNSEEN_') ?? false;
}

/** Asks the server, since the socket that should have told of it may be behind. */
export async function findMissed(
  { timeline }: View,
  problem: Problem,
  lastSeen: string | undefined,
): Promise<Missed> {
  const events = await timeline.catchUp();
  return {
    problem,
    messages: messagesAfter(events, lastSeen),
    lastSeen: events.at(-1)?.cursor ?? lastSeen,
  };
}
