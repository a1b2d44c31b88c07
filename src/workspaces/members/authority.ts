import type { EntityManager } from '@mikro-orm/postgresql';
import type { Database, Transaction } from '../../platform/database/database.js';
import { invalid, notFound, Refusal } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import {
  Permission,
  requireCredential,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../actor.js';
import { ApiKey } from '../api-key.js';
import type { Auditor } from '../audit/audit-entry.js';
import { operatorOf } from '../audit/operator.js';
import { refusePartner } from '../partner.js';
import { Member, MemberSession } from './member.js';
import { PERMISSIONS_OF, type MemberRole } from './role.js';

/** Whoever changes a workspace's members: a member, a key or the server's operator. */
export type Authority = Auditor & Pick<Staff, 'permissions' | 'makerId'>;

export type SignedInStaff = Staff & { sessionId: string };

export function requireSignedIn(actor: Actor): SignedInStaff {
  const known = requireCredential(actor);
  if (known.kind === 'staff' && known.sessionId !== undefined) {
    return { ...known, sessionId: known.sessionId };
  }
  throw new Refusal('FORBIDDEN', "This needs a member's token, from signIn.");
}

/** Changes to a workspace's members, invitations and sign-ins happen one at a time. */
export function withMembersLocked<Result>(
  db: Database,
  workspaceId: string,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.em.execute('select pg_advisory_xact_lock(hashtext(?))', [`members ${workspaceId}`]);
    return work(tx);
  });
}

function revoked(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'The credential is unknown or revoked.');
}

/** The member as they now stand. They may have lost their access while waiting for the lock. */
export async function reloadSelf(em: EntityManager, staff: Staff): Promise<Member> {
  if ((await em.count(MemberSession, { id: staff.sessionId })) === 0) throw revoked();
  return em.findOneOrFail(Member, staff.id);
}

async function currentPermissions(em: EntityManager, staff: Staff): Promise<readonly Permission[]> {
  if (staff.sessionId !== undefined) return PERMISSIONS_OF[(await reloadSelf(em, staff)).role];
  if ((await em.count(ApiKey, { id: staff.id, revokedAt: null })) === 0) throw revoked();
  return staff.permissions;
}

/**
 * The member responsible for a key or token that `staff` is creating. Call it before taking any
 * other lock: it blocks that member's removal or demotion until the new row is committed.
 */
export async function confirmMaker(em: EntityManager, staff: Staff): Promise<string | null> {
  if (staff.makerId === null) return null;
  const [member] = await em.execute<{ role: MemberRole }[]>(
    'select role from member where id = ? for share',
    [staff.makerId],
  );
  if (staff.sessionId !== undefined) {
    const present = member ? PERMISSIONS_OF[member.role] : [];
    if (!staff.permissions.every((each) => present.includes(each))) throw revoked();
    return staff.id;
  }
  // Read again, since the key may have been revoked or adopted meanwhile.
  const key = await em.findOne(ApiKey, { id: staff.id, revokedAt: null });
  if (!key) throw revoked();
  return key.makerId;
}

export type ManagerWork<Result> = (tx: Transaction, authority: Authority) => Promise<Result>;

/** Runs `work` under the lock, for an actor who still has WORKSPACE_MANAGE once it is held. */
export function asManager<Result>(
  db: Database,
  actor: Actor,
  work: ManagerWork<Result>,
): Promise<Result> {
  // An invitation or a reset token leads to a member's token, which runs any operation.
  refusePartner(actor, 'change members');
  const staff = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
  return withMembersLocked(db, staff.workspaceId, async (tx) => {
    const permissions = await currentPermissions(tx.em, staff);
    return work(tx, requireWholeWorkspace({ ...staff, permissions }, 'WORKSPACE_MANAGE'));
  });
}

export function operatorAuthority(workspaceId: string): Authority {
  return { ...operatorOf(workspaceId), makerId: null, permissions: Object.values(Permission) };
}

export function asOperator<Result>(
  db: Database,
  workspaceId: string,
  work: ManagerWork<Result>,
): Promise<Result> {
  return withMembersLocked(db, workspaceId, (tx) => work(tx, operatorAuthority(workspaceId)));
}

/** Keeps anyone from gaining a permission through a member. */
export function checkHasPermissionsOf(
  authority: Authority,
  role: MemberRole,
  field: string[],
  reason: `CANNOT_${'CHANGE_MEMBER' | 'CHANGE_INVITATION' | 'GRANT_ROLE' | 'RESUME_ACCESS'}`,
): void {
  const lacking = PERMISSIONS_OF[role].find((each) => !authority.permissions.includes(each));
  if (lacking) throw invalid(field, reason, { role, permission: lacking });
}

/** A member of the authority's workspace who has no permission that the authority lacks. */
export async function requireManageableMember(
  em: EntityManager,
  authority: Authority,
  id: string,
): Promise<Member> {
  const { workspaceId } = authority;
  const member = await em.findOne(Member, { id: parseId(id, ['id']), workspaceId });
  if (!member) throw notFound(['id'], 'member');
  checkHasPermissionsOf(authority, member.role, ['id'], 'CANNOT_CHANGE_MEMBER');
  return member;
}
