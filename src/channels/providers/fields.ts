/** Readers for the fields of webhooks, where an odd detail must not cost the whole message. */
import { z } from 'zod';
import type { Party } from '../channel-event.js';

/** Null for what is absent, blank or no text. */
export const optionalText = z
  .string()
  .refine((text) => text.trim() !== '')
  .nullable()
  .catch(null);

/** Unix seconds, as a number or in a string, read as milliseconds. */
export const unixSeconds = z.coerce
  .number()
  .positive()
  .transform((seconds) => seconds * 1_000)
  .nullable()
  .catch(null);

export const NOT_A_PERSON = /@(g\.us|broadcast|newsletter)$/;

const PHONE_JID = /^(\d{8,15})(?::\d+)?(?:@s\.whatsapp\.net|@c\.us)?$/;
const LID = /^(\d{1,32})(?::\d+)?@lid$/;

/**
 * The person behind one chat's addresses, each a JID or bare digits. Null when none is a person's,
 * as those of groups and broadcasts are not.
 */
export function partyOf(...addresses: (string | null | undefined)[]): Party | null {
  const find = (pattern: RegExp): string | undefined =>
    addresses.map((address) => pattern.exec(address ?? '')?.[1]).find(Boolean);
  const [phone = null, lid] = [find(PHONE_JID), find(LID)];
  return phone || lid ? { phone, opaqueId: lid ? `${lid}@lid` : null } : null;
}
