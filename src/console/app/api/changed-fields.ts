import { canonicalStringify } from '@apollo/client/utilities';

/** The order of keys does not count, since a form moves a field that was emptied and retyped. */
export function differs(one: unknown, other: unknown): boolean {
  return canonicalStringify(one) !== canonicalStringify(other);
}

/** An update made of these alone does not undo what a colleague saved meanwhile. */
export function changedFields<Input extends object>(opened: Input, edited: Input): Partial<Input> {
  const changed = Object.entries(edited).filter(([field, value]) =>
    differs(opened[field as keyof Input], value),
  );
  return Object.fromEntries(changed) as Partial<Input>;
}
