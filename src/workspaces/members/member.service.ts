import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Database, Transaction } from '../../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../../platform/database/paging.js';
import { conflict } from '../../platform/errors.js';
import type { Signals } from '../../platform/signals.js';
import { givenFields, parseInput } from '../../platform/validation.js';
import { requireWholeWorkspace, revocationTopic, type Actor } from '../actor.js';
import { changesFrom } from '../audit/audit-entry.js';
import {
  asManager,
  checkCovers,
  reloadSelf,
  requireCoveredMember,
  requireSignedIn,
  withMembersLocked,
  type Authority,
} from './authority.js';
import { memberName } from './fields.js';
import { auditMember } from './member-audit.js';
import { Member, PasswordReset } from './member.js';
import { MemberRole } from './role.js';
import { withdrawTokensOf } from './tokens.js';

const profileChanges = z.object({ name: memberName }).partial();
const memberChanges = profileChanges.extend({ role: z.enum(MemberRole).optional() });

async function checkIsNotLastOwner(em: EntityManager, member: Member): Promise<void> {
  if (member.role !== 'OWNER') return;
  if ((await em.count(Member, { workspaceId: member.workspaceId, role: 'OWNER' })) > 1) return;
  throw conflict(['id'], 'This is the last owner. Make another member an owner first.');
}

export class MemberService {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  /** A partner's key may read conversations, which is no reason to give it the team's e-mails. */
  list(actor: Actor, page: PageRequest): Promise<Page<Member>> {
    const isMember = actor.kind === 'staff' && actor.sessionId !== undefined;
    const { workspaceId } = isMember ? actor : requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    return pageById(this.db, Member, { workspaceId }, page);
  }

  update(actor: Actor, id: string, input: object): Promise<Member> {
    return asManager(this.db, actor, async (tx, authority) => {
      const changes = parseInput(memberChanges, givenFields(input), ['input']);
      const member = await requireCoveredMember(tx.em, authority, id);
      if (changes.role !== undefined && changes.role !== member.role) {
        checkCovers(authority, changes.role, ['input', 'role'], 'grant this role');
        await this.leaveRole(tx, authority, member);
      }
      auditMember(tx.em, authority, 'UPDATED', member, changesFrom(member, changes));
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

  remove(actor: Actor, id: string): Promise<string> {
    return asManager(this.db, actor, async (tx, authority) => {
      const member = await requireCoveredMember(tx.em, authority, id);
      await this.leaveRole(tx, authority, member);
      auditMember(tx.em, authority, 'DELETED', member);
      tx.em.remove(member);
      return member.id;
    });
  }

  /** Ends whatever rested on the member's present role. */
  private async leaveRole(tx: Transaction, authority: Authority, member: Member): Promise<void> {
    await checkIsNotLastOwner(tx.em, member);
    await withdrawTokensOf(tx.em, authority, member.id);
    // Whoever was allowed to reset an attendant must not come to hold the token of an owner.
    await tx.em.nativeDelete(PasswordReset, { memberId: member.id });
    tx.afterCommit(() => this.signals.publish(revocationTopic(member.id)));
  }
}
