import type { Database } from '../../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../../platform/database/paging.js';
import { invalid } from '../../platform/errors.js';
import { DateTime, ID, InputType, OptionalField } from '../../platform/graphql/decorators.js';
import { parseOptionalId } from '../../platform/ids.js';
import { givenFields } from '../../platform/validation.js';
import { can, requireWholeWorkspace, type Actor } from '../actor.js';
import { AuditAction, AuditEntry, AuditSubject, type AuditChange } from './audit-entry.js';
import { AuditNames, type AuditName } from './audit-names.js';

@InputType('Narrows the audit trail. An entry must meet every field that is given.')
export class AuditFilter {
  @OptionalField(() => AuditSubject, 'Changes to this kind of thing.')
  subject?: AuditSubject | null;

  @OptionalField(() => ID, 'Changes to this one thing.')
  subjectId?: string | null;

  @OptionalField(() => AuditAction, 'Changes of this kind.')
  action?: AuditAction | null;

  @OptionalField(() => ID, 'Changes to this agent and what belongs to it, even once it is deleted.')
  agentId?: string | null;

  @OptionalField(() => ID, 'Changes by this member or key.')
  actorId?: string | null;

  @OptionalField(() => DateTime, 'From this instant on.')
  since?: Date | null;

  @OptionalField(() => DateTime, 'Before this instant.')
  until?: Date | null;
}

export class AuditService {
  private readonly names = new AuditNames(this.db);

  constructor(private readonly db: Database) {}

  /** A key for one agent reads that agent's differences, and nothing else of the workspace. */
  async namesIn(actor: Actor, change: AuditChange): Promise<AuditName[]> {
    const isWholeWorkspace = actor.kind === 'staff' && actor.agentId === null;
    return isWholeWorkspace ? this.names.inChange(actor.workspaceId, change) : [];
  }

  async contactNameOf(actor: Actor, entry: AuditEntry): Promise<string | null> {
    if (entry.subject !== 'CONTACT' || !can(actor, 'CONVERSATIONS_READ')) return null;
    return (await this.names.ofContact(entry.workspaceId, entry.subjectId)) ?? null;
  }

  list(actor: Actor, filter: AuditFilter, page: PageRequest): Promise<Page<AuditEntry>> {
    const { workspaceId } = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const { subject, subjectId, action, since, until } = filter;
    if (since && until && until < since) throw invalid(['filter', 'until'], 'PERIOD_REVERSED');
    const conditions = givenFields({
      subject,
      subjectId,
      action,
      agentId: parseOptionalId(filter.agentId, ['filter', 'agentId']),
      actorId: parseOptionalId(filter.actorId, ['filter', 'actorId']),
      createdAt: since || until ? givenFields({ $gte: since, $lt: until }) : null,
    });
    return pageById(this.db, AuditEntry, { ...conditions, workspaceId }, page, 'newest first');
  }
}
