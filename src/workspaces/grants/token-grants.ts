import type { EntityManager } from '@mikro-orm/postgresql';
import { ApiKey } from '../api-key.js';
import { Invitation } from '../members/invitation.js';
import { auditInvitation } from '../members/member-audit.js';
import { Member, PasswordReset } from '../members/member.js';
import type { GrantSource } from './grant.js';

/** The member's id, and the id of each key that they made. */
export async function issuerIdsOf(
  em: EntityManager,
  { id, workspaceId }: Member,
): Promise<string[]> {
  const keys = await em.find(ApiKey, { workspaceId, makerId: id });
  return [id, ...keys.map((key) => key.id)];
}

export const invitationGrants: GrantSource = {
  async madeBy({ em }, member) {
    const issuerId = await issuerIdsOf(em, member);
    const invitations = await em.find(Invitation, { issuerId }, { orderBy: { id: 'asc' } });
    return invitations.map((invitation) => ({
      kind: 'INVITATION',
      id: invitation.id,
      name: invitation.email,
      needs: 'WORKSPACE_MANAGE',
      adopt: (by) => void (invitation.issuerId = by.id),
      stop(by) {
        auditInvitation(em, by, 'DELETED', invitation);
        em.remove(invitation);
      },
    }));
  },
};

export const resetGrants: GrantSource = {
  async madeBy({ em }, member) {
    const issuerId = await issuerIdsOf(em, member);
    const resets = await em.find(PasswordReset, { issuerId, memberId: { $ne: member.id } });
    const members = await em.find(
      Member,
      resets.map(({ memberId }) => memberId),
    );
    return resets.map((reset) => ({
      kind: 'PASSWORD_RESET',
      id: reset.memberId,
      name: members.find(({ id }) => id === reset.memberId)?.email ?? '',
      needs: 'WORKSPACE_MANAGE',
      adopt: (by) => void (reset.issuerId = by.id),
      stop: () => void em.remove(reset),
    }));
  },
};
