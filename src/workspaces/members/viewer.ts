import {
  DateTime,
  Field,
  ID,
  ObjectType,
  OptionalField,
} from '../../platform/graphql/decorators.js';
import { Permission } from '../actor.js';
import { Workspace } from '../workspace.js';
import { Member } from './member.js';

@ObjectType('The member or the key behind a credential.')
export class Viewer {
  @Field(() => ID, "The member's or the key's id, as in a conversation's `assignee`.")
  id!: string;

  @Field(() => String, "The member's or the key's name.")
  name!: string;

  @Field(() => [Permission], 'What the credential may do.')
  permissions!: readonly Permission[];

  @Field(() => Workspace, 'Where it may do that.')
  workspace!: Workspace;

  @OptionalField(() => Member, 'The member. Null for a key.')
  member!: Member | null;

  @OptionalField(() => ID, 'The one agent that a key reaches, if it is limited to one.')
  agentId!: string | null;

  @Field(() => Boolean, 'Whether it runs only the operations registered for it.')
  persistedOnly!: boolean;

  @OptionalField(() => DateTime, "When a member's token stops working. Null for a key.")
  expiresAt!: Date | null;
}
