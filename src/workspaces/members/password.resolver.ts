import {
  Arg,
  DateTime,
  IdArg,
  Mutation,
  ObjectType,
  OptionalField,
  Resolver,
} from '../../platform/graphql/decorators.js';
import { Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../actor.js';
import { CurrentCaller, type Caller } from '../caller.js';
import { PasswordChangeInput, PasswordResetInput } from './member.inputs.js';
import type { PasswordService } from './password.service.js';
import { SessionPayload, SignOutPayload } from './session.resolver.js';

@ObjectType('A token that sets a password.')
class PasswordResetCreatePayload extends Payload {
  @OptionalField(() => String, 'For `passwordReset`. It works once, and is shown only here.')
  token?: string;

  @OptionalField(() => DateTime, 'When the token stops working: in 24 hours.')
  expiresAt?: Date;
}

@Resolver()
export class PasswordResolver {
  constructor(private readonly passwords: PasswordService) {}

  @Mutation(
    () => SignOutPayload,
    "Changes your password, and ends your other sign-ins. Requires a member's token.",
  )
  async passwordChange(
    @CurrentActor() actor: Actor,
    @CurrentCaller() caller: Caller,
    @Arg('input', () => PasswordChangeInput, 'The passwords.') input: PasswordChangeInput,
  ): Promise<SignOutPayload> {
    return { signedOut: await this.passwords.change(actor, caller, input) };
  }

  @Mutation(
    () => PasswordResetCreatePayload,
    "Makes a token for another member to set a new password with. Requires `WORKSPACE_MANAGE` and that member's permissions.",
  )
  passwordResetCreate(
    @CurrentActor() actor: Actor,
    @IdArg('member') id: string,
  ): Promise<PasswordResetCreatePayload> {
    return this.passwords.createReset(actor, id);
  }

  @Mutation(
    () => SessionPayload,
    "Sets a password with a reset token, ends the member's sign-ins and starts a new one. Needs no credential.",
  )
  passwordReset(
    @CurrentCaller() caller: Caller,
    @Arg('input', () => PasswordResetInput, 'The token and the password.')
    input: PasswordResetInput,
  ): Promise<SessionPayload> {
    return this.passwords.reset(caller, input);
  }
}
