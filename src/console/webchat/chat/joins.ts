import type { Store } from './store.js';
import type { Transcript } from './transcript.js';

/**
 * The moments at which the team took over from the agent. The server tells a visitor only when the
 * status last changed, which moves when a colleague takes over, so the browser remembers them.
 */
export class Joins {
  constructor(private readonly store: Store) {}

  get moments(): string[] {
    return this.store.get<string[]>('joins') ?? [];
  }

  /** Until the agent speaks again, whoever else takes over is still the same team. */
  notice({ status, statusSince, messages }: Transcript): void {
    if (status !== 'TEAM') return;
    const agentSpokeAt = messages.findLast(({ author }) => author === 'AGENT')?.createdAt ?? '';
    const { moments } = this;
    if (moments.some((moment) => moment >= agentSpokeAt || moment === statusSince)) return;
    this.store.set('joins', [...moments, statusSince]);
  }

  forget(): void {
    this.store.set('joins', null);
  }
}
