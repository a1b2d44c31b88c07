import { Field, InputType, Int, OptionalField } from '../platform/graphql/decorators.js';

@InputType('A new product. Products that share a name each need a code.')
export class ProductCreateInput {
  @OptionalField(() => String, 'Your own code for it, unique in the workspace.')
  code?: string | null;

  @Field(() => String, 'What contacts call it.')
  name!: string;

  @OptionalField(() => String, 'What the agent may say about it.')
  description?: string | null;

  @OptionalField(() => String, 'The group that it belongs to.')
  category?: string | null;

  @Field(() => Int, 'The price of one, in centavos.')
  priceCentavos!: number;

  @OptionalField(() => Boolean, 'Whether agents find and sell it. Default true.')
  isAvailable?: boolean | null;
}

@InputType('Changes to a product. A field that is left out stays as it is.')
export class ProductUpdateInput {
  @OptionalField(() => String, 'Your own code for it. Null erases it.')
  code?: string | null;

  @OptionalField(() => String, 'What contacts call it.')
  name?: string | null;

  @OptionalField(() => String, 'What the agent may say about it. Null erases it.')
  description?: string | null;

  @OptionalField(() => String, 'The group that it belongs to. Null erases it.')
  category?: string | null;

  @OptionalField(() => Int, 'The price of one, in centavos.')
  priceCentavos?: number | null;

  @OptionalField(() => Boolean, 'Whether agents find and sell it.')
  isAvailable?: boolean | null;
}
