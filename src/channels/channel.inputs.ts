import { Field, ID, InputType, OptionalField } from '../platform/graphql/decorators.js';

const SENDS_BUTTONS = 'Whether options go as buttons and lists, and not as numbered text.';

@InputType('A new channel.')
export class ChannelCreateInput {
  @Field(() => ID, 'The agent that answers.')
  agentId!: string;

  @Field(() => ID, "The number's integration: `WHATSAPP_CLOUD`, `EVOLUTION`, `Z_API` or `MY_ZAP`.")
  integrationId!: string;

  @OptionalField(() => String, "What the team calls this number. Default: the integration's name.")
  name?: string | null;

  @OptionalField(() => Boolean, `${SENDS_BUTTONS} Default: only on the Cloud API.`)
  sendsButtons?: boolean | null;
}

@InputType('Changes to a channel. A field that is left out stays as it is.')
export class ChannelUpdateInput {
  @OptionalField(() => ID, 'The agent that answers from now on, in new conversations.')
  agentId?: string | null;

  @OptionalField(() => String, 'What the team calls this number.')
  name?: string | null;

  @OptionalField(() => Boolean, SENDS_BUTTONS)
  sendsButtons?: boolean | null;
}
