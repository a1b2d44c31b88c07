import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Field,
  FieldResolver,
  Json,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../actor.js';
import { AuditEntry, type AuditChange } from './audit-entry.js';
import { AuditName } from './audit-names.js';
import { AuditFilter, type AuditService } from './audit.service.js';

const AuditEntryConnection = connectionOf(AuditEntry);

@ObjectType('One field that was set or changed.', { name: 'AuditChange' })
export class ShownChange implements AuditChange {
  @Field(() => String, 'Its name, such as `instructions` or `action.config`.')
  field!: string;

  @OptionalField(() => Json, 'The value before. Null when there was none, and for a secret.')
  from?: unknown;

  @OptionalField(() => Json, 'The value after. Null when there is none, and for a secret.')
  to?: unknown;

  @Field(
    () => Boolean,
    "Whether the values were left out, because they may hold a secret or a person's data.",
  )
  isSecret!: boolean;
}

export function toShown(change: AuditChange): ShownChange {
  return { ...change, isSecret: change.from === undefined && change.to === undefined };
}

@Resolver(() => AuditEntry)
export class AuditResolver {
  constructor(private readonly service: AuditService) {}

  @Query(
    () => AuditEntryConnection,
    "Who changed the workspace's setup, and who exported, edited or deleted people's data, newest first. Requires `WORKSPACE_MANAGE`.",
  )
  auditEntries(
    @CurrentActor() actor: Actor,
    @OptionalArg('filter', () => AuditFilter, 'Which entries.') filter: AuditFilter | null,
    @PageArgs() page: PageRequest,
  ): Promise<Page<AuditEntry>> {
    return this.service.list(actor, filter ?? {}, page);
  }

  @FieldResolver(() => [ShownChange], 'What was set or changed.')
  changes(@Root() { changes }: AuditEntry): ShownChange[] {
    return changes.map(toShown);
  }

  @FieldResolver(
    () => String,
    'For an entry about a contact, their name, or else phone or e-mail, as it is now. The trail does not keep it, so it is null once they are erased, and without `CONVERSATIONS_READ`.',
    NULLABLE,
  )
  contactName(@Root() entry: AuditEntry, @CurrentActor() actor: Actor): Promise<string | null> {
    return this.service.contactNameOf(actor, entry);
  }
}

@Resolver(() => ShownChange)
export class AuditChangeResolver {
  constructor(private readonly service: AuditService) {}

  @FieldResolver(
    () => [AuditName],
    "The names of the ids and operations' hashes in `from` and `to`, where they are known. None for a key that is limited to one agent.",
  )
  names(@Root() change: ShownChange, @CurrentActor() actor: Actor): Promise<AuditName[]> {
    return this.service.namesIn(actor, change);
  }
}
