/**
 * Nearly every check takes a millisecond or two, and runs in place. One that does not is stopped
 * and run again in another process, with more time, where it holds up no request.
 */
import type { ChildProcess } from 'node:child_process';
import pLimit from 'p-limit';
import { forkProgram } from '../../platform/scheduling/fork-program.js';
import { paced } from '../../platform/scheduling/pacing.js';
import { runCheckWithin, type Check, type Outcome } from './checks.js';

const MAX_MS_IN_PLACE = 30;
const MAX_HEAP_MB = 256;
const MAX_IDLE_MS = 30_000;

/** Started when it is needed, and given one check at a time. */
class CheckProcess {
  private child: ChildProcess | null = null;
  private idle: NodeJS.Timeout | undefined;
  private readonly oneAtATime = pLimit(1);
  private readonly lastOf = new Map<string, Promise<unknown>>();

  /** A workspace has one place in the queue, so its checks cannot crowd out another's. */
  run(workspaceId: string, check: Check): Promise<Outcome> {
    const earlier = this.lastOf.get(workspaceId) ?? Promise.resolve();
    const outcome = earlier.then(() => this.oneAtATime(() => this.ask(check)));
    const over = Promise.allSettled([outcome]).then(() => {
      if (this.lastOf.get(workspaceId) === over) this.lastOf.delete(workspaceId);
    });
    this.lastOf.set(workspaceId, over);
    return outcome;
  }

  private async ask(check: Check): Promise<Outcome> {
    clearTimeout(this.idle);
    const child = this.child?.connected ? this.child : this.start();
    child.ref();
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        child.on('message', (outcome) => resolve(outcome as Outcome));
        child.on('error', reject);
        child.on('exit', (code, signal) => {
          this.child = null;
          // Past its heap, a process is aborted.
          if (signal) resolve('unfinished');
          else reject(new Error(`The schema checker ended with code ${code}.`));
        });
        child.send(check);
      });
    } finally {
      for (const event of ['message', 'error', 'exit']) child.removeAllListeners(event);
      child.unref();
      child.channel?.unref();
      this.idle = setTimeout(() => child.connected && child.disconnect(), MAX_IDLE_MS).unref();
    }
  }

  private start(): ChildProcess {
    this.child = forkProgram('check-process', import.meta.url, MAX_HEAP_MB);
    return this.child;
  }
}

const checkProcess = new CheckProcess();

/** Never await it in a transaction. `isLarge` skips a try in place that would be stopped anyway. */
export async function checkBounded(
  workspaceId: string,
  check: Check,
  isLarge = false,
): Promise<Outcome> {
  const outcome = isLarge
    ? 'unfinished'
    : await paced(() => runCheckWithin(MAX_MS_IN_PLACE, check));
  return outcome === 'unfinished' ? checkProcess.run(workspaceId, check) : outcome;
}
