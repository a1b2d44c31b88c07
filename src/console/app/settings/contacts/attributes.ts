import type { ContactAttributeInput } from '../../generated/graphql.js';

export interface Attribute {
  name: string;
  value: string;
}

export function isRepeated(attributes: Attribute[], index: number): boolean {
  const name = attributes[index]?.name.trim();
  return name !== '' && attributes.slice(0, index).some((other) => other.name.trim() === name);
}

/** Only what was edited, so that what an agent noted meanwhile stays. */
export function attributeChanges(before: Attribute[], after: Attribute[]): ContactAttributeInput[] {
  const old = new Map(before.map(({ name, value }) => [name, value]));
  const kept = new Map(after.map(({ name, value }) => [name.trim(), value]));
  const erased = [...old.keys()].filter((name) => !kept.has(name));
  const changed = [...kept].filter(([name, value]) => old.get(name) !== value);
  return [
    ...erased.map((name) => ({ name })),
    ...changed.map(([name, value]) => ({ name, value })),
  ];
}
