/**
 * An endless stream that its reader pulls from. Unlike an async generator, it can be closed while
 * the reader is waiting, which is where a subscription spends its life.
 */
export class PullStream<Item> implements AsyncIterableIterator<Item> {
  private isClosed = false;
  private wakeReader: (() => void) | undefined;
  private wasWoken = false;
  private ready: Item[] = [];

  constructor(
    /** Gives the items that are ready. With none, it is called again after `wake`. */
    private readonly pull: () => Item[] | Promise<Item[]>,
    private readonly onClose: () => void,
  ) {}

  wake(): void {
    this.wasWoken = true;
    this.wakeReader?.();
  }

  async next(): Promise<IteratorResult<Item>> {
    while (!this.isClosed) {
      const value = this.ready.shift();
      if (value !== undefined) return { done: false, value };

      this.wasWoken = false;
      this.ready = await this.pullOrClose();
      if (this.ready.length === 0 && !this.wasWoken) {
        await new Promise<void>((resolve) => (this.wakeReader = resolve));
      }
    }
    return { done: true, value: undefined };
  }

  return(): Promise<IteratorResult<Item>> {
    this.close();
    return Promise.resolve({ done: true, value: undefined });
  }

  close(): void {
    if (!this.isClosed) this.onClose();
    this.isClosed = true;
    this.wake();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private async pullOrClose(): Promise<Item[]> {
    try {
      return await this.pull();
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
