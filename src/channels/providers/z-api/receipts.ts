import { z } from 'zod';
import type { JsonObject } from '../../../platform/text/json.js';
import { ignored, unknownPayload, type Receipt, type Skipped } from '../../channel-event.js';
import { optionalText } from '../fields.js';
import { problemOfWords } from './client.js';

const STATUSES = new Map<unknown, Receipt['status']>([
  ['SENT', 'SENT'],
  ['RECEIVED', 'DELIVERED'],
  ['READ', 'READ'],
  ['PLAYED', 'READ'],
]);

/** The team sees it, so anything that looks like a sentence is dropped. */
const shortCode = z
  .union([z.string().regex(/^[\w-]{1,40}$/), z.number().transform(String)])
  .nullable()
  .catch(null);

const messageIds = z.array(optionalText).catch([]);

function failureOf({ error, errorCode }: JsonObject): Receipt['failure'] {
  // Only a temporary restriction on sending has a code.
  if (errorCode) return { problem: 'ACCOUNT_RESTRICTED', code: shortCode.parse(errorCode) };
  if (!error) return null;
  const isUndeliverable = problemOfWords(error) === 'UNDELIVERABLE';
  return { problem: isUndeliverable ? 'UNDELIVERABLE' : 'REFUSED', code: null };
}

/** Z-API's queue handed a message to WhatsApp, or failed to. */
export function readDelivery(payload: JsonObject): Receipt | Skipped {
  const id = optionalText.parse(payload.messageId);
  if (!id) return unknownPayload('delivery without an id');
  const failure = failureOf(payload);
  return { kind: 'receipt', id, status: failure ? 'FAILED' : 'SENT', reference: null, failure };
}

export function readStatuses(payload: JsonObject): (Receipt | Skipped)[] {
  if (payload.isGroup) return [ignored('status in a group')];
  if (payload.status === 'READ_BY_ME') return [ignored('message read by the business')];

  const status = STATUSES.get(payload.status);
  if (!status) return [unknownPayload('message status')];
  const ids = messageIds.parse(payload.ids).filter((id) => id !== null);
  if (ids.length === 0) return [unknownPayload('status without an id')];
  return ids.map((id) => ({ kind: 'receipt', id, status, reference: null, failure: null }));
}
