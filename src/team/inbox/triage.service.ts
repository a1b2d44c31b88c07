import { checkHasTeam } from '../../conversations/access.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation, ConversationStatus } from '../../conversations/conversation.js';
import { setMarkedUnread } from '../../conversations/read-marks.js';
import { checkViewIsCurrent } from '../../conversations/stale-view.js';
import { asTeamMember } from '../../conversations/team-member.js';
import {
  InputError,
  invalid,
  limitExceeded,
  notFound,
  type Problem,
} from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { Member } from '../../workspaces/members/member.js';
import type { TeamService } from '../team.service.js';

const MAX_AT_ONCE = 200;

export interface Seen {
  id: string;
  lastSeen?: string | null;
}

export interface Closed {
  conversations: Conversation[];
  skipped: { id: string; problem: Problem }[];
}

/** Sharing the list out: passing a conversation on, and returning or resolving many. */
export class TriageService {
  constructor(
    private readonly store: ConversationStore,
    private readonly team: TeamService,
  ) {}

  assign(
    actor: Actor,
    id: string,
    memberId: string,
    lastSeen: string | null,
  ): Promise<Conversation> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const wanted = { id: parseId(memberId, ['memberId']), workspaceId: staff.workspaceId };
    return this.store.editAs(staff, id, ['id'], async (editor) => {
      const { tx, conversation } = editor;
      checkHasTeam(conversation, ['id']);
      const member = await tx.em.findOne(Member, wanted);
      if (!member) throw notFound(['memberId'], 'member');
      if (conversation.assignee?.id === member.id) return conversation;

      await checkViewIsCurrent(editor, staff, 'TEAM', lastSeen);
      await editor.cancelAgentDeliveries();
      editor.assignTo({ id: member.id, name: member.name }, asTeamMember(staff));
      if (member.id !== staff.id) setMarkedUnread(conversation, member.id, true);
      return conversation;
    });
  }

  /** Each has its own transaction, so that one which changed holds none of the others up. */
  async close(actor: Actor, seen: Seen[], status: ConversationStatus): Promise<Closed> {
    requirePermission(actor, 'CONVERSATIONS_WRITE');
    if (status !== 'AGENT' && status !== 'RESOLVED')
      throw invalid(['status'], 'STATUS_NOT_FOR_MANY');
    if (seen.length > MAX_AT_ONCE) {
      throw limitExceeded(['conversations'], 'TOO_MANY_CONVERSATIONS', { max: MAX_AT_ONCE });
    }

    const { conversations, skipped }: Closed = { conversations: [], skipped: [] };
    for (const [index, { id, lastSeen = null }] of seen.entries()) {
      try {
        conversations.push(
          await this.team.setStatus(actor, id, status, { force: false, lastSeen }),
        );
      } catch (error) {
        const [problem] = error instanceof InputError ? error.problems : [];
        if (!problem) throw error;
        const field = ['conversations', String(index), ...(problem.field ?? [])];
        skipped.push({ id, problem: { ...problem, field } });
      }
    }

    const problems = skipped.map(({ problem }) => problem);
    const missing = problems.filter(({ code }) => code === 'NOT_FOUND');
    if (missing.length > 0 && missing.length === seen.length) throw new InputError(missing);
    return { conversations, skipped };
  }
}
