import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import { SummaryWritten } from '../../conversations/events/event-types.js';
import type { SummaryCoverage } from '../../conversations/summary-coverage.js';
import { batched, type Load } from '../../platform/database/batching.js';
import { conflict, limitExceeded, notFound } from '../../platform/errors.js';
import { ModelError } from '../../platform/model/model-error.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { saveSummary, writeSummary, type Summary, type SummaryServices } from './summary.js';

interface Dependencies extends SummaryServices {
  conversations: ConversationStore;
}

/** Summarises when the team asks, as the SUMMARIZE action does when the agent does. */
export class SummaryService {
  /** Of a conversation's latest summary. No access check: for one that the actor may read. */
  readonly loadCoverage: Load<SummaryCoverage | null>;

  constructor(private readonly deps: Dependencies) {
    this.loadCoverage = batched(async (ids) => {
      const rows = await deps.db.query<{ id: string; coverage: SummaryCoverage | null }>(
        `select id, (
           select data -> 'coverage' from conversation_event
           where conversation_id = conversation.id and type = ? order by position desc limit 1
         ) as coverage from conversation where id in (?)`,
        [SummaryWritten.name, ids],
      );
      return (id) => rows.find((row) => row.id === id)?.coverage ?? null;
    });
  }

  async summarize(actor: Actor, id: string): Promise<Conversation> {
    requirePermission(actor, 'CONVERSATIONS_READ');
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const { conversations, meter, workspaces } = this.deps;
    const conversation = await conversations.require(staff, id, ['id']);
    if (await meter.hasReachedCap(await workspaces.load(staff.workspaceId))) {
      throw limitExceeded([], 'CREDIT_CAP_REACHED');
    }

    const saved = await saveSummary(conversations, conversation.id, await this.write(conversation));
    if (!saved) throw notFound(['id'], 'conversation');
    return saved;
  }

  private async write(conversation: Conversation): Promise<Summary> {
    try {
      return await writeSummary(conversation, this.deps);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      throw conflict([], 'SUMMARY_FAILED', { detail: error.message });
    }
  }
}
