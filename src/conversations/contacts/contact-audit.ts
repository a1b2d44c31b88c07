import type { EntityManager } from '@mikro-orm/postgresql';
import { audit, changesFrom, type Auditor } from '../../workspaces/audit/audit-entry.js';
import { Contact } from './contact.js';
import type { ContactFields } from './contact.inputs.js';

/** Call it before assigning the fields. The trail outlives an erasure, so it gets only their names. */
export function auditEdit(
  em: EntityManager,
  auditor: Auditor,
  contact: Contact,
  fields: object,
): void {
  const changes = changesFrom(contact, fields).map(({ field }) => ({ field }));
  audit(em, auditor, { action: 'UPDATED', subject: 'CONTACT', subjectId: contact.id, changes });
}

/** Starting a conversation with a known `externalId` edits that contact. */
export async function auditEditByStart(
  em: EntityManager,
  auditor: Auditor,
  { externalId, ...fields }: ContactFields,
): Promise<void> {
  if (externalId === undefined || Object.keys(fields).length === 0) return;
  const contact = await em.findOne(Contact, { workspaceId: auditor.workspaceId, externalId });
  if (contact) auditEdit(em, auditor, contact, fields);
}
