import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  IdArg,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
} from '../../platform/graphql/decorators.js';
import { DeletePayload, Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../actor.js';
import { CurrentCaller, type Caller } from '../caller.js';
import { Invitation, InvitationPreview } from './invitation.js';
import type { InvitationService } from './invitation.service.js';
import { InvitationAcceptInput, InvitationCreateInput } from './member.inputs.js';
import { SessionPayload } from './session.resolver.js';

const InvitationConnection = connectionOf(Invitation);
const TO_CHANGE = "Requires `WORKSPACE_MANAGE` and the role's permissions.";

@ObjectType('The result of inviting someone.')
class InvitationCreatePayload extends Payload {
  @OptionalField(() => Invitation, 'The invitation. Null on failure.')
  invitation?: Invitation;

  @OptionalField(
    () => String,
    'Give it to the person: Crivo sends no e-mail. It works once within 7 days, and is shown only here.',
  )
  token?: string;
}

@Resolver()
export class InvitationResolver {
  constructor(private readonly service: InvitationService) {}

  @Query(
    () => InvitationConnection,
    'Invitations not yet accepted, expired ones too, oldest first. Requires `WORKSPACE_MANAGE`.',
  )
  invitations(
    @CurrentActor() actor: Actor,
    @PageArgs() page: PageRequest,
  ): Promise<Page<Invitation>> {
    return this.service.list(actor, page);
  }

  @Query(
    () => InvitationPreview,
    'What a token invites to. Null when it does not work. Needs no credential.',
    NULLABLE,
  )
  invitationPreview(
    @Arg('token', () => String, "The invitation's token.") token: string,
  ): Promise<InvitationPreview | null> {
    return this.service.preview(token);
  }

  @Mutation(
    () => InvitationCreatePayload,
    `Invites someone, in place of any earlier invitation for that e-mail. ${TO_CHANGE}`,
  )
  invitationCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => InvitationCreateInput, 'The invitation.') input: InvitationCreateInput,
  ): Promise<InvitationCreatePayload> {
    return this.service.create(actor, input);
  }

  @Mutation(() => DeletePayload, `Deletes an invitation, and so ends its token. ${TO_CHANGE}`)
  async invitationRevoke(
    @CurrentActor() actor: Actor,
    @IdArg('invitation') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.revoke(actor, id) };
  }

  @Mutation(
    () => SessionPayload,
    'Makes the holder of an invitation a member, and signs them in. Needs no credential.',
  )
  invitationAccept(
    @CurrentCaller() caller: Caller,
    @Arg('input', () => InvitationAcceptInput, 'The token, a name and a password.')
    input: InvitationAcceptInput,
  ): Promise<SessionPayload> {
    return this.service.accept(caller, input);
  }
}
