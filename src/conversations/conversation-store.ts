import type { RequiredEntityData } from '@mikro-orm/core';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { selectFrom } from '../platform/database/statement.js';
import { notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import type { Signals } from '../platform/signals.js';
import type { ContactActor, Staff } from '../workspaces/actor.js';
import { reaches } from './access.js';
import { Contact } from './contacts/contact.js';
import { ConversationEditor } from './conversation-editor.js';
import { Conversation } from './conversation.js';
import { ConversationStarted } from './events/event-types.js';
import type { Message } from './messages/message.js';

type Edit<Result> = (editor: ConversationEditor) => Result | Promise<Result>;

const selectLocked = selectFrom(Conversation, 'where id = $1 for update');

/** The one way to read a conversation by id, and the one way to lock and change it. */
export class ConversationStore {
  /** No access check: for ids that come from a row which the actor may read. */
  readonly load: Load<Conversation | null>;
  private readonly loadContact: Load<Contact | null>;
  /** Committed in this turn of the event loop, and so as fresh as a read would be. */
  readonly justStored = new Map<string, Message>();

  constructor(private readonly deps: { db: Database; signals: Signals; jobs: Jobs }) {
    this.load = loadOneBy(deps.db, Conversation, 'id');
    this.loadContact = loadOneBy(deps.db, Contact, 'id');
  }

  async contactOf({ contactId }: Conversation): Promise<Contact | null> {
    return contactId === null ? null : this.loadContact(contactId);
  }

  async require(actor: Staff | ContactActor, id: string, field: string[]): Promise<Conversation> {
    const conversation = await this.load(parseId(id, field));
    if (!reaches(actor, conversation)) throw notFound(field, 'conversation');
    return conversation;
  }

  editorOf(tx: Transaction, conversation: Conversation): ConversationEditor {
    const { signals, jobs } = this.deps;
    const onMessageStored = (message: Message): void => {
      if (this.justStored.size === 0) setImmediate(() => this.justStored.clear());
      this.justStored.set(message.id, message);
    };
    return new ConversationEditor(tx, conversation, { signals, jobs, onMessageStored });
  }

  start(tx: Transaction, fields: RequiredEntityData<Conversation>): ConversationEditor {
    const editor = this.editorOf(tx, tx.create(Conversation, fields));
    editor.record(ConversationStarted, {});
    return editor;
  }

  /** For background work. Gives null when the conversation has been deleted. */
  edit<Result>(id: string, work: Edit<Result>): Promise<Result | null> {
    return this.deps.db.transaction(async (tx) => {
      const editor = await this.lock(tx, id);
      return editor && work(editor);
    });
  }

  editAs<Result>(
    actor: Staff | ContactActor,
    id: string,
    field: string[],
    work: Edit<Result>,
  ): Promise<Result> {
    return this.deps.db.transaction(async (tx) => work(await this.lockAs(tx, actor, id, field)));
  }

  async lockAs(
    tx: Transaction,
    actor: Staff | ContactActor,
    id: string,
    field: string[],
  ): Promise<ConversationEditor> {
    const editor = await this.lock(tx, parseId(id, field));
    if (!editor || !reaches(actor, editor.conversation)) throw notFound(field, 'conversation');
    return editor;
  }

  /**
   * Null when the conversation has been deleted. A query that is started after this call, even in
   * the same tick and so in the same round trip, runs once the lock is held.
   */
  async lock(tx: Transaction, id: string): Promise<ConversationEditor | null> {
    const [conversation] = await tx.find(selectLocked(id));
    return conversation ? this.editorOf(tx, conversation) : null;
  }
}
