import type { EntityManager } from '@mikro-orm/postgresql';
import { audit, auditFor, changesFrom, type Auditor } from '../audit/audit-entry.js';
import { ANY_EMAIL, type Invitation } from './invitation.js';

export const auditMember = auditFor('MEMBER');

export function auditInvitation(
  em: EntityManager,
  auditor: Auditor,
  action: 'CREATED' | 'DELETED',
  { id, email, role }: Invitation,
): void {
  audit(em, auditor, {
    action,
    subject: 'MEMBER',
    subjectId: id,
    subjectName: `Invitation for ${email === ANY_EMAIL ? 'the first owner' : email}`,
    changes: action === 'CREATED' ? changesFrom({}, { email, role }) : [],
  });
}
