/**
 * What an export holds. Columns are named one by one, so that none of the business's secrets, such
 * as a trigger's headers or the agent's instructions, can get in by being added to a table.
 */
import { NIL } from 'uuid';
import { ATTACHMENT_PATH } from '../../files/attachment.js';
import { STATUS_SQL } from '../../outreach/outreach.js';

export interface Section {
  name: string;
  /** Its row is `r` in the expressions below. */
  table: string;
  /** The column that leads to the contact, directly or through one of their conversations. */
  owner: 'id' | 'contact_id' | 'conversation_id';
  /** Orders the rows of one owner. */
  key: { column: string; type: keyof typeof FIRST_KEYS };
  /** Each field's name, and the SQL for its value. */
  fields: Record<string, string>;
}

export const FIRST_KEYS = { uuid: NIL, bigint: '0', text: '' };

const BY_ID = { column: 'id', type: 'uuid' } as const;
const BY_POSITION = { column: 'position', type: 'bigint' } as const;

function columns(...names: string[]): Record<string, string> {
  const columnOf = (name: string): string => name.replace(/[A-Z]/g, '_$&').toLowerCase();
  return Object.fromEntries(names.map((name) => [name, `r.${columnOf(name)}`]));
}

function findingsBy(column: string): string {
  return `(
    select coalesce(json_agg(json_build_object(
      'checkId', check_id, 'label', label, 'kind', kind, 'action', action, 'reason', reason,
      'guidance', guidance, 'mark', mark)
      order by id), '[]')
    from finding where ${column} = r.id)`;
}

/** An external agent sends history and sources that are in no message. A hosted one's are. */
const EXTERNAL_EVIDENCE = `(select r.evidence from agent where id = r.agent_id and kind = 'EXTERNAL')`;

const BACKTEST_FINDINGS = `(
  select coalesce(json_agg(found order by result.id), '[]')
  from backtest_result result, jsonb_array_elements(result.findings) as found
  where review_id = r.id)`;

/** A person may ask with whom their data was shared. An address may hold a secret, so only names. */
const WEBHOOKS_SENT_TO = `(
  select coalesce(json_agg(webhook.name order by webhook.id), '[]')
  from event_delivery join event_webhook webhook on webhook.id = webhook_id
  where event_id = r.id and last_tried_at is not null)`;

/** A copy keeps the id that its contact had, which a merge may have ended. */
const COPIED_SCENARIOS = `(
  select scenario.*, contact.id as contact_id, source.conversation_id
  from contact
    cross join jsonb_array_elements_text(former_ids || to_jsonb(contact.id)) as known (id)
    join scenario_source source on source.contact_id = known.id::uuid
    join scenario on scenario.id = source.scenario_id) as copied`;

/** One that is not sent yet is in no conversation, so they go by the number. */
const REMINDERS = `(
  select reminder.*, contact_id from reminder join channel_identity known
    on known.workspace_id = reminder.workspace_id and known.key = reminder.phone) as reminded`;

