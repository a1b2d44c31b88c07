import { Field, ID, ObjectType } from '../platform/graphql/decorators.js';
import type { Staff } from '../workspaces/actor.js';

@ObjectType('Who acted for the team, as they were named at the time.')
export class TeamMember {
  @Field(() => ID, "The member's or the key's id.")
  id!: string;

  @Field(() => String, "The member's or the key's name.")
  name!: string;
}

export function asTeamMember({ id, name }: Staff): TeamMember {
  return { id, name };
}
