import type { Handoff } from '../conversations/handoff.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../platform/jobs/job.js';
import type { LeaseColumns } from '../platform/jobs/leases.js';
import { claimTurn, findPending, UNATTENDED, type Claim } from './claim.js';
import type { EngineDependencies } from './dependencies.js';
import { HeldTurn, TurnLost } from './held-turn.js';
import { runLiveTurn } from './live-turn.js';
import { reportTurn, type Settled } from './report-turn.js';
import { settle } from './settle.js';
import type { TurnRecord } from './turn.js';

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
    const { db, jobs, conversations } = this.deps;
    const claim = await db.transaction(async (tx) => {
      const [editor, pending] = await Promise.all([
        conversations.lock(tx, conversationId),
        findPending(tx, conversationId),
      ]);
      return editor && claimTurn(jobs, editor, pending);
    });
    if (claim) await this.runClaimed(claim);
  }

  runClaimed(claim: Claim): Promise<void> {
    const { db, log, metrics, jobs, conversations } = this.deps;
    const turn = new HeldTurn(claim, db, conversations);
    const lease = { id: turn.id, tries: turn.claims };
    const { id: conversationId, workspaceId } = turn.conversation;

    return log.within({ turnId: turn.id, conversationId, workspaceId }, async () => {
      try {
        const finish = (): Promise<Settled> => this.finish(turn, claim.turn.record);
        reportTurn(this.deps, turn, await jobs.leases.keep(LEASE, lease, finish));
      } catch (err) {
        const isLost = err instanceof TurnLost;
        metrics.turns.inc({ outcome: isLost ? 'LOST' : 'BROKE_OFF' });
        if (isLost) log.info('A turn went to another worker, or was erased');
        else log.error({ err }, 'A turn broke off, and will be resumed');
        // Ending the lease lets the next sweep hand the turn to a worker.
        await Promise.all([
          turn.saveUsage(),
          isLost || jobs.leases.setEnd(LEASE, lease, new Date()),
        ]);
      }
    });
  }

  private async finish(turn: HeldTurn, record: TurnRecord): Promise<Settled> {
    const compiled = await this.deps.compiledAgents.load(turn.agentVersionId);
    if (!compiled) throw new TurnLost();
    const outcome =
      turn.claims > MAX_CLAIMS
        ? { record, ending: { handoff: KEEPS_BREAKING } }
        : await runLiveTurn(this.deps, turn, record);
    return settle(this.deps, turn, compiled.agent, outcome);
  }
}
