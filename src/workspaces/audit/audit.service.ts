import type { Database } from '../../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../../platform/database/paging.js';
import { invalid } from '../../platform/errors.js';
import { DateTime, ID, InputType, OptionalField } from '../../platform/graphql/decorators.js';
import { parseOptionalId } from '../../platform/ids.js';
import { givenFields } from '../../platform/validation.js';
import { requireWholeWorkspace, type Actor } from '../actor.js';
import { AuditAction, AuditEntry, AuditSubject } from './audit-entry.js';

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
  constructor(private readonly db: Database) {}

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
