import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Database } from '../../platform/database/database.js';
import { conflict, invalid } from '../../platform/errors.js';
import type { RateLimit, RateLimits } from '../../platform/rate-limits.js';
import { parseInput } from '../../platform/validation.js';
import type { Actor } from '../actor.js';
import { about, addEntry } from '../audit/audit-entry.js';
import type { Caller } from '../caller.js';
import type { Journal } from '../journal/journal.js';
import {
  asManager,
  reloadSelf,
  requireManageableMember,
  requireSignedIn,
  withMembersLocked,
  type Authority,
} from './authority.js';
import { newPassword } from './fields.js';
import { auditMember } from './member-audit.js';
import type { PasswordChangeInput, PasswordResetInput } from './member.inputs.js';
import { Member, PasswordReset } from './member.js';
import { hashesMatching } from './password-hash.js';
import type { SessionService, SignedIn } from './session.service.js';
import { rememberClient } from './sign-in-limits.js';
import { issueToken, openedBy, type IssuedToken } from './tokens.js';

const RESET_LIFETIME = { hours: 24 };

/** A stolen token must not be a way to guess the password. */
const CHANGE_ATTEMPTS: RateLimit = {
  name: 'password-change',
  count: 10,
  seconds: 15 * 60,
  message: 'A member has at most 10 attempts to change their password in 15 minutes.',
};

/** Replaces any earlier token. The old password works until this one is used. */
export async function issueReset(
  em: EntityManager,
  authority: Authority,
  member: Member,
): Promise<IssuedToken> {
  const { token, tokenHash, expiresAt } = issueToken('crivo_reset_', RESET_LIFETIME);
  await em.nativeDelete(PasswordReset, { memberId: member.id });
  em.create(PasswordReset, { memberId: member.id, issuerId: authority.id, tokenHash, expiresAt });
  auditMember(em, authority, 'UPDATED', member, [{ field: 'passwordResetToken' }]);
  return { token, expiresAt };
}

async function requireMemberToReset(em: EntityManager, token: string): Promise<Member> {
  const reset = await em.findOne(PasswordReset, openedBy(token));
  const member = reset && (await em.findOne(Member, reset.memberId));
  if (!member) throw invalid(['input', 'token'], 'RESET_TOKEN_INVALID');
  return member;
}

export class PasswordService {
  constructor(
    private readonly db: Database,
    private readonly sessions: SessionService,
    private readonly rateLimits: RateLimits,
    private readonly journal: Journal,
  ) {}

  /** Returns how many other sign-ins it ended. */
  async change(actor: Actor, caller: Caller, input: PasswordChangeInput): Promise<number> {
    const staff = requireSignedIn(actor);
    parseInput(z.object({ newPassword }), input, ['input']);
    await this.rateLimits.spend(CHANGE_ATTEMPTS, staff.id);

    const field = ['input', 'currentPassword'];
    const before = await reloadSelf(this.db.fork(), staff);
    const matching = await hashesMatching(input.currentPassword, [before.passwordHash]);
    if (matching.length === 0) throw invalid(field, 'PASSWORD_WRONG');
    const hash = await this.sessions.hashFor(before.email, input.newPassword);

    return withMembersLocked(this.db, staff.workspaceId, async (tx) => {
      const member = await reloadSelf(tx.em, staff);
      if (member.passwordHash !== before.passwordHash) {
        throw conflict(field, 'PASSWORD_JUST_CHANGED');
      }
      await this.setPassword(tx.em, member, hash);
      rememberClient(member, caller);
      return this.sessions.end(tx, { memberId: member.id, id: { $ne: staff.sessionId } });
    });
  }

  createReset(actor: Actor, id: string): Promise<IssuedToken> {
    return asManager(this.db, actor, async ({ em }, authority) => {
      const member = await requireManageableMember(em, authority, id);
      // That would be a way round the current password.
      if (member.id === authority.id) throw invalid(['id'], 'RESET_OWN_PASSWORD');
      return issueReset(em, authority, member);
    });
  }

  async reset(caller: Caller, input: PasswordResetInput): Promise<SignedIn> {
    parseInput(z.object({ newPassword }), input, ['input']);
    // Looked up first, so that only the holder of a token can ask for a slow hash.
    const { email, workspaceId } = await requireMemberToReset(this.db.fork(), input.token);
    const hash = await this.sessions.hashFor(email, input.newPassword);

    const signedIn = await withMembersLocked(this.db, workspaceId, async (tx) => {
      const member = await requireMemberToReset(tx.em, input.token);
      await this.setPassword(tx.em, member, hash);
      await this.sessions.end(tx, { memberId: member.id });
      return this.sessions.open(tx.em, member, caller);
    });
    await this.sessions.forgetAttempts(caller, email, hash);
    return signedIn;
  }

  private async setPassword(em: EntityManager, member: Member, hash: string): Promise<void> {
    // Whoever knew the old password is no longer trusted.
    Object.assign(member, { passwordHash: hash, knownClients: [] });
    await em.nativeDelete(PasswordReset, { memberId: member.id });
    const changes = [{ field: 'password' }];
    const ids = addEntry(em, member, { action: 'UPDATED', ...about('MEMBER', member), changes });
    await this.journal.recordEndedAccess(em, { ...ids, kind: 'password changed' });
  }
}
