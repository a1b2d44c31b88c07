import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  ID,
  Mutation,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
} from '../../platform/graphql/decorators.js';
import { DeletePayload, Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../actor.js';
import { MemberUpdateInput, ProfileUpdateInput } from './member.inputs.js';
import { Member } from './member.js';
import type { MemberService } from './member.service.js';

const MemberConnection = connectionOf(Member);
const TO_CHANGE = "Requires `WORKSPACE_MANAGE` and that member's permissions.";

@ObjectType('The result of changing a member.')
class MemberPayload extends Payload {
  @OptionalField(() => Member, 'The member. Null on failure.')
  member?: Member;
}

@Resolver()
export class MemberResolver {
  constructor(private readonly service: MemberService) {}

  @Query(
    () => MemberConnection,
    "The workspace's members, oldest first. Requires any member's token, or `WORKSPACE_MANAGE`.",
  )
  members(@CurrentActor() actor: Actor, @PageArgs() page: PageRequest): Promise<Page<Member>> {
    return this.service.list(actor, page);
  }

  @Mutation(
    () => MemberPayload,
    `Changes a member. A new role holds at once, and closes their subscriptions. The last owner stays one. ${TO_CHANGE}`,
  )
  async memberUpdate(
    @CurrentActor() actor: Actor,
    @Arg('id', () => ID, "The member's id.") id: string,
    @Arg('input', () => MemberUpdateInput, 'The changes.') input: MemberUpdateInput,
  ): Promise<MemberPayload> {
    return { member: await this.service.update(actor, id, input) };
  }

  @Mutation(
    () => DeletePayload,
    `Removes a member other than the last owner, and ends their sign-ins and subscriptions. ${TO_CHANGE}`,
  )
  async memberRemove(
    @CurrentActor() actor: Actor,
    @Arg('id', () => ID, "The member's id.") id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.remove(actor, id) };
  }

  @Mutation(() => MemberPayload, "Changes your own name. Requires a member's token.")
  async profileUpdate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => ProfileUpdateInput, 'The changes.') input: ProfileUpdateInput,
  ): Promise<MemberPayload> {
    return { member: await this.service.updateProfile(actor, input) };
  }
}
