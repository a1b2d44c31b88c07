import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Database } from '../../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../../platform/database/paging.js';
import { conflict, invalid, notFound } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import { parseInput } from '../../platform/validation.js';
import { requireWholeWorkspace, type Actor } from '../actor.js';
import { changesFrom } from '../audit/audit-entry.js';
import type { Caller } from '../caller.js';
import { Workspace } from '../workspace.js';
import {
  asManager,
  asOperator,
  checkHasPermissionsOf,
  withMembersLocked,
  type Authority,
} from './authority.js';
import { memberEmail, memberName, newPassword, normalizeEmail } from './fields.js';
import { ANY_EMAIL, Invitation, type InvitationPreview } from './invitation.js';
import { auditInvitation, auditMember } from './member-audit.js';
import type { InvitationAcceptInput, InvitationCreateInput } from './member.inputs.js';
import { Member } from './member.js';
import { MemberRole } from './role.js';
import type { SessionService, SignedIn } from './session.service.js';
import { issueToken, openedBy } from './tokens.js';

const TOKEN_PREFIX = 'crivo_invite_';
const LIFETIME = { days: 7 };

const invitationFields = z.object({ email: memberEmail, role: z.enum(MemberRole) });
const acceptanceFields = z.object({ name: memberName, password: newPassword });

export interface Invited {
  invitation: Invitation;
  token: string;
}

async function revoke(
  em: EntityManager,
  authority: Authority,
  invitation: Invitation,
  field: string[],
): Promise<void> {
  checkHasPermissionsOf(authority, invitation.role, field, 'CANNOT_CHANGE_INVITATION');
  auditInvitation(em, authority, 'DELETED', invitation);
  // At once, since a flush would insert its replacement first.
  await em.nativeDelete(Invitation, invitation.id);
}

async function checkIsNoMember(
  em: EntityManager,
  invitee: Pick<Member, 'workspaceId' | 'email'>,
): Promise<void> {
  if (!(await em.findOne(Member, invitee))) return;
  throw conflict(['input', 'email'], 'MEMBER_EMAIL_TAKEN');
}

/** Replaces any earlier invitation for the e-mail. */
export async function invite(
  em: EntityManager,
  authority: Authority,
  { email, role }: InvitationCreateInput,
): Promise<Invited> {
  checkHasPermissionsOf(authority, role, ['input', 'role'], 'CANNOT_GRANT_ROLE');
  const invitee = { workspaceId: authority.workspaceId, email };
  await checkIsNoMember(em, invitee);
  const earlier = await em.findOne(Invitation, invitee);
  if (earlier) await revoke(em, authority, earlier, ['input', 'email']);

  const { token, ...stored } = issueToken(TOKEN_PREFIX, LIFETIME);
  const issuer = { issuerId: authority.id, invitedBy: authority.name };
  const invitation = em.create(Invitation, { ...invitee, ...stored, ...issuer, role });
  auditInvitation(em, authority, 'CREATED', invitation);
  return { invitation, token };
}

export async function hasOwner(em: EntityManager, workspaceId: string): Promise<boolean> {
  return (await em.count(Member, { workspaceId, role: 'OWNER' })) > 0;
}

/** The token that sets up the owner of a workspace that has just been made. */
export function inviteFirstOwner(db: Database, workspaceId: string): Promise<string> {
  return asOperator(db, workspaceId, ({ em }, { name: invitedBy }) => {
    const invitee = { workspaceId, email: ANY_EMAIL };
    const { token, ...stored } = issueToken(TOKEN_PREFIX, LIFETIME);
    em.create(Invitation, { ...invitee, ...stored, issuerId: null, invitedBy, role: 'OWNER' });
    return Promise.resolve(token);
  });
}

async function findOpen(em: EntityManager, token: string): Promise<Invitation | null> {
  const invitation = await em.findOne(Invitation, openedBy(token));
  if (invitation?.email !== ANY_EMAIL) return invitation;
  return (await hasOwner(em, invitation.workspaceId)) ? null : invitation;
}

function emailFor({ email }: Invitation, given: string | null | undefined): string {
  const field = ['input', 'email'];
  if (email === ANY_EMAIL) return parseInput(memberEmail, given ?? '', field);
  if (given == null || normalizeEmail(given) === email) return email;
  throw invalid(field, 'INVITATION_FOR_ANOTHER_EMAIL');
}

async function requireOpen(em: EntityManager, token: string): Promise<Invitation> {
  const invitation = await findOpen(em, token);
  if (invitation) return invitation;
  throw invalid(['input', 'token'], 'INVITATION_INVALID');
}

export class InvitationService {
  constructor(
    private readonly db: Database,
    private readonly sessions: SessionService,
  ) {}

  async list(actor: Actor, page: PageRequest): Promise<Page<Invitation>> {
    const { workspaceId } = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    // The first owner's link is not valid once there is an owner.
    const usable = (await hasOwner(this.db.fork(), workspaceId))
      ? { email: { $ne: ANY_EMAIL } }
      : {};
    return pageById(this.db, Invitation, { workspaceId, ...usable }, page);
  }

  create(actor: Actor, input: InvitationCreateInput): Promise<Invited> {
    return asManager(this.db, actor, ({ em }, authority) =>
      invite(em, authority, parseInput(invitationFields, input, ['input'])),
    );
  }

  revoke(actor: Actor, id: string): Promise<string> {
    return asManager(this.db, actor, async ({ em }, authority) => {
      const where = { id: parseId(id, ['id']), workspaceId: authority.workspaceId };
      const invitation = await em.findOne(Invitation, where);
      if (!invitation) throw notFound(['id'], 'invitation');
      await revoke(em, authority, invitation, ['id']);
      return invitation.id;
    });
  }

  async preview(token: string): Promise<InvitationPreview | null> {
    const em = this.db.fork();
    const invitation = await findOpen(em, token);
    if (!invitation) return null;
    const { workspaceId, email, role, expiresAt } = invitation;
    const { name } = await em.findOneOrFail(Workspace, workspaceId);
    return { workspaceName: name, email, role, expiresAt };
  }

  async accept(caller: Caller, input: InvitationAcceptInput): Promise<SignedIn> {
    const { name, password } = parseInput(acceptanceFields, input, ['input']);
    // Looked up first, so that only the holder of a token can ask for a slow hash.
    const invitation = await requireOpen(this.db.fork(), input.token);
    const { workspaceId, role } = invitation;
    const email = emailFor(invitation, input.email);
    const passwordHash = await this.sessions.hashFor(email, password);

    return withMembersLocked(this.db, workspaceId, async ({ em }) => {
      await requireOpen(em, input.token);
      await checkIsNoMember(em, { workspaceId, email });
      // The first owner may also have been invited by e-mail.
      await em.nativeDelete(Invitation, { workspaceId, email: [email, invitation.email] });
      const member = em.create(Member, { workspaceId, email, name, role, passwordHash });
      auditMember(em, member, 'CREATED', member, changesFrom({}, { name, email, role }));
      return this.sessions.open(em, member, caller);
    });
  }
}
