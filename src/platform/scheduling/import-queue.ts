import { limitExceeded } from '../errors.js';

const MB = 1024 * 1024;
const MAX_WORKSPACE_MB = 64;
const MAX_TOTAL_MB = 192;

interface Line {
  last: Promise<unknown>;
  bytes: number;
  count: number;
}

/** Runs one import of each workspace at a time, and bounds the files that wait in memory. */
export class ImportQueue {
  private readonly lines = new Map<string, Line>();
  private bytes = 0;

  async run<Result>(
    workspaceId: string,
    { content, field }: { content: string | Buffer; field: string[] },
    work: () => Promise<Result>,
  ): Promise<Result> {
    const bytes = Buffer.byteLength(content);
    const line = this.lines.get(workspaceId) ?? { last: Promise.resolve(), bytes: 0, count: 0 };
    if (line.bytes + bytes > MAX_WORKSPACE_MB * MB || this.bytes + bytes > MAX_TOTAL_MB * MB) {
      const limits = { workspaceMb: MAX_WORKSPACE_MB, totalMb: MAX_TOTAL_MB };
      throw limitExceeded(field, 'IMPORT_QUEUE_FULL', limits);
    }
    this.lines.set(workspaceId, line);
    line.count += 1;
    line.bytes += bytes;
    this.bytes += bytes;
    const result = line.last.then(work);
    line.last = Promise.allSettled([result]);
    try {
      return await result;
    } finally {
      line.count -= 1;
      line.bytes -= bytes;
      this.bytes -= bytes;
      if (line.count === 0) this.lines.delete(workspaceId);
    }
  }
}
