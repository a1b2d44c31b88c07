import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import { conflict, limitExceeded, notFound } from '../../platform/errors.js';
import { ModelError } from '../../platform/model/model-error.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { saveSummary, writeSummary, type SummaryServices } from './summary.js';

interface Dependencies extends SummaryServices {
  conversations: ConversationStore;
}

/** Summarises when the team asks, as the SUMMARIZE action does when the agent does. */
export class SummaryService {
  constructor(private readonly deps: Dependencies) {}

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

  private async write(conversation: Conversation): Promise<string> {
    try {
      return await writeSummary(conversation, this.deps);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      throw conflict([], 'SUMMARY_FAILED', { detail: error.message });
    }
  }
}
