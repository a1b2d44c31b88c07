import type { EntityManager } from '@mikro-orm/postgresql';
import {
  about,
  audit,
  changesFrom,
  type AuditAction,
  type AuditChange,
  type Auditor,
} from '../audit/audit-entry.js';
import { ANY_EMAIL, type Invitation } from './invitation.js';
import type { Member } from './member.js';

export function auditMember(
  em: EntityManager,
  auditor: Auditor,
  action: AuditAction,
  member: Member,
  changes: AuditChange[] = [],
): void {
  audit(em, auditor, { action, ...about('MEMBER', member), changes });
}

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
