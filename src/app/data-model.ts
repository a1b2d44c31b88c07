import { migrations } from '../../migrations/index.js';
import { SlotReservation } from '../actions/calendar/slot-reservation.js';
import { FeegowAccess } from '../actions/feegow/feegow-access.js';
import { FeegowGuess } from '../actions/feegow/feegow-guess.js';
import { ActionReceipt } from '../actions/receipt.js';
import { AgentVersion } from '../agents/agent-version.js';
import { Agent } from '../agents/agent.js';
import { PersistedOperation } from '../api/persisted/persisted-operation.js';
import { Cart } from '../catalog/cart/cart.js';
import { Catalog } from '../catalog/catalog.js';
import { Order, OrderPlaced } from '../catalog/orders/order.js';
import { Product } from '../catalog/product.js';
import { Attachment } from '../files/attachment.js';
import { Channel } from '../channels/channel.js';
import { Chat } from '../channels/chats/chat.js';
import { Identity } from '../channels/chats/identity.js';
import { WebhookItem } from '../channels/inbound/webhook-item.js';
import { Part } from '../channels/outbound/part.js';
import { AttentionItem } from '../conversations/attention-item.js';
import { Contact } from '../conversations/contacts/contact.js';
import { ContactUpdated } from '../conversations/contacts/contact-updated.js';
import { ContactsMerged } from '../conversations/contacts/contacts-merged.js';
import { Conversation } from '../conversations/conversation.js';
import * as conversationEvents from '../conversations/events/event-types.js';
import { EventCounter, StoredEvent } from '../conversations/events/stored-event.js';
import { Message } from '../conversations/messages/message.js';
import { VisitorUsage } from '../conversations/webchat/visitor-usage.js';
import { Webchat, WebchatVisit } from '../conversations/webchat/webchat.js';
import { Turn, TurnEnded } from '../engine/turn.js';
import { ExternalSettings } from '../external-agents/external-settings.js';
import { ExternalAnswer, ExternalChat } from '../external-agents/requests/external-chat.js';
import { EventDelivery } from '../event-webhooks/event-delivery.js';
import { EventWebhook } from '../event-webhooks/event-webhook.js';
import { DecisionVersion } from '../guardrails/decisions/decision.js';
import { Integration } from '../integrations/integration.js';
import { KnowledgeDocument } from '../knowledge/document.js';
import { KnowledgeEmbedding } from '../knowledge/embeddings/embedding.js';
import * as knowledgeIndex from '../knowledge/search/tables.js';
import type { DataModel } from '../platform/database/database.js';
import { ErasedSend } from '../privacy/erasure/erased-send.js';
import { RetentionPolicy } from '../privacy/retention/retention-policy.js';
import { Backtest, BacktestResult } from '../reviews/backtests/backtest.js';
import { Finding } from '../reviews/finding.js';
import { ReplyReviewed, Review } from '../reviews/review.js';
import { MessageScreened, Screening } from '../reviews/screening.js';
import { TriggerRan, TriggerRun } from '../triggers/runs/trigger-run.js';
import { Trigger } from '../triggers/trigger.js';
import { ModelRate, UsageMonth, UsageRecord } from '../usage/usage-record.js';
import { ApiKey } from '../workspaces/api-key.js';
import { AuditEntry } from '../workspaces/audit/audit-entry.js';
import { JournalFile } from '../workspaces/journal/journal.js';
import { Restoration } from '../workspaces/journal/lineage.js';
import { Invitation } from '../workspaces/members/invitation.js';
import { Member, MemberSession, PasswordReset } from '../workspaces/members/member.js';
import { Workspace } from '../workspaces/workspace.js';

export const DATA_MODEL: DataModel = {
  migrations,
  entities: [
    Workspace,
    ApiKey,
    Member,
    MemberSession,
    PasswordReset,
    Invitation,
    AuditEntry,
    JournalFile,
    Restoration,
    PersistedOperation,
    Integration,
    Agent,
    AgentVersion,
    Contact,
    Conversation,
    Message,
    AttentionItem,
    Webchat,
    WebchatVisit,
    VisitorUsage,
    StoredEvent,
    EventCounter,
    EventWebhook,
    EventDelivery,
    Turn,
    Trigger,
    TriggerRun,
    SlotReservation,
    DecisionVersion,
    Review,
    Screening,
    Finding,
    Backtest,
    BacktestResult,
    UsageRecord,
    UsageMonth,
    ModelRate,
    Catalog,
    Product,
    Cart,
    Order,
    ActionReceipt,
    FeegowAccess,
    FeegowGuess,
    Channel,
    Chat,
    Identity,
    WebhookItem,
    Part,
    Attachment,
    ExternalSettings,
    ExternalChat,
    ExternalAnswer,
    ErasedSend,
    RetentionPolicy,
    KnowledgeDocument,
    KnowledgeEmbedding,
    ...Object.values(knowledgeIndex),
  ],
};

/** Events are stored under their class's name, so a type that has been released stays here. */
export const EVENT_TYPES = [
  ...Object.values(conversationEvents),
  ContactUpdated,
  ContactsMerged,
  OrderPlaced,
  TriggerRan,
  MessageScreened,
  ReplyReviewed,
  TurnEnded,
];
