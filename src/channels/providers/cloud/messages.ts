/** Reads the messages of contacts, and those that the team types in the WhatsApp Business app. */
import type { AdReferral } from '../../../conversations/ad-referral.js';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import {
  ignored,
  unknownPayload,
  type ContactMessage,
  type OwnMessage,
  type Party,
  type Skipped,
} from '../../channel-event.js';
import { partyOf, unixSeconds } from '../fields.js';
import { bodyOf, editedBodyOf } from './message-body.js';
import { objectOf, textOf, typeNameOf } from './values.js';

const NOTICES = ['reaction', 'system', 'revoke'];

/** What a change says around its messages. */
export interface Surroundings {
  businessAccountId: string | null;
  contacts: JsonObject[];
  isOnlyMessage: boolean;
}

function skipOf(message: JsonObject): Skipped | null {
  if (message.group_id) return ignored('group message');
  const type = typeNameOf(message.type);
  return NOTICES.includes(type) ? ignored(`${type} message`) : null;
}

function personOf(number: unknown, userId: unknown): Party | null {
  const phone = partyOf(textOf(number))?.phone ?? null;
  const opaqueId = textOf(userId);
  return phone || opaqueId ? { phone, opaqueId } : null;
}

function contactOf(message: JsonObject, { contacts, isOnlyMessage }: Surroundings): JsonObject {
  const withValue = (key: string, value: unknown): JsonObject | undefined =>
    value ? contacts.find((contact) => contact[key] === value) : undefined;
  // `from` need not equal `wa_id`. Among several, a guess could merge two people.
  const only = isOnlyMessage && contacts.length === 1 ? contacts[0] : undefined;
  return (
    withValue('user_id', message.from_user_id) ?? withValue('wa_id', message.from) ?? only ?? {}
  );
}

function referralOf(referral: unknown, businessAccountId: string | null): AdReferral | null {
  if (!isJsonObject(referral)) return null;
  return {
    sourceId: textOf(referral.source_id),
    sourceUrl: textOf(referral.source_url),
    headline: textOf(referral.headline),
    clickId: textOf(referral.ctwa_clid),
    businessAccountId,
  };
}

export function readMessage(message: JsonObject, around: Surroundings): ContactMessage | Skipped {
  const skipped = skipOf(message);
  if (skipped) return skipped;

  const contact = contactOf(message, around);
  const id = textOf(message.id);
  const party = personOf(
    textOf(message.from) ?? contact.wa_id,
    textOf(message.from_user_id) ?? contact.user_id,
  );
  if (!id || !party) return unknownPayload('message without an id or a sender');

  const isEdit = message.type === 'edit';
  const body = isEdit ? editedBodyOf(message) : bodyOf(message);
  if (!body) return ignored('edit without text');

  const writtenAt = unixSeconds.parse(message.timestamp);
  return {
    kind: 'contact message',
    id: isEdit ? `${id}:${writtenAt ?? 'edit'}` : id,
    party,
    writtenAt,
    body,
    name: textOf(objectOf(contact.profile).name),
    referral: referralOf(message.referral, around.businessAccountId),
  };
}

export function readEcho(echo: JsonObject): OwnMessage | Skipped {
  const skipped = skipOf(echo);
  if (skipped) return skipped;
  if (echo.type === 'edit') return ignored('edit of an own message');

  const id = textOf(echo.id);
  const party = personOf(echo.to, echo.to_user_id);
  if (!id || !party) return unknownPayload('echo without an id or a recipient');
  return {
    kind: 'own message',
    id,
    party,
    writtenAt: unixSeconds.parse(echo.timestamp),
    body: bodyOf(echo),
    // What the API sends comes back as statuses only.
    isFromApi: false,
  };
}
