import { LockMode } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import { auditAgent, type AgentService } from '../agents/agent.service.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { selectFrom } from '../platform/database/statement.js';
import { conflict, invalid, notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import { newToken, sha256 } from '../platform/secrets/secrets.js';
import type { Signals } from '../platform/signals.js';
import { givenFields, messageFor, parseInput } from '../platform/validation.js';
import {
  refuseAttendant,
  requirePermission,
  requireWholeWorkspace,
  revocationTopic,
  type Actor,
  type ContactActor,
  type Staff,
} from '../workspaces/actor.js';
import { audit } from '../workspaces/audit/audit-entry.js';
import { confirmMaker } from '../workspaces/members/authority.js';
import { reaches, requireContactOr } from './access.js';
import { auditEditByStart } from './contacts/contact-audit.js';
import { checkReachesContact } from './contacts/contact-reach.js';
import { contactFields } from './contacts/contact.inputs.js';
import { saveContact } from './contacts/save-contact.js';
import type { ConversationEditor } from './conversation-editor.js';
import type { ConversationStore } from './conversation-store.js';
import type { ConversationStartInput } from './conversation.inputs.js';
import { Conversation, type ConversationMode } from './conversation.js';
import { ConversationDeleted } from './events/event-types.js';

export const CONTACT_TOKEN_PREFIX = 'crivo_contact_';

/** Without its country code, a foreign number can read as another person's Brazilian one. */
const fullPhone = z
  .string()
  .transform((phone) => phone.replace(/[\s().-]/g, ''))
  .pipe(z.e164(messageFor('PHONE_NOT_INTERNATIONAL')));

export interface WithToken {
  conversation: Conversation;
  contactToken: string | null;
}

export function issueToken(conversation: Conversation, issuerId: string | null = null): WithToken {
  if (conversation.mode === 'COPILOT') return { conversation, contactToken: null };
  const contactToken = newToken(CONTACT_TOKEN_PREFIX);
  conversation.contactTokenHash = sha256(contactToken);
  conversation.contactTokenIssuerId = issuerId;
  return { conversation, contactToken };
}

/** The event outlives the conversation that it tells of. */
export function recordDeletion(editor: ConversationEditor): void {
  const event = editor.record(ConversationDeleted, { conversationId: editor.conversation.id });
  event.conversationId = null;
}

function auditDeletion({ em }: Transaction, staff: Staff, { id, agentId }: Conversation): void {
  audit(em, staff, { action: 'DELETED', subject: 'CONVERSATION', subjectId: id, agentId });
}

function checkFitsMode(input: ConversationStartInput, mode: ConversationMode): void {
  if (input.liveActions && mode !== 'TEST') {
    throw invalid(['input', 'liveActions'], 'ONLY_FOR_TEST');
  }
  if (input.agentVersionId != null && mode !== 'TEST') {
    throw invalid(['input', 'agentVersionId'], 'ONLY_FOR_TEST');
  }
  if (input.aboutConversationId != null && mode !== 'COPILOT') {
    throw invalid(['input', 'aboutConversationId'], 'ONLY_FOR_COPILOT');
  }
  if (input.contact && mode === 'COPILOT') {
    throw invalid(['input', 'contact'], 'COPILOT_TAKES_NO_CONTACT');
  }
}

/** Keeps the agent from being deleted until its new conversation is stored. */
export async function holdAgent({ em }: Transaction, agentId: string): Promise<void> {
  const found = await em.execute('select from agent where id = ? for key share', [agentId]);
  if (found.length === 0) throw notFound(['agentId'], 'agent');
}

/** Called with live conversations that are locked, while all that they hold is still there. */
type BeforeDeleting = (em: EntityManager, workspaceId: string, ids: string[]) => Promise<void>;

const selectByToken = selectFrom(Conversation, 'where contact_token_hash = $1');

/** Starts, finds and deletes conversations. */
export class ConversationService {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    private readonly store: ConversationStore,
    private readonly agents: AgentService,
    private readonly beforeDeleting: BeforeDeleting,
  ) {}

  async authenticate(token: string): Promise<ContactActor | null> {
    const [found] = await this.db.read(selectByToken(sha256(token)));
    if (!found) return null;
    return { kind: 'contact', workspaceId: found.workspaceId, conversationId: found.id };
  }

  async find(actor: Actor, id: string): Promise<Conversation | null> {
    const reader = requireContactOr(actor, 'CONVERSATIONS_READ');
    const conversation = await this.store.load(parseId(id, ['id']));
    return reaches(reader, conversation) ? conversation : null;
  }

  async start(actor: Actor, agentId: string, input: ConversationStartInput): Promise<WithToken> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const mode = input.mode ?? 'LIVE';
    checkFitsMode(input, mode);
    const contact = parseInput(contactFields, givenFields(input.contact), ['input', 'contact']);
    const verifiedPhone = parseInput(fullPhone.nullish(), input.verifiedPhone, [
      'input',
      'verifiedPhone',
    ]);
    // A test must not read or change a real contact.
    if (mode === 'TEST') delete contact.externalId;
    const agent = await this.agents.require(staff, agentId, ['agentId']);
    const about = await this.findSubject(actor, input.aboutConversationId);
    const versionField = ['input', 'agentVersionId'];
    const version =
      input.agentVersionId == null
        ? null
        : await this.agents.requireVersion(staff, agent.id, input.agentVersionId, versionField);

    return this.db.transaction(async (tx) => {
      await confirmMaker(tx.em, staff);
      await holdAgent(tx, agent.id);
      await checkReachesContact(tx, staff, contact.externalId, ['input', 'contact', 'externalId']);
      await auditEditByStart(tx.em, staff, contact);
      const { workspaceId } = staff;
      const isCopilot = mode === 'COPILOT';
      const { conversation } = this.store.start(tx, {
        workspaceId,
        agentId: agent.id,
        mode,
        contactId: isCopilot
          ? about?.contactId
          : await saveContact(tx.em, workspaceId, contact, mode === 'TEST'),
        simulatesWrites: mode === 'TEST' && !input.liveActions,
        agentVersionId: version?.id,
        ownerId: isCopilot ? staff.id : null,
        aboutId: about?.id,
        verifiedPhone,
      });
      return issueToken(conversation, staff.id);
    });
  }

  replaceToken(actor: Actor, id: string): Promise<WithToken> {
    // The token reads the conversation, so whoever makes one must be allowed to read it too.
    requirePermission(actor, 'CONVERSATIONS_READ');
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.db.transaction(async (tx) => {
      await confirmMaker(tx.em, staff);
      const { conversation } = await this.store.lockAs(tx, staff, id, ['id']);
      if (conversation.mode === 'COPILOT') throw invalid(['id'], 'COPILOT_HAS_NO_CONTACT');
      // Its holder would write as the contact, with the number that the channel vouches for.
      if (conversation.channelId !== null) throw invalid(['id'], 'CHANNEL_HAS_NO_CONTACT_TOKEN');
      tx.afterCommit(() => this.signals.publish(revocationTopic(conversation.id)));
      return issueToken(conversation, staff.id);
    });
  }

  delete(actor: Actor, id: string): Promise<string> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.store.editAs(staff, id, ['id'], async ({ tx, conversation }) => {
      if (conversation.ownerId !== staff.id) refuseAttendant(staff, 'delete a conversation');
      if (conversation.mode === 'LIVE')
        await this.beforeDeleting(tx.em, staff.workspaceId, [conversation.id]);
      this.announceDeletion(tx, conversation);
      tx.em.remove(tx.em.getReference(Conversation, conversation.id));
      // A test holds no real contact.
      if (conversation.mode !== 'TEST') auditDeletion(tx, staff, conversation);
      return conversation.id;
    });
  }

  /** Here and not with the agents, because an agent's conversations go with it. */
  deleteAgent(actor: Actor, id: string, withConversations: boolean): Promise<string> {
    const staff = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    if (withConversations) requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.db.transaction(async (tx) => {
      const agent = await this.agents.lock(tx.em, staff, id, ['id']);
      const live = { agentId: agent.id, mode: 'LIVE' } as const;
      if (!withConversations && (await tx.em.findOne(Conversation, live))) {
        throw conflict(['id'], 'AGENT_HAS_CONVERSATIONS');
      }
      const conversations = await tx.em.find(Conversation, live, {
        lockMode: LockMode.PESSIMISTIC_WRITE,
        orderBy: { id: 'asc' },
      });
      await this.beforeDeleting(
        tx.em,
        staff.workspaceId,
        conversations.map((each) => each.id),
      );
      for (const conversation of conversations) this.announceDeletion(tx, conversation);
      auditAgent(tx.em, staff, 'DELETED', agent);
      tx.em.remove(agent);
      for (const conversation of conversations) auditDeletion(tx, staff, conversation);
      return agent.id;
    });
  }

  announceDeletion(tx: Transaction, conversation: Conversation): void {
    recordDeletion(this.store.editorOf(tx, conversation));
    tx.afterCommit(() => this.signals.publish(revocationTopic(conversation.id)));
  }

  private async findSubject(actor: Actor, id?: string | null): Promise<Conversation | null> {
    if (id == null) return null;
    const field = ['input', 'aboutConversationId'];
    const about = await this.store.require(
      requirePermission(actor, 'CONVERSATIONS_READ'),
      id,
      field,
    );
    if (about.mode !== 'LIVE') throw invalid(field, 'CONVERSATION_NOT_LIVE');
    return about;
  }
}
