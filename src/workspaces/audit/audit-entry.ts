import { Entity, Index, type Opt } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Column } from '../../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../../platform/graphql/column-fields.js';
import { defineEnum, Field, ID, ObjectType } from '../../platform/graphql/decorators.js';
import { canonicalJson, type JsonObject } from '../../platform/text/json.js';
import type { Staff } from '../actor.js';
import { IdField, WorkspaceEntity } from '../workspace-entity.js';

export const AuditSubject = defineEnum('AuditSubject', 'The kind of thing that was changed.', {
  WORKSPACE: 'The workspace.',
  MEMBER: 'A member or an invitation.',
  API_KEY: 'A key, or the operations registered for it.',
  AGENT: 'An agent, with its webchat and external settings.',
  TRIGGER: "An agent's trigger.",
  GUARDRAIL: "An agent's guardrail or pre-decision.",
  SCENARIO: "An agent's scenario.",
  DECISION: "One of the judge's decisions.",
  INTEGRATION: 'An integration.',
  CHANNEL: 'A WhatsApp channel.',
  REMINDER_RULE: 'A rule for reminders of appointments.',
  EVENT_WEBHOOK: 'An address that receives events.',
  CONTACT: 'A contact that was edited, exported or erased, or the list of contacts.',
  CONVERSATION: 'A conversation that was deleted.',
  MESSAGE: 'A message that was redacted.',
  NOTE: 'A private note that was deleted.',
  SAVED_REPLY: 'A saved reply.',
  APPROVAL: 'A request for approval that was answered.',
});
export type AuditSubject = keyof typeof AuditSubject;

export const AuditAction = defineEnum('AuditAction', 'What was done.', {
  CREATED: 'It was made.',
  UPDATED: 'It was changed.',
  DELETED: 'It was deleted, revoked or erased.',
  EXPORTED: 'Its data was handed out.',
});
export type AuditAction = keyof typeof AuditAction;

/** It outlives the rows that it describes, so its ids are not foreign keys. */
@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType(
  "One change to a workspace's setup, or to people's data. It holds no secret, and nothing about a contact but an id.",
)
@IdField("The entry's id.")
export class AuditEntry extends WorkspaceEntity {
  @OptionalColumnField('uuid', "The member's or the key's id. Null for the server's operator.")
  actorId!: string | null;

  @ColumnField('text', 'Who did it, as they were named at the time.')
  actorName!: string;

  @ColumnField(() => AuditAction, 'What was done.')
  action!: AuditAction;

  @ColumnField(() => AuditSubject, 'To what kind of thing.')
  subject!: AuditSubject;

  @Column('text')
  @Field(
    () => ID,
    "That thing's id. For a guardrail or a decision, its kind. For the list of contacts, the workspace's id.",
  )
  subjectId!: string;

  @OptionalColumnField('text', 'Its name at the time.')
  subjectName: string | null = null;

  @OptionalColumnField('uuid', 'The agent that it is or belongs to.')
  agentId: string | null = null;

  @Column('json')
  changes: Opt<AuditChange[]> = [];

  @ColumnField('time', 'When.')
  createdAt: Opt<Date> = new Date();
}

/** A secret's change has a field and no values. */
export interface AuditChange {
  field: string;
  from?: unknown;
  to?: unknown;
  /** By hash, the names of operations, which cannot be looked up once they are revoked. */
  knownNames?: Record<string, string | null>;
}

export type Auditor = Pick<Staff, 'workspaceId' | 'name'> & { id: string | null };

type Audited = Pick<AuditEntry, 'action' | 'subject' | 'subjectId'> &
  Partial<Pick<AuditEntry, 'subjectName' | 'agentId'>> & {
    id?: string;
    createdAt?: Date;
    changes?: AuditChange[];
  };

export type EntryIds = Record<'id' | 'workspaceId' | 'subjectId', string>;

interface Named {
  id: string;
  name: string;
  agentId?: string | null;
}

/** The part of an entry that says what was changed. */
export function about(subject: AuditSubject, thing: Named): Omit<Audited, 'action' | 'changes'> {
  const agentId = subject === 'AGENT' ? thing.id : (thing.agentId ?? null);
  return { subject, subjectId: thing.id, subjectName: thing.name, agentId };
}

/** Call it in the transaction that makes the change. An update that changed nothing leaves no entry. */
export function audit(em: EntityManager, auditor: Auditor, entry: Audited): void {
  if (entry.action === 'UPDATED' && entry.changes?.length === 0) return;
  addEntry(em, auditor, entry);
}

type AuditThing = (
  em: EntityManager,
  auditor: Auditor,
  action: AuditAction,
  thing: Named,
  changes?: AuditChange[],
) => void;

/** Gives `audit` for the things of one kind. */
export function auditFor(subject: AuditSubject): AuditThing {
  return (em, auditor, action, thing, changes = []) =>
    audit(em, auditor, { action, ...about(subject, thing), changes });
}

/** As `audit`, for a change that also goes into the journal, which knows it by these ids. */
export function addEntry(
  em: EntityManager,
  { id: actorId, name: actorName, workspaceId }: Auditor,
  entry: Audited,
): EntryIds {
  const { id, subjectId } = em.create(AuditEntry, { ...entry, workspaceId, actorId, actorName });
  return { id, workspaceId, subjectId };
}

/** The fields of `after` whose values differ in `before`. Call it before assigning them. */
export function changesFrom(before: object, after: object): AuditChange[] {
  return Object.entries(after)
    .map(([field, to]: [string, unknown]) => ({ field, from: (before as JsonObject)[field], to }))
    .filter(({ from, to }) => canonicalJson(from) !== canonicalJson(to));
}

/** Whoever runs the server, acting through its commands and settings. */
export function operatorOf(workspaceId: string): Auditor {
  return { id: null, name: 'Server operator', workspaceId };
}

/** Keeps only the names of the fields that may hold a secret. */
export function withoutValuesOf(fields: readonly string[], changes: AuditChange[]): AuditChange[] {
  return changes.map((change) =>
    fields.includes(change.field) ? { field: change.field } : change,
  );
}
