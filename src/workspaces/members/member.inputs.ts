import { Field, ID, InputType, OptionalField } from '../../platform/graphql/decorators.js';
import { PASSWORD_RULE } from './fields.js';
import { MemberRole } from './role.js';

const NAME = 'The name that the team sees.';

@InputType("A member's e-mail and password.")
export class SignInInput {
  @Field(() => String, 'The e-mail, in any letter case.')
  email!: string;

  @Field(() => String, 'The password.')
  password!: string;

  @OptionalField(
    () => ID,
    'The workspace to enter. Default: of those that the password opens, the one joined first.',
  )
  workspaceId?: string | null;
}

@InputType('Whom to invite.')
export class InvitationCreateInput {
  @Field(() => String, 'The e-mail that they will sign in with.')
  email!: string;

  @Field(() => MemberRole, 'Their role. You must have every permission that it has.')
  role!: MemberRole;
}

@InputType('What a new member chooses.')
export class InvitationAcceptInput {
  @Field(() => String, "The invitation's token.")
  token!: string;

  @Field(() => String, NAME)
  name!: string;

  @OptionalField(() => String, "Only for the first owner's link, which names no e-mail.")
  email?: string | null;

  @Field(() => String, `The password for this workspace. ${PASSWORD_RULE}`)
  password!: string;
}

@InputType('Changes to a member. A field that is left out stays as it is.')
export class MemberUpdateInput {
  @OptionalField(() => String, NAME)
  name?: string | null;

  @OptionalField(() => MemberRole, 'The new role. You must have every permission that it has.')
  role?: MemberRole | null;
}

@InputType('Changes that a member makes to themselves. A field that is left out stays as it is.')
export class ProfileUpdateInput {
  @OptionalField(() => String, NAME)
  name?: string | null;
}

@InputType('The current password and the next one.')
export class PasswordChangeInput {
  @Field(() => String, 'The password in force.')
  currentPassword!: string;

  @Field(() => String, PASSWORD_RULE)
  newPassword!: string;
}

@InputType('A reset token and the password that it sets.')
export class PasswordResetInput {
  @Field(() => String, 'From `passwordResetCreate` or `crivo member reset-password`.')
  token!: string;

  @Field(() => String, PASSWORD_RULE)
  newPassword!: string;
}
