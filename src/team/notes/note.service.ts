import { z } from 'zod';
import { checkHasTeam, reaches } from '../../conversations/access.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { idempotencyKey } from '../../conversations/messages/template-fields.js';
import { asTeamMember } from '../../conversations/team-member.js';
import { loadOneBy, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { notFound, Refusal } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import { givenFields, parseInput, text } from '../../platform/validation.js';
import { can, requirePermission, type Actor } from '../../workspaces/actor.js';
import { audit } from '../../workspaces/audit/audit-entry.js';
import { MAX_NOTE_CHARACTERS, Note, NoteAdded, NoteDeleted } from './note.js';

const noteFields = z.object({ text: text(MAX_NOTE_CHARACTERS, 'LIMIT_EXCEEDED'), idempotencyKey });

/** A note leaves its conversation as it is: the status, the assignee and the last activity. */
export class NoteService {
  /** No access check: for the events that the actor may read. */
  readonly load: Load<Note | null>;

  constructor(
    private readonly db: Database,
    private readonly conversations: ConversationStore,
  ) {
    this.load = loadOneBy(db, Note, 'id');
  }

  add(actor: Actor, id: string, input: object): Promise<Note> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const fields = parseInput(noteFields, givenFields(input), ['input']);
    return this.conversations.editAs(staff, id, ['conversationId'], async (editor) => {
      checkHasTeam(editor.conversation, ['conversationId']);
      const { em } = editor.tx;
      const conversationId = editor.conversation.id;
      const { idempotencyKey: key } = fields;
      // The conversation is locked, so two copies of one request cannot both find nothing.
      const withKey = key ? await em.find(Note, { conversationId, idempotencyKey: key }) : [];
      const repeat = withKey.find(({ author }) => author.id === staff.id);
      if (repeat) return repeat;

      const note = em.create(Note, { ...fields, conversationId, author: asTeamMember(staff) });
      editor.record(NoteAdded, { noteId: note.id });
      return note;
    });
  }

  async delete(actor: Actor, id: string): Promise<string> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const found = await this.load(parseId(id, ['id']));
    if (!found || !reaches(staff, await this.conversations.load(found.conversationId))) {
      throw notFound(['id'], 'note');
    }
    if (found.author.id !== staff.id && !can(staff, 'WORKSPACE_MANAGE')) {
      throw new Refusal('FORBIDDEN', 'Only its author or an owner can delete a note.');
    }

    await this.conversations.editAs(staff, found.conversationId, ['id'], async (editor) => {
      const { em } = editor.tx;
      const note = await em.findOne(Note, { id: found.id, text: { $ne: null } });
      if (!note) return;
      note.text = null;
      editor.record(NoteDeleted, { noteId: note.id });
      const { agentId } = editor.conversation;
      audit(em, staff, { action: 'DELETED', subject: 'NOTE', subjectId: note.id, agentId });
    });
    return found.id;
  }
}
