import { ObjectType, OptionalField } from '../platform/graphql/decorators.js';

@ObjectType('The click-to-WhatsApp ad that a contact came from.')
export class AdReferral {
  @OptionalField(() => String, "The ad's or the post's id.")
  sourceId!: string | null;

  @OptionalField(() => String, "The ad's address.")
  sourceUrl!: string | null;

  @OptionalField(() => String, "The ad's headline.")
  headline!: string | null;

  @OptionalField(() => String, "Meta's `ctwa_clid`, which ties a conversion to the click.")
  clickId!: string | null;

  /** The WhatsApp Business Account that the click led to, where the provider tells. */
  businessAccountId!: string | null;
}
