import type { Handoff } from '../conversations/handoff.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../platform/jobs/job.js';
import type { LeaseColumns } from '../platform/jobs/leases.js';
import { claimTurn, UNATTENDED } from './claim.js';
import type { EngineDependencies } from './dependencies.js';
import { HeldTurn, TurnLost } from './held-turn.js';
import { playTurn } from './play-turn.js';
import { reportTurn, type Settled } from './report-turn.js';
import { settle } from './settle.js';

/** A turn that breaks every worker would otherwise leave its contact waiting for ever. */
const MAX_CLAIMS = 5;
const KEEPS_BREAKING: Handoff = {
  reason: 'INTERNAL_ERROR',
  detail: 'O atendimento automático foi interrompido várias vezes por um erro interno.',
};

const LEASE: LeaseColumns = {
  table: 'turn',
  id: 'id',
  until: 'leased_until',
  tries: 'claims',
  isHeld: 'leased_until is not null',
};

function unlessLost(error: unknown): void {
  if (!(error instanceof TurnLost)) throw error;
}

/** Claims a conversation's turn, keeps its lease alive, and sees it to its end. */
export class TurnWorker implements JobHandler {
  readonly name = 'turn';
  /** A turn spends nearly all its time waiting for a model. */
  readonly concurrency = 500;

  constructor(private readonly deps: EngineDependencies) {}

  leftBehind({ now, overdue }: SweepTimes): SqlFragment {
    return [UNATTENDED, now, overdue];
  }

  async run({ key: conversationId }: Job): Promise<void> {
    const { db, log, conversations } = this.deps;
    const claim = await db.transaction((tx) => claimTurn(this.deps, tx, conversationId));
    if (!claim) return;

    const turn = new HeldTurn(claim, db, conversations);
    const ids = { turnId: turn.id, conversationId, workspaceId: turn.agent.workspaceId };
    await log.within(ids, () => this.attend(turn));
  }

  private async attend(turn: HeldTurn): Promise<void> {
    const { log, metrics } = this.deps;
    try {
      reportTurn(this.deps, turn, await this.finish(turn));
    } catch (err) {
      metrics.turns.inc({ outcome: err instanceof TurnLost ? 'LOST' : 'BROKE_OFF' });
      if (err instanceof TurnLost) return log.info('A turn went to another worker, or was erased');
      log.error({ err }, 'A turn broke off, and will be resumed');
      await turn.giveUp().catch(unlessLost);
    }
  }

  private finish(turn: HeldTurn): Promise<Settled> {
    return this.deps.jobs.leases.keep(LEASE, { id: turn.id, tries: turn.claims }, async () => {
      const ending =
        turn.claims > MAX_CLAIMS ? { handoff: KEEPS_BREAKING } : await playTurn(this.deps, turn);
      return settle(turn, this.deps, ending);
    });
  }
}
