import type { EntityManager } from '@mikro-orm/postgresql';
import type { Staff } from '../workspaces/actor.js';
import {
  about,
  audit,
  changesFrom,
  withoutValuesOf,
  type AuditAction,
  type AuditChange,
} from '../workspaces/audit/audit-entry.js';
import { definitionOf } from './definition.js';
import type { Trigger, TriggerDefinition } from './trigger.js';

/** A webhook's address, headers and body may each carry a credential. */
const CONFIG = 'action.config';
/** Characters of JSON. */
const MAX_CHANGE_AMONG_MANY = 2_000;

function flatten(trigger: TriggerDefinition): object {
  const { action, ...fields } = definitionOf(trigger);
  return {
    ...fields,
    'action.type': action.type,
    'action.subtype': action.subtype,
    'action.integrationId': action.integrationId,
    [CONFIG]: action.config,
  };
}

export function changesOf(
  before: TriggerDefinition | undefined,
  after: TriggerDefinition,
): AuditChange[] {
  return withoutValuesOf([CONFIG], changesFrom(before ? flatten(before) : {}, flatten(after)));
}

/** For a change to many triggers at once, whose entries must not make its transaction long. */
export function withoutLongValues(changes: AuditChange[]): AuditChange[] {
  return changes.map((change) =>
    JSON.stringify(change).length > MAX_CHANGE_AMONG_MANY ? { field: change.field } : change,
  );
}

/** Unlike the audit trail, it counts the order of keys, which the model sees. */
export function isSameDefinition(one: TriggerDefinition, other: TriggerDefinition): boolean {
  return JSON.stringify(flatten(one)) === JSON.stringify(flatten(other));
}

export function auditTrigger(
  em: EntityManager,
  staff: Staff,
  action: AuditAction,
  trigger: Trigger,
  after: TriggerDefinition = trigger,
): void {
  audit(em, staff, {
    action,
    ...about('TRIGGER', trigger),
    changes: changesOf(action === 'CREATED' ? undefined : trigger, after),
  });
}
