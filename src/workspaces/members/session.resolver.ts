import {
  Arg,
  FieldResolver,
  Int,
  Mutation,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { Payload } from '../../platform/graphql/payload.js';
import type { ModelGateway } from '../../platform/model/gateway.js';
import { CurrentActor, type Actor } from '../actor.js';
import { CurrentCaller, type Caller } from '../caller.js';
import { Workspace } from '../workspace.js';
import { SignInInput } from './member.inputs.js';
import type { SessionService } from './session.service.js';
import { Viewer } from './viewer.js';

@ObjectType('A new sign-in.')
export class SessionPayload extends Payload {
  @OptionalField(() => String, 'The bearer token, good for 30 days. It is shown only here.')
  token?: string;

  @OptionalField(() => Viewer, 'Who signed in. Null on failure.')
  viewer?: Viewer;
}

@ObjectType('The result of signing in.')
class SignInPayload extends SessionPayload {
  @OptionalField(
    () => [Workspace],
    'Every workspace that this e-mail and password open, by name. Null on failure.',
  )
  workspaces?: Workspace[];
}

@ObjectType('The result of something that ends sign-ins.')
export class SignOutPayload extends Payload {
  @OptionalField(() => Int, 'How many sign-ins were ended. Null on failure.')
  signedOut?: number;
}

@Resolver(() => Viewer)
export class SessionResolver {
  constructor(
    private readonly sessions: SessionService,
    private readonly model: ModelGateway,
  ) {}

  @Query(() => Viewer, "Who you are and what you may do. Requires a member's token or any key.")
  viewer(@CurrentActor() actor: Actor): Promise<Viewer> {
    return this.sessions.viewer(actor);
  }

  @FieldResolver(
    () => Boolean,
    'Whether the server or the workspace has a model provider. Without one, hosted agents hand every turn to the team.',
  )
  hasModel(@Root() viewer: Viewer): Promise<boolean> {
    return this.model.hasProvider(viewer.workspace.id);
  }

  @Mutation(
    () => SignInPayload,
    'Trades an e-mail and a password for a token. Needs no credential, and is throttled.',
  )
  signIn(
    @CurrentCaller() caller: Caller,
    @Arg('input', () => SignInInput, 'Who signs in.') input: SignInInput,
  ): Promise<SignInPayload> {
    return this.sessions.signIn(caller, input);
  }

  @Mutation(
    () => SignOutPayload,
    "Revokes the token in use, and closes its subscriptions. Requires a member's token.",
  )
  async signOut(
    @CurrentActor() actor: Actor,
    @OptionalArg('everywhere', () => Boolean, "Also ends the member's other sign-ins.", false)
    everywhere: boolean | null,
  ): Promise<SignOutPayload> {
    return { signedOut: await this.sessions.signOut(actor, everywhere ?? false) };
  }
}
