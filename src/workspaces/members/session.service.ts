import type { EntityManager, FilterQuery } from '@mikro-orm/postgresql';
import type { Database, Transaction } from '../../platform/database/database.js';
import { invalid, type InputError } from '../../platform/errors.js';
import { parseOptionalId } from '../../platform/ids.js';
import type { RateLimits } from '../../platform/rate-limits.js';
import type { Signals } from '../../platform/signals.js';
import {
  Permission,
  requirePermission,
  revocationTopic,
  type Actor,
  type Staff,
} from '../actor.js';
import type { Caller } from '../caller.js';
import { Workspace } from '../workspace.js';
import { requireSignedIn, withMembersLocked } from './authority.js';
import { normalizeEmail } from './fields.js';
import type { SignInInput } from './member.inputs.js';
import { Member, MemberSession } from './member.js';
import { hashesMatching, hashPassword } from './password-hash.js';
import { PERMISSIONS_OF } from './role.js';
import { rememberClient, SignInLimits } from './sign-in-limits.js';
import { issueToken, openedBy } from './tokens.js';
import type { Viewer } from './viewer.js';

export const MEMBER_TOKEN_PREFIX = 'crivo_member_';
const LIFETIME = { days: 30 };

export interface SignedIn {
  token: string;
  viewer: Viewer;
}

function wrongCredentials(): InputError {
  return invalid([], 'SIGN_IN_WRONG');
}

function staffOf({ id, name, workspaceId, role }: Member, sessionId: string): Staff {
  return {
    kind: 'staff',
    id,
    sessionId,
    makerId: id,
    name,
    workspaceId,
    permissions: PERMISSIONS_OF[role],
    agentId: null,
    persistedOnly: false,
  };
}

function hashesOf(members: Member[]): string[] {
  return members.map(({ passwordHash }) => passwordHash);
}

export class SessionService {
  private readonly limits: SignInLimits;

  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    rateLimits: RateLimits,
  ) {
    this.limits = new SignInLimits(rateLimits);
  }

  async authenticate(token: string): Promise<Staff | null> {
    const em = this.db.fork();
    const session = await em.findOne(MemberSession, openedBy(token));
    if (!session) return null;
    const member = await em.findOne(Member, session.memberId);
    return member && staffOf(member, session.id);
  }

  async viewer(actor: Actor): Promise<Viewer> {
    const staff = requirePermission(actor, ...Object.values(Permission));
    const em = this.db.fork();
    const workspace = await em.findOneOrFail(Workspace, staff.workspaceId);
    if (staff.sessionId === undefined) {
      return { ...staff, workspace, member: null, expiresAt: null };
    }

    const member = await em.findOne(Member, staff.id);
    const session = await em.findOne(MemberSession, staff.sessionId);
    return { ...staff, workspace, member, expiresAt: session?.expiresAt ?? null };
  }

  async signIn(
    caller: Caller,
    input: SignInInput,
  ): Promise<SignedIn & { workspaces: Workspace[] }> {
    const workspaceId = parseOptionalId(input.workspaceId, ['input', 'workspaceId']);
    const email = normalizeEmail(input.email);
    const attempt = await this.limits.admit(caller, email, await this.membersWith(email));

    const { members } = attempt;
    const matching = await hashesMatching(input.password, hashesOf(members));
    const opened = members.filter(({ passwordHash }) => matching.includes(passwordHash));
    const chosen = opened.find((each) => workspaceId === null || each.workspaceId === workspaceId);
    if (!chosen) throw wrongCredentials();

    const signedIn = await withMembersLocked(this.db, chosen.workspaceId, async ({ em }) => {
      // The password may have been replaced, or the member removed, during the slow check.
      const member = await em.findOne(Member, { id: chosen.id, passwordHash: chosen.passwordHash });
      if (!member) throw wrongCredentials();
      return this.open(em, member, caller);
    });
    await this.forgetAttempts(caller, email, chosen.passwordHash);
    await attempt.succeeded();

    const ids = opened.map((member) => member.workspaceId);
    const workspaces = await this.db.fork().find(Workspace, ids, { orderBy: { name: 'asc' } });
    return { ...signedIn, workspaces };
  }

  /** Returns how many sign-ins it ended. */
  signOut(actor: Actor, everywhere: boolean): Promise<number> {
    const { id, sessionId, workspaceId } = requireSignedIn(actor);
    return withMembersLocked(this.db, workspaceId, (tx) =>
      this.end(tx, everywhere ? { memberId: id } : { id: sessionId }),
    );
  }

  /** No access check: for a member who has just proved who they are. */
  async open(em: EntityManager, member: Member, caller: Caller): Promise<SignedIn> {
    rememberClient(member, caller);
    await em.nativeDelete(MemberSession, { memberId: member.id, expiresAt: { $lte: new Date() } });
    const { token, tokenHash, expiresAt } = issueToken(MEMBER_TOKEN_PREFIX, LIFETIME);
    const session = em.create(MemberSession, { memberId: member.id, tokenHash, expiresAt });
    const workspace = await em.findOneOrFail(Workspace, member.workspaceId);
    return { token, viewer: { ...staffOf(member, session.id), workspace, member, expiresAt } };
  }

  /** No access check. Ends sign-ins, closes their subscriptions, and returns how many there were. */
  async end(tx: Transaction, where: FilterQuery<MemberSession>): Promise<number> {
    const sessions = await tx.em.find(MemberSession, where);
    tx.em.remove(sessions);
    for (const { id } of sessions) tx.afterCommit(() => this.signals.publish(revocationTopic(id)));
    return sessions.length;
  }

  /** Slow, so call it before the transaction that stores the hash. */
  async hashFor(email: string, password: string): Promise<string> {
    return hashPassword(password, hashesOf(await this.membersWith(email)));
  }

  /**
   * Only for a password that opens all of the e-mail's memberships. Otherwise a guesser could give
   * the e-mail a membership of their own, and clear the count by signing in to that.
   */
  async forgetAttempts(caller: Caller, email: string, provenHash: string): Promise<void> {
    const others = await this.db.fork().count(Member, { email, passwordHash: { $ne: provenHash } });
    if (others === 0) await this.limits.forget(caller, email);
  }

  private membersWith(email: string): Promise<Member[]> {
    return this.db.fork().find(Member, { email }, { orderBy: { id: 'asc' } });
  }
}
