import type { EntityManager } from '@mikro-orm/postgresql';
import { DateTime, type DurationLike } from 'luxon';
import { newToken, sha256 } from '../../platform/secrets/secrets.js';
import type { Auditor } from '../audit/audit-entry.js';
import { Invitation } from './invitation.js';
import { auditInvitation } from './member-audit.js';
import { PasswordReset } from './member.js';

export interface IssuedToken {
  token: string;
  expiresAt: Date;
}

export function issueToken(
  prefix: string,
  lifetime: DurationLike,
): IssuedToken & { tokenHash: string } {
  const token = newToken(prefix);
  return { token, tokenHash: sha256(token), expiresAt: DateTime.utc().plus(lifetime).toJSDate() };
}

/** The query condition for the row of a token that is still valid. */
export function openedBy(token: string): { tokenHash: string; expiresAt: { $gt: Date } } {
  return { tokenHash: sha256(token), expiresAt: { $gt: new Date() } };
}

/** An issuer saw these tokens, and could use one to get back the access that they are losing. */
export async function withdrawTokensOf(
  em: EntityManager,
  auditor: Auditor,
  issuerId: string,
): Promise<void> {
  await em.nativeDelete(PasswordReset, { issuerId });
  for (const invitation of await em.find(Invitation, { issuerId })) {
    auditInvitation(em, auditor, 'DELETED', invitation);
    em.remove(invitation);
  }
}
