import { Field, ID, InputType, OptionalField } from '../platform/graphql/decorators.js';

const URL_FIELD = 'Where the events are posted: an https:// or http:// address.';
const EVENT_TYPES =
  'Only these types of `Event`, such as MessageAdded. Null for all but those of private notes.';
const AGENT = "Only this agent's events. Null for every agent's.";

@InputType('A new event webhook.')
export class EventWebhookCreateInput {
  @Field(() => String, URL_FIELD)
  url!: string;

  @OptionalField(() => String, "What the team calls it. Default: the address's host.")
  name?: string | null;

  @OptionalField(() => ID, AGENT)
  agentId?: string | null;

  @OptionalField(() => [String], EVENT_TYPES)
  eventTypes?: string[] | null;

  @OptionalField(() => Boolean, 'Keeps its events waiting until the receiver has the secret.')
  isPaused?: boolean | null;
}

@InputType('Changes to an event webhook. A field that is left out stays as it is.')
export class EventWebhookUpdateInput {
  @OptionalField(() => String, `${URL_FIELD} Pending deliveries go there too.`)
  url?: string | null;

  @OptionalField(() => String, 'What the team calls it.')
  name?: string | null;

  @OptionalField(() => ID, AGENT)
  agentId?: string | null;

  @OptionalField(() => [String], EVENT_TYPES)
  eventTypes?: string[] | null;

  @OptionalField(() => Boolean, 'While it is paused its events wait, and none is lost.')
  isPaused?: boolean | null;
}
