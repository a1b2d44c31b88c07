/** An update made of these alone does not undo what a colleague saved meanwhile. */
export function changedFields<Input extends object>(opened: Input, edited: Input): Partial<Input> {
  const changed = Object.entries(edited).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(opened[field as keyof Input]),
  );
  return Object.fromEntries(changed) as Partial<Input>;
}
