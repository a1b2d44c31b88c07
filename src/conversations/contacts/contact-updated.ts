import { Field, ID } from '../../platform/graphql/decorators.js';
import { Event, EventType } from '../events/event.js';

@EventType("The agent changed the conversation's contact.")
export class ContactUpdated extends Event {
  @Field(() => ID, "The contact's id.")
  contactId!: string;

  @Field(() => [String], 'The names of the fields and attributes that have a new value.')
  changed!: string[];

  @Field(() => [String], 'What was given and not saved, each with the reason.')
  refused!: string[];
}
