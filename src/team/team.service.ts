import { checkHasTeam } from '../conversations/access.js';
import { MAX_TAGS, tagText } from '../conversations/tags.js';
import { Agent } from '../agents/agent.js';
import type { Database } from '../platform/database/database.js';
import { statement } from '../platform/database/statement.js';
import { conflict, limitExceeded, notFound } from '../platform/errors.js';
import { parseInput } from '../platform/validation.js';
import { can, requirePermission, type Actor, type Staff } from '../workspaces/actor.js';
import type { ConversationEditor } from '../conversations/conversation-editor.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, ConversationStatus } from '../conversations/conversation.js';
import { checkViewIsCurrent } from '../conversations/stale-view.js';
import { asTeamMember } from '../conversations/team-member.js';

const MAX_AT_ONCE = 200;

const selectSilent = statement<[now: Date], { id: string; message_count: number }>(`
  select c.id, c.message_count from conversation c join agent a on a.id = c.agent_id
  where c.status = 'TEAM'
    and c.last_activity_at < $1::timestamptz - make_interval(mins => a.return_after_minutes)
  limit ${MAX_AT_ONCE}`);

function claim(editor: ConversationEditor, staff: Staff, force: boolean): void {
  const { assignee } = editor.conversation;
  if (assignee && assignee.id !== staff.id && !force) {
    throw conflict(['id'], 'CONVERSATION_CLAIMED', { name: assignee.name });
  }
  editor.assignTo(asTeamMember(staff));
}

/** What the team does to a conversation: its status and its tags. */
export class TeamService {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
  ) {}

  setStatus(
    actor: Actor,
    id: string,
    status: ConversationStatus,
    { force, lastSeen }: { force: boolean; lastSeen: string | null },
  ): Promise<Conversation> {
    const isExternalKey = can(actor, 'REVIEWS_REQUEST') && !can(actor, 'CONVERSATIONS_WRITE');
    if (status === 'AGENT' && isExternalKey) return this.returnToExternal(actor, id, lastSeen);

    return this.change(actor, id, async (editor, staff) => {
      await checkViewIsCurrent(editor, staff, status, lastSeen);
      const member = asTeamMember(staff);
      if (status === 'AGENT') return editor.returnToAgent(member);
      await editor.cancelAgentDeliveries();
      if (status === 'RESOLVED') {
        // Closing the conversation answers neither whether a write happened, nor whether one may.
        await editor.settleAttention(
          { reason: { $nin: ['UNCONFIRMED_WRITE', 'AWAITING_APPROVAL'] } },
          member,
        );
        return editor.resolve(member);
      }

      checkHasTeam(editor.conversation, ['status']);
      if (status === 'TEAM') return claim(editor, staff, force);
      const detail = `${staff.name} pôs a conversa na fila da equipe.`;
      editor.queueForTeam({ reason: 'TEAM_REQUEST', detail }, member);
    });
  }

  returnToAgent(actor: Actor, ids: string[]): Promise<Conversation[]> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    if (ids.length > MAX_AT_ONCE) {
      throw limitExceeded(['ids'], 'TOO_MANY_CONVERSATIONS', { max: MAX_AT_ONCE });
    }
    return this.db.transaction(async (tx) => {
      // Locking in one order keeps two such requests from waiting for each other.
      const inLockOrder = [...ids.entries()].sort(([, a], [, b]) => a.localeCompare(b));
      const returned: Conversation[] = [];
      for (const [index, id] of inLockOrder) {
        const editor = await this.store.lockAs(tx, staff, id, ['ids', String(index)]);
        editor.returnToAgent(asTeamMember(staff));
        returned[index] = editor.conversation;
      }
      return returned;
    });
  }

  addTag(actor: Actor, id: string, tag: string): Promise<Conversation> {
    return this.change(actor, id, (editor) => {
      editor.addTag(parseInput(tagText, tag, ['tag']));
      if (editor.conversation.tags.length > MAX_TAGS) {
        throw limitExceeded(['tag'], 'TOO_MANY_TAGS', { max: MAX_TAGS });
      }
    });
  }

  removeTag(actor: Actor, id: string, tag: string): Promise<Conversation> {
    return this.change(actor, id, (editor) => editor.removeTag(tag.trim()));
  }

  /** Gives the agent back the conversations that the team has left silent for too long. */
  async returnSilent(): Promise<void> {
    const silent = await this.db.read(selectSilent(new Date()));
    for (const { id, message_count: messageCount } of silent) {
      await this.store.edit(id, (editor) => {
        const { status, messageCount: countNow } = editor.conversation;
        if (status === 'TEAM' && countNow === messageCount) editor.returnToAgent();
      });
    }
  }

  private returnToExternal(
    actor: Actor,
    id: string,
    lastSeen: string | null,
  ): Promise<Conversation> {
    const staff = requirePermission(actor, 'REVIEWS_REQUEST');
    return this.store.editAs(staff, id, ['id'], async (editor) => {
      const { kind } = await editor.tx.em.findOneOrFail(Agent, editor.conversation.agentId);
      if (kind !== 'EXTERNAL') throw notFound(['id'], 'conversation of an external agent');
      await checkViewIsCurrent(editor, staff, 'AGENT', lastSeen);
      editor.returnToAgent();
      return editor.conversation;
    });
  }

  private change(
    actor: Actor,
    id: string,
    work: (editor: ConversationEditor, staff: Staff) => void | Promise<void>,
  ): Promise<Conversation> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.store.editAs(staff, id, ['id'], async (editor) => {
      await work(editor, staff);
      return editor.conversation;
    });
  }
}
