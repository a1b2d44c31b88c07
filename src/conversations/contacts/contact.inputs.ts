import { Field, InputType, OptionalField } from '../../platform/graphql/decorators.js';

@InputType('A change to one attribute of a contact.')
class ContactAttributeInput {
  @Field(() => String, "The attribute's name, of at most 64 characters.")
  name!: string;

  @OptionalField(() => String, 'At most 500 characters. Without it, the attribute is erased.')
  value?: string | null;
}

@InputType('Changes to a contact. A field that is left out stays as it is, and null erases.')
export class ContactUpdateInput {
  @OptionalField(() => String, "The person's name.")
  name?: string | null;

  @OptionalField(() => String, "The person's phone number.")
  phone?: string | null;

  @OptionalField(() => String, "The person's e-mail address.")
  email?: string | null;

  @OptionalField(() => String, 'Where the person works.')
  company?: string | null;

  @OptionalField(() => [ContactAttributeInput], 'Changes these, and keeps the other attributes.')
  attributes?: ContactAttributeInput[] | null;
}
