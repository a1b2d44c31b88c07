import type { Problem } from '../../api/problems.js';
import type { Written } from '../../timeline/use-draft.js';

/** A reply that the server is not yet known to have. */
export interface Reply extends Written {
  /** Its idempotency key, the same on every try. */
  key: string;
  conversationId: string;
  contactName: string;
  /** Unix milliseconds, which also give the order. */
  writtenAt: number;
  /** When the member last asked for it to be sent. */
  askedAt: number;
  /** Why it waits for the member. Those after it in its conversation wait too. */
  problem?: Problem;
}

/**
 * One member's replies in the browser's storage, which outlasts the tab. Each has an item of its
 * own, so that two tabs never write over each other's.
 */
export class StoredReplies {
  private readonly prefix: string;

  constructor(memberId: string) {
    this.prefix = `crivo.outbox.${memberId}.`;
  }

  /** Oldest first. */
  list(): Reply[] {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(this.prefix))
      .flatMap((name) => this.find(name.slice(this.prefix.length)) ?? [])
      .sort((a, b) => a.writtenAt - b.writtenAt);
  }

  find(key: string): Reply | null {
    return JSON.parse(localStorage.getItem(this.prefix + key) ?? 'null') as Reply | null;
  }

  /** Throws if the storage is full. */
  put(reply: Reply): void {
    localStorage.setItem(this.prefix + reply.key, JSON.stringify(reply));
  }

  remove(key: string): void {
    localStorage.removeItem(this.prefix + key);
  }
}
