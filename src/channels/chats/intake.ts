import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Transaction } from '../../platform/database/database.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import type { Timings } from '../../platform/timings.js';
import type { Channel } from '../channel.js';

/** A transaction that takes in one of a channel's events, and holds the channel's lock. */
export interface Intake {
  tx: Transaction;
  channel: Channel;
  conversations: ConversationStore;
  jobs: Jobs;
  timings: Timings;
}
