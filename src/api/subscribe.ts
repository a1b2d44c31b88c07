import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { wasDeleted } from '../conversations/events/event-log.js';
import { isEvent } from '../conversations/events/event.js';
import type { Database } from '../platform/database/database.js';
import type { Requester } from './rates.js';
import type { SharedResults } from './shared-results.js';

/**
 * As graphql's own `subscribe`, except that it skips an event which was deleted while it was being
 * read. Its message or review went with it, and a field that cannot be null would fail.
 */
export async function subscribe(
  db: Database,
  shared: SharedResults,
  args: ExecutionArgs,
): Promise<ExecutionResult | AsyncIterableIterator<ExecutionResult>> {
  const stream = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in stream)) return stream;
  const source: AsyncIterator<unknown, unknown> = stream[Symbol.asyncIterator]();
  const { actor } = args.contextValue as Requester;
  const run = async (
    rootValue: unknown,
    contextValue = args.contextValue,
  ): Promise<ExecutionResult> => execute({ ...args, rootValue, contextValue });
  const resultOfEvent = shared.join(args, run);

  async function isGone(item: unknown): Promise<boolean> {
    if (!isEvent(item) || actor.kind === 'anonymous') return false;
    // In an outage the event's own error goes out, and makes its subscriber resume.
    return wasDeleted(db, actor.workspaceId, item).catch(() => false);
  }

  const results: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      for (;;) {
        const { done, value: item } = await source.next();
        if (done) return { done, value: undefined };
        const result = await (isEvent(item) ? resultOfEvent(item) : run(item));
        if (!result.errors || !(await isGone(item))) return { done: false, value: result };
      }
    },
    async return() {
      await source.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}
