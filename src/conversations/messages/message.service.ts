import { z } from 'zod';
import { loadOneBy } from '../../platform/database/batching.js';
import type { Database, Transaction } from '../../platform/database/database.js';
import { pageByPosition, type Page, type PageRequest } from '../../platform/database/paging.js';
import { selectFrom } from '../../platform/database/statement.js';
import { parseId } from '../../platform/ids.js';
import { givenFields, parseInput, text } from '../../platform/validation.js';
import {
  requirePermission,
  type Actor,
  type ContactActor,
  type Staff,
} from '../../workspaces/actor.js';
import type { Caller } from '../../workspaces/caller.js';
import { checkHasTeam, requireContactOr } from '../access.js';
import { addContactMessage } from './contact-message.js';
import type { ConversationEditor, NewMessage } from '../conversation-editor.js';
import type { ConversationStore } from '../conversation-store.js';
import type { MessageInput } from '../conversation.inputs.js';
import type { Conversation } from '../conversation.js';
import type { Masking } from './masking.js';
import { MAX_MESSAGE_CHARACTERS, Message, type Author } from './message.js';
import { checkViewIsCurrent } from '../stale-view.js';
import { asTeamMember } from '../team-member.js';
import { dialogueWith } from './recent.js';
import { idempotencyKey } from './template-fields.js';
import type { VisitorService } from '../webchat/visitor.service.js';
import { checkWindow } from './window.js';

const messageFields = z.object({
  text: text(MAX_MESSAGE_CHARACTERS, 'LIMIT_EXCEEDED'),
  idempotencyKey,
  uploadId: z.string().optional(),
});
type MessageFields = z.infer<typeof messageFields>;

/** A file needs no caption. */
function parseMessage(input: MessageInput): MessageFields {
  const isBareFile = input.uploadId != null && input.text.trim() === '';
  const schema = isBareFile ? messageFields.extend({ text: z.string().trim() }) : messageFields;
  return parseInput(schema, givenFields(input), ['input']);
}

export interface NamedUpload {
  id: string;
  writer: Staff | ContactActor;
}

/** What files/ does for a message that names an upload. */
export interface Uploads {
  /** Gives the file to a message that was just added. Throws if its writer has no such upload. */
  attach(editor: ConversationEditor, message: Message, upload: NamedUpload): Promise<void>;
}

export interface Admitted {
  writer: Staff | ContactActor;
  conversationId: string;
  fields: Omit<MessageFields, 'uploadId'> & Pick<Message, 'intakeFindings'>;
  uploadId?: string;
}

type TeamMessage = Pick<NewMessage, 'text' | 'content'> & Omit<MessageFields, 'text'>;

const selectByKey = selectFrom(
  Message,
  'where conversation_id = $1 and author = $2 and idempotency_key = $3',
);

/** The conversation is locked, so two copies of one request cannot both find nothing. */
async function findRepeat(
  tx: Transaction,
  conversationId: string,
  author: Author,
  idempotencyKey: string | undefined,
): Promise<Message | null> {
  if (idempotencyKey === undefined) return null;
  const [repeat] = await tx.run(selectByKey(conversationId, author, idempotencyKey));
  return repeat ?? null;
}

export class MessageService {
  readonly load = loadOneBy(this.db, Message, 'id');
  private readonly pageOf = pageByPosition(this.db, Message, 'Message');

  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
    private readonly visitors: VisitorService,
    private readonly masking: Masking,
    private readonly uploads: Uploads,
  ) {}

  /** For the event that tells of it. Subscribers on the message's own node need no query. */
  async loadAdded(id: string): Promise<Message | null> {
    return this.store.justStored.get(id) ?? this.load(id);
  }

  page(actor: Actor, conversation: Conversation, request: PageRequest): Promise<Page<Message>> {
    requireContactOr(actor, 'CONVERSATIONS_READ');
    return this.pageOf(conversation.id, request);
  }

  /** Checks and masks a contact's message, which needs no lock. */
  async admit(
    actor: Actor,
    caller: Caller,
    conversationId: string,
    input: MessageInput,
  ): Promise<Admitted> {
    const writer = requireContactOr(actor, 'CONVERSATIONS_WRITE');
    const { uploadId, ...fields } = parseMessage(input);
    if (writer.kind === 'contact') {
      await this.visitors.admitMessage(writer, caller, fields.idempotencyKey, fields.text);
    }
    const recipient = { conversationId: parseId(conversationId, ['conversationId']) };
    const mask = await this.masking.maskFor(recipient, [fields.text], () =>
      dialogueWith(this.db, recipient.conversationId, fields.text),
    );
    const masked = { ...fields, text: mask.apply(fields.text), intakeFindings: mask.findings };
    return { writer, fields: masked, uploadId, ...recipient };
  }

  /** Locks the message's conversation, and finds the message if it has been sent before. */
  lockFor(
    tx: Transaction,
    { writer, conversationId, fields }: Admitted,
  ): Promise<[ConversationEditor, Message | null]> {
    return Promise.all([
      this.store.lockAs(tx, writer, conversationId, ['conversationId']),
      findRepeat(tx, conversationId, 'CONTACT', fields.idempotencyKey),
    ]);
  }

  /** Stores an admitted message, with its file. */
  async addAdmitted(
    editor: ConversationEditor,
    { writer, fields, uploadId }: Admitted,
    options: { wakesAgent: boolean },
  ): Promise<Message> {
    const message = await addContactMessage(editor, fields, { ...options, hasFile: !!uploadId });
    if (uploadId !== undefined)
      await this.uploads.attach(editor, message, { id: uploadId, writer });
    return message;
  }

  sendAsTeam(
    actor: Actor,
    conversationId: string,
    input: MessageInput,
    lastSeen: string | null,
  ): Promise<Message> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.addTeamMessage(staff, conversationId, parseMessage(input), lastSeen);
  }

  addTeamMessage(
    staff: Staff,
    conversationId: string,
    { uploadId, ...fields }: TeamMessage,
    lastSeen: string | null,
  ): Promise<Message> {
    return this.store.editAs(staff, conversationId, ['conversationId'], async (editor) => {
      checkHasTeam(editor.conversation, ['conversationId']);
      const repeat = await findRepeat(
        editor.tx,
        editor.conversation.id,
        'TEAM',
        fields.idempotencyKey,
      );
      // Before any refusal: whatever has happened since, this one was sent.
      if (repeat) return repeat;

      checkWindow(editor.conversation, fields.content, ['conversationId']);
      const firstUnseen = await checkViewIsCurrent(editor, staff, 'REPLY', lastSeen);
      const sender = asTeamMember(staff);
      await editor.takeOver(sender);
      const message = editor.sendMessage({ ...fields, author: 'TEAM', sender }, firstUnseen);
      if (uploadId !== undefined) {
        await this.uploads.attach(editor, message, { id: uploadId, writer: staff });
      }
      return message;
    });
  }
}
