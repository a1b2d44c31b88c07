import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  ID,
  IdArg,
  Mutation,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  type ArgumentDecorator,
} from '../../platform/graphql/decorators.js';
import { DeletePayload, Payload, payloadOf } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../actor.js';
import { Grant } from '../grants/grant.js';
import { MemberUpdateInput, ProfileUpdateInput } from './member.inputs.js';
import { Member } from './member.js';
import type { MemberService } from './member.service.js';
import { MemberRole } from './role.js';

const MemberConnection = connectionOf(Member);
const MemberPayload = payloadOf(Member, 'The result of changing a member.');
const TO_CHANGE = "Requires `WORKSPACE_MANAGE` and that member's permissions.";

@ObjectType('The result of resuming grants.')
class GrantsResumePayload extends Payload {
  @OptionalField(() => [Grant], 'Those that work again. Null on failure.')
  grants?: Grant[];
}

function AdoptArg(): ArgumentDecorator {
  const description = 'Ids from `memberGrants` that go on working, as yours. The others stop.';
  return OptionalArg('adopt', () => [ID], description);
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

  @Query(
    () => [Grant],
    `What a member made, directly or through their keys, and that stops if they are removed. ${TO_CHANGE}`,
  )
  memberGrants(
    @CurrentActor() actor: Actor,
    @IdArg('member') id: string,
    @OptionalArg('role', () => MemberRole, 'Lists instead what stops if they get this role.')
    role: MemberRole | null,
  ): Promise<Grant[]> {
    return this.service.grantsOf(actor, id, role ?? null);
  }

  @Query(
    () => [Grant],
    'The keys, event webhooks and forwarding that a restore or an upgrade stopped. Requires `WORKSPACE_MANAGE`.',
  )
  suspendedGrants(@CurrentActor() actor: Actor): Promise<Grant[]> {
    return this.service.suspendedGrants(actor);
  }

  @Mutation(
    () => GrantsResumePayload,
    "Lets what a restore or an upgrade stopped work again. Requires an owner's permissions.",
  )
  async grantsResume(
    @CurrentActor() actor: Actor,
    @Arg('ids', () => [ID], 'From `suspendedGrants`.') ids: string[],
  ): Promise<GrantsResumePayload> {
    return { grants: await this.service.resumeGrants(actor, ids) };
  }

  @Mutation(
    () => MemberPayload,
    `Changes a member. A new role holds at once, closes their subscriptions, and stops what it could not have made. The last owner stays one. ${TO_CHANGE}`,
  )
  async memberUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('member') id: string,
    @Arg('input', () => MemberUpdateInput, 'The changes.') input: MemberUpdateInput,
    @AdoptArg() adopt: string[] | null,
  ): Promise<{ member: Member }> {
    return { member: await this.service.update(actor, id, input, adopt ?? []) };
  }

  @Mutation(
    () => DeletePayload,
    `Removes a member other than the last owner, and ends their sign-ins, subscriptions, contact tokens and grants. ${TO_CHANGE}`,
  )
  async memberRemove(
    @CurrentActor() actor: Actor,
    @IdArg('member') id: string,
    @AdoptArg() adopt: string[] | null,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.remove(actor, id, adopt ?? []) };
  }

  @Mutation(() => MemberPayload, "Changes your own name. Requires a member's token.")
  async profileUpdate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => ProfileUpdateInput, 'The changes.') input: ProfileUpdateInput,
  ): Promise<{ member: Member }> {
    return { member: await this.service.updateProfile(actor, input) };
  }
}
