import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Database, Transaction } from '../../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../../platform/database/paging.js';
import { conflict, invalid } from '../../platform/errors.js';
import { givenFields, parseInput } from '../../platform/validation.js';
import { requireWholeWorkspace, type Actor } from '../actor.js';
import { about, addEntry, changesFrom, type AuditChange } from '../audit/audit-entry.js';
import type { Grant } from '../grants/grant.js';
import { requireAmong, type Grants } from '../grants/grants.js';
import type { Journal } from '../journal/journal.js';
import {
  asManager,
  checkHasPermissionsOf,
  reloadSelf,
  requireManageableMember,
  requireSignedIn,
  withMembersLocked,
  type Authority,
} from './authority.js';
import { memberName } from './fields.js';
import { auditMember } from './member-audit.js';
import { Member } from './member.js';
import { MemberRole } from './role.js';

const profileChanges = z.object({ name: memberName }).partial();
const memberChanges = profileChanges.extend({ role: z.enum(MemberRole).optional() });

async function checkIsNotLastOwner(em: EntityManager, member: Member): Promise<void> {
  if (member.role !== 'OWNER') return;
  if ((await em.count(Member, { workspaceId: member.workspaceId, role: 'OWNER' })) > 1) return;
  throw conflict(['id'], 'LAST_OWNER');
}

export class MemberService {
  constructor(
    private readonly db: Database,
    private readonly grants: Grants,
    private readonly journal: Journal,
    private readonly onAccessEnded: (workspaceId: string) => Promise<void>,
  ) {}

  /** A partner's key may read conversations, which is no reason to give it the team's e-mails. */
  list(actor: Actor, page: PageRequest): Promise<Page<Member>> {
    const isMember = actor.kind === 'staff' && actor.sessionId !== undefined;
    const { workspaceId } = isMember ? actor : requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    return pageById(this.db, Member, { workspaceId }, page);
  }

  update(actor: Actor, id: string, input: object, adopt: string[]): Promise<Member> {
    return asManager(this.db, actor, async (tx, authority) => {
      const changes = parseInput(memberChanges, givenFields(input), ['input']);
      const member = await requireManageableMember(tx.em, authority, id);
      const { role = member.role } = changes;
      if (role === member.role) {
        auditMember(tx.em, authority, 'UPDATED', member, changesFrom(member, changes));
      } else {
        checkHasPermissionsOf(authority, role, ['input', 'role'], 'CANNOT_GRANT_ROLE');
        await this.leaveRole(tx, authority, member, { role, adopt }, changesFrom(member, changes));
      }
      return Object.assign(member, changes);
    });
  }

  updateProfile(actor: Actor, input: object): Promise<Member> {
    const staff = requireSignedIn(actor);
    const changes = parseInput(profileChanges, givenFields(input), ['input']);
    return withMembersLocked(this.db, staff.workspaceId, async ({ em }) => {
      const member = await reloadSelf(em, staff);
      auditMember(em, staff, 'UPDATED', member, changesFrom(member, changes));
      return Object.assign(member, changes);
    });
  }

  async remove(actor: Actor, id: string, adopt: string[]): Promise<string> {
    const removed = await asManager(this.db, actor, async (tx, authority) => {
      const member = await requireManageableMember(tx.em, authority, id);
      await this.leaveRole(tx, authority, member, { role: null, adopt });
      tx.em.remove(member);
      return member;
    });
    await this.onAccessEnded(removed.workspaceId);
    return removed.id;
  }

  grantsOf(actor: Actor, id: string, role: MemberRole | null): Promise<Grant[]> {
    return asManager(this.db, actor, async (tx, authority) =>
      this.grants.atStake(tx, await requireManageableMember(tx.em, authority, id), role),
    );
  }

  suspendedGrants(actor: Actor): Promise<Grant[]> {
    return asManager(this.db, actor, (tx, { workspaceId }) =>
      this.grants.suspendedIn(tx, workspaceId),
    );
  }

  resumeGrants(actor: Actor, givenIds: string[]): Promise<Grant[]> {
    return asManager(this.db, actor, async (tx, authority) => {
      // A suspended key may have any permission.
      checkHasPermissionsOf(authority, 'OWNER', ['ids'], 'CANNOT_RESUME_ACCESS');
      const suspended = await this.grants.suspendedIn(tx, authority.workspaceId);
      const ids = requireAmong(suspended, givenIds, 'ids');
      const chosen = suspended.filter(({ id }) => ids.includes(id));
      for (const grant of chosen) {
        const { makerId } = grant;
        // Otherwise no later removal would end what the removed member created.
        const isOrphan = makerId !== null && (await tx.em.count(Member, { id: makerId })) === 0;
        grant.resume(authority, isOrphan ? authority.makerId : makerId);
      }
      return chosen;
    });
  }

  private async leaveRole(
    tx: Transaction,
    authority: Authority,
    member: Member,
    { role, adopt }: { role: MemberRole | null; adopt: string[] },
    changes: AuditChange[] = [],
  ): Promise<void> {
    const { em } = tx;
    await checkIsNotLastOwner(em, member);
    if (adopt.length > 0 && authority.makerId === member.id) {
      throw invalid(['adopt'], 'ADOPTING_OWN_GRANTS');
    }
    // Waits for whatever the member is making now. See `confirmMaker`.
    await em.execute('select from member where id = ? for update', [member.id]);
    const adopted = requireAmong(await this.grants.atStake(tx, member, role), adopt, 'adopt');
    await this.grants.endRole(tx, authority, member, { role, adopted });

    const action = role === null ? 'DELETED' : 'UPDATED';
    const ids = addEntry(em, authority, { action, ...about('MEMBER', member), changes });
    const adopterId = authority.makerId;
    await this.journal.recordEndedAccess(em, {
      ...ids,
      kind: 'role ended',
      role,
      adopted,
      adopterId,
    });
  }
}
