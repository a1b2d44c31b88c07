/**
 * Runs one handler's jobs on the node that woke them, which spares the queue's half a dozen
 * queries. Nothing is lost with the node, since the work is rows and the sweep finds them.
 */
export class RunsInPlace {
  private readonly running = new Map<string, Promise<void>>();
  private readonly wokenAgain = new Set<string>();

  constructor(
    private readonly concurrency: number,
    private readonly run: (key: string) => Promise<void>,
    private readonly wake: (key: string) => void,
  ) {}

  /** False when there is no room. As in the queue, wake-ups during a run merge into one more. */
  take(key: string): boolean {
    if (this.running.has(key)) {
      this.wokenAgain.add(key);
      return true;
    }
    if (this.running.size >= this.concurrency) return false;

    const done = this.run(key).finally(() => {
      this.running.delete(key);
      if (this.wokenAgain.delete(key)) this.wake(key);
    });
    this.running.set(key, done);
    return true;
  }

  async finish(): Promise<void> {
    await Promise.all(this.running.values());
  }
}
