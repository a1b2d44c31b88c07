import type { Contact } from '../conversations/contacts/contact.js';
import type { ConversationService } from '../conversations/conversation.service.js';
import type { Database } from '../platform/database/database.js';
import {
  requirePermission,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import { addEntry, audit } from '../workspaces/audit/audit-entry.js';
import type { Journal } from '../workspaces/journal/journal.js';
import { eraseContact } from './erasure/erase-contact.js';
import { readExportPage, type ExportPage } from './export/export-page.js';
import { findLookalikes, requireContact } from './person.js';

/** A contact's data spans agents, and includes copilots that only their owners otherwise see. */
function requirePrivacyManager(actor: Actor): Staff {
  requirePermission(actor, 'CONVERSATIONS_READ');
  return requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
}

/** What a person may ask of a business: to see their data, and to have it erased. */
export class ContactDataService {
  constructor(
    private readonly db: Database,
    private readonly conversationService: ConversationService,
    private readonly journal: Journal,
  ) {}

  async lookalikes(actor: Actor, id: string): Promise<Contact[]> {
    const { workspaceId } = requirePrivacyManager(actor);
    const em = this.db.fork();
    return findLookalikes(em, await requireContact(em, workspaceId, id));
  }

  /** Every page is audited, since a caller could start at any of them. */
  export(actor: Actor, id: string, after: string | null): Promise<ExportPage> {
    const staff = requirePrivacyManager(actor);
    return this.db.transaction(async ({ em }) => {
      const contact = await requireContact(em, staff.workspaceId, id);
      const page = await readExportPage(em, contact, after);
      audit(em, staff, { action: 'EXPORTED', subject: 'CONTACT', subjectId: contact.id });
      return page;
    });
  }

  erase(actor: Actor, id: string): Promise<string> {
    const staff = requirePrivacyManager(actor);
    requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.db.transaction(async (tx) => {
      const erased = await eraseContact(tx, this.conversationService, staff.workspaceId, id);
      const { id: subjectId, formerIds } = erased;
      const ids = addEntry(tx.em, staff, { action: 'DELETED', subject: 'CONTACT', subjectId });
      await this.journal.recordErasure(tx.em, { ...ids, kind: 'contact erased', formerIds });
      return subjectId;
    });
  }
}
