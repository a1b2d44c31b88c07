import { Field, ID } from '../../platform/graphql/decorators.js';
import { Event, EventType } from '../events/event.js';

@EventType("A channel showed the conversation's contact and another to be one person.")
export class ContactsMerged extends Event {
  @Field(() => ID, 'The contact that stays.')
  contactId!: string;

  @Field(() => ID, 'The contact that is gone.')
  formerId!: string;
}
