/** Adds up the named fields over the rows. */
export function sumFields<Field extends string>(
  rows: readonly Record<NoInfer<Field>, number>[],
  fields: readonly Field[],
): Record<Field, number> {
  const sums = fields.map((field) => [field, rows.reduce((sum, row) => sum + row[field], 0)]);
  return Object.fromEntries(sums) as Record<Field, number>;
}
