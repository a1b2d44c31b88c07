const PAUSE_MS = 1_000;

export interface Connecting {
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
}

/**
 * Holds a BullMQ queue or worker. One whose first connection fails remembers that for ever, and
 * would leave a node serving with no jobs, so it is replaced until one connects.
 */
export class Reopening<Part extends Connecting> {
  current: Part;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly open: () => Part,
    private readonly onError: (error: unknown) => void,
    private readonly onReady?: (part: Part) => void,
  ) {
    this.current = this.openAndWatch();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    // A worker closed while it connects still takes its listening connection, and never gives it
    // back, so the pool would never end. A failure to connect is reported where it is watched.
    await Promise.allSettled([this.current.waitUntilReady()]);
    await this.current.close();
  }

  private openAndWatch(): Part {
    const part = this.open();
    part.waitUntilReady().then(
      () => {
        if (!this.isClosed) this.onReady?.(part);
      },
      (error: unknown) => {
        this.onError(error);
        if (!this.isClosed) this.timer = setTimeout(() => this.replace(), PAUSE_MS);
      },
    );
    return part;
  }

  private replace(): void {
    this.current.close().catch(this.onError);
    this.current = this.openAndWatch();
  }
}
