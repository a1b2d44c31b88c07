import { Agent } from '../../agents/agent.js';
import { AgentPayload } from '../../agents/agent.resolver.js';
import {
  Arg,
  FieldResolver,
  ID,
  InputType,
  Int,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Resolver,
  Root,
  type ArgumentDecorator,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, requirePermission, type Actor } from '../../workspaces/actor.js';
import { CurrentCaller, type Caller } from '../../workspaces/caller.js';
import type { ExternalAgents } from '../external-agents.js';
import { describeSetup, ExternalSetup } from './external-setup.js';

const NEEDS = 'Requires `AGENTS_MANAGE`, `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.';

function AgentIdArg(): ArgumentDecorator {
  return Arg('agentId', () => ID, 'The external agent.');
}

@InputType('Where and how messages are forwarded. A field that is left out stays as it is.')
class ForwardingInput {
  @OptionalField(() => String, 'The address that answers with `{"reply": "…"}`. Null removes it.')
  url?: string | null;

  @OptionalField(() => Int, 'How long to wait for the reply, up to 120,000. Default 30,000.')
  timeoutMs?: number | null;

  @OptionalField(
    () => Boolean,
    'Set it if the agent answers a repeated `webhook-id` without acting again. Default false.',
  )
  idempotent?: boolean | null;
}

@ObjectType('An external agent, and a secret of its.')
class ExternalSecretPayload extends AgentPayload {
  @OptionalField(() => String, 'The new key or signing secret, if one was made. Shown only here.')
  secret?: string | null;
}

@Resolver(() => Agent)
export class ExternalSetupResolver {
  constructor(private readonly externalAgents: ExternalAgents) {}

  @Mutation(
    () => ExternalSecretPayload,
    `Makes an external agent's own key, and revokes the one that this made before. ${NEEDS}`,
  )
  externalKeyReplace(
    @CurrentActor() actor: Actor,
    @AgentIdArg() agentId: string,
  ): Promise<ExternalSecretPayload> {
    return this.externalAgents.replaceKey(actor, agentId);
  }

  @Mutation(
    () => ExternalSecretPayload,
    `Says where an external agent's messages go. The first URL comes with a signing secret. ${NEEDS}`,
  )
  forwardingSave(
    @CurrentActor() actor: Actor,
    @AgentIdArg() agentId: string,
    @Arg('input', () => ForwardingInput, 'The changes.') input: ForwardingInput,
  ): Promise<ExternalSecretPayload> {
    return this.externalAgents.saveForwarding(actor, agentId, input);
  }

  @Mutation(
    () => ExternalSecretPayload,
    `Makes another secret to sign forwarded messages with. ${NEEDS}`,
  )
  forwardingSecretReplace(
    @CurrentActor() actor: Actor,
    @AgentIdArg() agentId: string,
  ): Promise<ExternalSecretPayload> {
    return this.externalAgents.replaceSecret(actor, agentId);
  }

  @FieldResolver(
    () => ExternalSetup,
    'Null for a hosted agent. Requires `AGENTS_MANAGE`.',
    NULLABLE,
  )
  async externalSetup(
    @Root() { id, kind }: Agent,
    @CurrentActor() actor: Actor,
    @CurrentCaller() { baseUrl }: Caller,
  ): Promise<ExternalSetup | null> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return kind === 'EXTERNAL'
      ? describeSetup(baseUrl, await this.externalAgents.settingsOf(id))
      : null;
  }
}
