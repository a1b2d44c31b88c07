/** Makes again the erasures, and the ends of access, that came after the backup. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { ConversationEditor } from '../conversations/conversation-editor.js';
import type { Conversation } from '../conversations/conversation.js';
import { recordDeletion } from '../conversations/conversation.service.js';
import { allGrants } from './all-grants.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { newToken } from '../platform/secrets/secrets.js';
import { eraseContact } from '../privacy/erasure/erase-contact.js';
import { findContact } from '../privacy/person.js';
import { ApiKey } from '../workspaces/api-key.js';
import { addEntry, AuditEntry, operatorOf } from '../workspaces/audit/audit-entry.js';
import type { JournalEntry } from '../workspaces/journal/entries.js';
import { operatorAuthority } from '../workspaces/members/authority.js';
import { Member } from '../workspaces/members/member.js';
import { hashPassword } from '../workspaces/members/password-hash.js';
import { NOBODY } from './nobody.js';

export interface Reapplied {
  contacts: number;
  keys: number;
  members: number;
  /** The e-mails of the members whose password in the backup had been replaced. */
  withoutPassword: string[];
}

type EntryOf<Kind> = Extract<JournalEntry, { kind: Kind }>;

function announceDeletion(tx: Transaction, conversation: Conversation): void {
  recordDeletion(new ConversationEditor(tx, conversation, NOBODY));
}

/** Under its first id and time, so that later backups are known to hold the change. */
function auditAgain(
  em: EntityManager,
  { id, at, workspaceId, subjectId }: JournalEntry,
  what: Omit<Parameters<typeof addEntry>[2], 'subjectId'>,
): void {
  addEntry(em, operatorOf(workspaceId), { ...what, id, subjectId, createdAt: new Date(at) });
}

async function eraseAgain(tx: Transaction, entry: EntryOf<'contact erased'>): Promise<number> {
  const { workspaceId, subjectId, formerIds } = entry;
  let erased = 0;
  // Contacts that were merged after the backup are still apart in it.
  for (const id of [subjectId, ...formerIds]) {
    if (!(await findContact(tx.em, workspaceId, id))) continue;
    await eraseContact(tx, { announceDeletion }, workspaceId, id);
    await tx.em.flush();
    tx.em.clear();
    erased += 1;
  }
  auditAgain(tx.em, entry, { action: 'DELETED', subject: 'CONTACT' });
  return erased;
}

async function revokeAgain({ em }: Transaction, entry: JournalEntry): Promise<number> {
  const key = await em.findOne(ApiKey, { id: entry.subjectId, revokedAt: null });
  if (!key) return 0;
  Object.assign(key, { revokedAt: new Date(entry.at), suspendedAt: null });
  auditAgain(em, entry, { action: 'DELETED', subject: 'API_KEY', subjectName: key.name });
  return 1;
}

/** Even for the last owner in the backup: the one who removed them may have joined since. */
async function endRoleAgain(tx: Transaction, entry: EntryOf<'role ended'>): Promise<number> {
  const { em } = tx;
  const { workspaceId, role, adopterId } = entry;
  const member = await em.findOne(Member, entry.subjectId);
  if (!member) return 0;
  const authority = { ...operatorAuthority(workspaceId), makerId: adopterId };
  await allGrants(NOBODY.signals).endRole(tx, authority, member, entry);

  const about = { subject: 'MEMBER', subjectName: member.name } as const;
  if (role === null) {
    auditAgain(em, entry, { action: 'DELETED', ...about });
    em.remove(member);
  } else {
    const changes = [{ field: 'role', from: member.role, to: role }];
    auditAgain(em, entry, { action: 'UPDATED', ...about, changes });
    member.role = role;
  }
  return 1;
}

/** The journal holds no password, so the member gets one that nobody knows. */
async function endPassword({ em }: Transaction, entry: JournalEntry): Promise<string | null> {
  const member = await em.findOne(Member, entry.subjectId);
  if (!member) return null;
  Object.assign(member, { passwordHash: await hashPassword(newToken(''), []), knownClients: [] });
  const changes = [{ field: 'password' }];
  auditAgain(em, entry, {
    action: 'UPDATED',
    subject: 'MEMBER',
    subjectName: member.name,
    changes,
  });
  return member.email;
}

export async function applyJournal(
  db: Database,
  em: EntityManager,
  entries: JournalEntry[],
): Promise<Reapplied> {
  const done = { contacts: 0, keys: 0, members: 0 };
  const emails = new Set<string>();

  for (const entry of entries) {
    if ((await em.count(AuditEntry, { id: entry.id })) > 0) continue;
    await db.within(em, async (tx) => {
      switch (entry.kind) {
        case 'contact erased':
          done.contacts += await eraseAgain(tx, entry);
          break;
        case 'key revoked':
          done.keys += await revokeAgain(tx, entry);
          break;
        case 'role ended':
          done.members += await endRoleAgain(tx, entry);
          break;
        case 'password changed': {
          const email = await endPassword(tx, entry);
          if (email !== null) emails.add(email);
        }
      }
    });
  }
  return { ...done, withoutPassword: [...emails] };
}
