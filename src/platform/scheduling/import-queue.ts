import { limitExceeded } from '../errors.js';

const MB = 1024 * 1024;
const MAX_WORKSPACE_MB = 64;
const MAX_TOTAL_MB = 192;

interface WorkspaceQueue {
  last: Promise<unknown>;
  bytes: number;
  count: number;
}

/** Runs one import of each workspace at a time, and bounds the files that wait in memory. */
export class ImportQueue {
  private readonly queues = new Map<string, WorkspaceQueue>();
  private bytes = 0;

  async run<Result>(
    workspaceId: string,
    { content, field }: { content: string | Buffer; field: string[] },
    work: () => Promise<Result>,
  ): Promise<Result> {
    const bytes = Buffer.byteLength(content);
    const queue = this.queues.get(workspaceId) ?? { last: Promise.resolve(), bytes: 0, count: 0 };
    if (queue.bytes + bytes > MAX_WORKSPACE_MB * MB || this.bytes + bytes > MAX_TOTAL_MB * MB) {
      const limits = { workspaceMb: MAX_WORKSPACE_MB, totalMb: MAX_TOTAL_MB };
      throw limitExceeded(field, 'IMPORT_QUEUE_FULL', limits);
    }
    this.queues.set(workspaceId, queue);
    queue.count += 1;
    queue.bytes += bytes;
    this.bytes += bytes;
    const result = queue.last.then(work);
    queue.last = Promise.allSettled([result]);
    try {
      return await result;
    } finally {
      queue.count -= 1;
      queue.bytes -= bytes;
      this.bytes -= bytes;
      if (queue.count === 0) this.queues.delete(workspaceId);
    }
  }
}
