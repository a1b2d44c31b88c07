import { z } from 'zod';
import { Field, ObjectType } from '../../platform/graphql/decorators.js';
import { faultOf } from '../../platform/reasons/reasons.js';

export const MAX_ATTRIBUTES = 50;
export const MAX_ATTRIBUTE_NAME_LENGTH = 64;
export const TOO_MANY_ATTRIBUTES = faultOf('TOO_MANY_ATTRIBUTES', { max: MAX_ATTRIBUTES });

@ObjectType('A fact about a contact, under a name of your choice.')
export class ContactAttribute {
  @Field(() => String, 'Its name, such as curso.')
  name!: string;

  @Field(() => String, 'Its value, always as text.')
  value!: string;
}

function trimmed(what: string, maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, `The ${what} must not be empty.`)
    .max(maxLength, `The ${what} must have at most ${maxLength} characters.`);
}

export const attributeChange = z.object({
  name: trimmed('name', MAX_ATTRIBUTE_NAME_LENGTH),
  value: trimmed('value', 500).nullish(),
});

/** A change without a value erases its attribute. */
export function withChanges(
  attributes: readonly ContactAttribute[],
  changes: readonly z.infer<typeof attributeChange>[],
): ContactAttribute[] {
  const values = new Map(attributes.map(({ name, value }) => [name, value]));
  for (const { name, value } of changes) {
    if (value == null) values.delete(name);
    else values.set(name, value);
  }
  return [...values].map(([name, value]) => ({ name, value }));
}
