import type { AuditChange } from './audit-entry.js';

/** Keeps only the names of the fields that may hold a secret. */
export function withoutValuesOf(fields: readonly string[], changes: AuditChange[]): AuditChange[] {
  return changes.map((change) =>
    fields.includes(change.field) ? { field: change.field } : change,
  );
}
