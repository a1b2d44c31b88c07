import { v4 as newKey } from 'uuid';
import type { Problem } from '../../api/problems.js';
import type { Reply, StoredReplies } from './stored-replies.js';

const RETRY_EVERY_MS = 2_000;
/** An answer from yesterday may be wrong today, so the member is asked before it goes. */
const TOO_OLD_MS = 3_600_000;
export const TOO_OLD: Problem = { code: 'TOO_OLD', message: '' };

/** It says nothing about the reply itself. After signing in again, that goes on. */
export function isPassing({ code }: Problem): boolean {
  return ['OFFLINE', 'UNAVAILABLE', 'RATE_LIMITED', 'UNAUTHENTICATED'].includes(code);
}

type NewReply = Omit<Reply, 'key' | 'writtenAt' | 'askedAt' | 'problem'>;

interface Dependencies {
  stored: StoredReplies;
  /** Gives null once the server has the reply. It never throws. */
  post: (reply: Reply) => Promise<Problem | null>;
  /** As `post` for one that is too old, but it only looks whether the server has it. */
  lookFor: (reply: Reply) => Promise<Problem | null>;
  onHeld: (reply: Reply) => void;
}

/**
 * Sends each conversation's replies one at a time, in order, and tries each until the server has
 * answered. The key makes a repeat harmless, so two tabs may both try.
 */
export class Outbox {
  private replies: Reply[];
  private readonly sendingTo = new Map<string, Promise<void>>();
  private readonly listeners = new Set<(sent?: Reply) => void>();
  private isRunning = false;

  constructor(private readonly deps: Dependencies) {
    this.replies = deps.stored.list();
  }

  /** The same array until something changes. */
  readonly list = (): Reply[] => this.replies;

  /** The listener gets the reply, if the change is that it was sent. */
  readonly subscribe = (listener: (sent?: Reply) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Gives the function that stops it. */
  start(): () => void {
    const refresh = (): void => this.refresh();
    const timer = setInterval(() => this.sendAll(), RETRY_EVERY_MS);
    addEventListener('storage', refresh);
    this.isRunning = true;
    this.sendAll();
    return () => {
      this.isRunning = false;
      clearInterval(timer);
      removeEventListener('storage', refresh);
    };
  }

  /** Null if the browser has no room for it. */
  add(fields: NewReply): Reply | null {
    const askedAt = Date.now();
    const writtenAt = Math.max(askedAt, (this.replies.at(-1)?.writtenAt ?? 0) + 1);
    const reply = { ...fields, key: newKey(), writtenAt, askedAt };
    try {
      this.deps.stored.put(reply);
    } catch {
      return null;
    }
    this.sendAll();
    return reply;
  }

  /** The member has seen the conversation up to `lastSeen`, and still wants its replies sent. */
  release(conversationId: string, lastSeen: string | undefined): void {
    for (const reply of this.repliesTo(conversationId)) {
      const asked = { askedAt: Date.now(), lastSeen: lastSeen ?? reply.lastSeen };
      this.deps.stored.put({ ...reply, ...asked, problem: undefined });
    }
    this.sendAll();
  }

  /** Only for a held reply that the server does not have. It keeps its place. */
  reword(key: string, text: string): void {
    const reply = this.deps.stored.find(key);
    if (reply?.problem) this.deps.stored.put({ ...reply, text });
  }

  /** Sends what it can now. Gives the first reply that did not go, if any. */
  async flush(conversationIds: string[]): Promise<Reply | undefined> {
    await Promise.all(conversationIds.map((id) => this.startSending(id)));
    return this.deps.stored.list().find((reply) => conversationIds.includes(reply.conversationId));
  }

  remove(key: string): void {
    this.deps.stored.remove(key);
    this.sendAll();
  }

  removeAll(conversationId: string): void {
    for (const { key } of this.repliesTo(conversationId)) this.deps.stored.remove(key);
    this.refresh();
  }

  private repliesTo(conversationId: string): Reply[] {
    return this.deps.stored.list().filter((reply) => reply.conversationId === conversationId);
  }

  private refresh(sent?: Reply): void {
    const replies = this.deps.stored.list();
    if (!sent && JSON.stringify(replies) === JSON.stringify(this.replies)) return;
    this.replies = replies;
    for (const listener of this.listeners) listener(sent);
  }

  private sendAll(): void {
    this.refresh();
    for (const { conversationId } of this.replies) void this.startSending(conversationId);
  }

  /** Joins the sending that is under way, if there is one. */
  private startSending(conversationId: string): Promise<void> {
    const sending =
      this.sendingTo.get(conversationId) ??
      this.sendInOrder(conversationId).finally(() => this.sendingTo.delete(conversationId));
    this.sendingTo.set(conversationId, sending);
    return sending;
  }

  private async sendInOrder(conversationId: string): Promise<void> {
    while (this.isRunning) {
      const [next] = this.repliesTo(conversationId);
      if (!next || next.problem || !(await this.send(next))) return;
    }
  }

  /** Gives whether the next one may follow. */
  private async send(reply: Reply): Promise<boolean> {
    const { stored, post, lookFor, onHeld } = this.deps;
    const problem = await (Date.now() - reply.askedAt > TOO_OLD_MS ? lookFor : post)(reply);
    // Meanwhile the thread may have shown it as stored, or another tab may have dealt with it.
    if (stored.find(reply.key)?.askedAt !== reply.askedAt) return true;
    if (!problem) {
      stored.remove(reply.key);
      this.refresh(reply);
      return true;
    }
    if (!isPassing(problem)) {
      stored.put({ ...reply, problem });
      this.refresh();
      onHeld(reply);
    }
    return false;
  }
}