export const SECTIONS: Section[] = [
  {
    name: 'contacts',
    table: 'contact',
    owner: 'id',
    key: BY_ID,
    fields: {
      ...columns('id', 'externalId', 'name', 'phone', 'email', 'company', 'attributes'),
      ...columns('formerIds', 'optedOutAt', 'optedOutBy', 'createdAt'),
    },
  },
  {
    name: 'whatsappIdentities',
    table: 'channel_identity',
    owner: 'contact_id',
    key: { column: 'key', type: 'text' },
    fields: { address: 'r.key' },
  },
  {
    name: 'conversations',
    table: 'conversation',
    owner: 'contact_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'mode', 'status', 'tags', 'assignee', 'handoff', 'summary'),
      ...columns('verifiedPhone', 'adReferral', 'createdAt', 'lastActivityAt'),
      aboutConversationId: 'r.about_id',
      agentName: '(select name from agent where id = r.agent_id)',
      whatsapp: `(
        select json_build_object('phone', phone, 'opaqueId', opaque_id)
        from channel_chat where conversation_id = r.id)`,
      isWebchatVisit: 'exists (select from webchat_visit where conversation_id = r.id)',
      isExternalChat: 'exists (select from external_chat where conversation_id = r.id)',
    },
  },
  {
    name: 'messages',
    table: 'message',
    owner: 'conversation_id',
    key: BY_POSITION,
    fields: {
      ...columns('id', 'conversationId', 'author', 'sender', 'text', 'content'),
      ...columns('quote', 'reactions', 'providerId'),
      ...columns('draftId', 'delivery', 'redactedAt', 'createdAt'),
      filePath: `r.content ->> 'path'`,
    },
  },
  {
    name: 'notes',
    table: 'conversation_note',
    owner: 'conversation_id',
    key: BY_ID,
    fields: columns('id', 'conversationId', 'author', 'text', 'createdAt'),
  },
  {
    name: 'unsentUploads',
    table: 'upload',
    owner: 'conversation_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'conversationId', 'fileName', 'mimeType', 'createdAt'),
      filePath: `'${ATTACHMENT_PATH}/' || r.id`,
    },
  },
  {
    name: 'outreaches',
    table: 'outreach',
    owner: 'contact_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'origin', 'phone', 'text', 'template', 'messageId', 'sendAt', 'createdAt'),
      status: `(select ${STATUS_SQL} from outreach where id = r.id)`,
    },
  },
  {
    name: 'reminders',
    table: REMINDERS,
    owner: 'contact_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'startsAt', 'professional', 'name', 'phone', 'sentAt', 'conversationId'),
      ...columns('isConfirmed', 'isDeclined', 'isCancelled'),
    },
  },
  {
    name: 'reviews',
    table: 'review',
    owner: 'conversation_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'conversationId', 'draftId', 'draft', 'attempt', 'outcome', 'createdAt'),
      findings: findingsBy('review_id'),
      backtestFindings: BACKTEST_FINDINGS,
      externalEvidence: EXTERNAL_EVIDENCE,
    },
  },
  {
    name: 'screenings',
    table: 'screening',
    owner: 'conversation_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'conversationId', 'messageId', 'action', 'route', 'createdAt'),
      findings: findingsBy('screening_id'),
    },
  },
  {
    name: 'triggerRuns',
    table: 'trigger_run',
    owner: 'conversation_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'conversationId', 'triggerName', 'arguments'),
      ...columns('status', 'result', 'createdAt'),
    },
  },
  {
    name: 'approvals',
    table: 'approval',
    owner: 'conversation_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'conversationId', 'recordValues', 'status', 'note', 'decidedBy'),
      ...columns('expiresAt', 'closedAt', 'createdAt'),
    },
  },
  {
    name: 'events',
    table: 'conversation_event',
    owner: 'conversation_id',
    key: BY_POSITION,
    fields: { ...columns('conversationId', 'type', 'data', 'at'), sentTo: WEBHOOKS_SENT_TO },
  },
  {
    name: 'externalAnswers',
    table: 'external_answer',
    owner: 'conversation_id',
    key: { column: 'key', type: 'text' },
    fields: columns('conversationId', 'key', 'answer', 'createdAt'),
  },
  {
    name: 'carts',
    table: 'cart',
    owner: 'conversation_id',
    key: { column: 'conversation_id', type: 'uuid' },
    fields: columns('conversationId', 'lines', 'changes', 'editedAt'),
  },
  {
    name: 'orders',
    table: 'sales_order',
    owner: 'contact_id',
    key: BY_ID,
    fields: {
      ...columns('id', 'conversationId', 'number', 'lines', 'totalCentavos'),
      ...columns('freightCentavos', 'deliveryMethod', 'cep', 'address', 'trackingCode'),
      ...columns('status', 'receiptAt', 'paidAt', 'notes', 'createdAt'),
    },
  },
  {
    name: 'feegowIdentifications',
    table: 'feegow_access',
    owner: 'conversation_id',
    key: { column: 'integration_id', type: 'uuid' },
    fields: {
      ...columns('conversationId', 'patients'),
      failedAttempts: 'jsonb_array_length(r.guesses)',
    },
  },
  {
    name: 'visits',
    table: 'visit',
    owner: 'conversation_id',
    key: BY_ID,
    fields: {
      ...columns('conversationId', 'firstMessageId', 'startedAt', 'endsAt', 'memberName'),
      ...columns('firstReplySeconds', 'score'),
      results: `(
        select coalesce(json_agg(json_build_object(
          'kind', kind, 'at', at, 'reason', reason, 'waitSeconds', wait_seconds) order by at), '[]')
        from visit_result where visit_id = r.id)`,
    },
  },
  {
    name: 'unansweredQuestions',
    table: 'unanswered_question',
    owner: 'conversation_id',
    key: { column: 'message_id', type: 'uuid' },
    fields: columns('messageId', 'conversationId', 'askedAt', 'closedAt', 'documentId'),
  },
  {
    name: 'ratings',
    table: 'rating',
    owner: 'conversation_id',
    key: BY_ID,
    fields: columns('conversationId', 'questionId', 'askedAt', 'score', 'answeredAt'),
  },
  {
    name: 'scenarios',
    table: COPIED_SCENARIOS,
    owner: 'contact_id',
    key: BY_ID,
    fields: columns('id', 'conversationId', 'name', 'definition', 'createdAt'),
  },
];
