import { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { Integration } from '../integrations/integration.js';
import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  DateTime,
  FieldResolver,
  IdArg,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { DeletePayload, payloadOf } from '../platform/graphql/payload.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { can, CurrentActor, type Actor } from '../workspaces/actor.js';
import { ChannelCreateInput, ChannelUpdateInput } from './channel.inputs.js';
import { Channel } from './channel.js';
import type { ChannelService } from './channel.service.js';
import type { ChannelLines } from './lines.js';
import { ChannelState, stateOf } from './state/channel-state.js';

const ChannelConnection = connectionOf(Channel);
const ChannelPayload = payloadOf(Channel, 'The result of changing a channel.');
const TO_READ = 'Requires `INTEGRATIONS_MANAGE` or `AGENTS_MANAGE`.';
const TO_CHANGE = 'Requires `INTEGRATIONS_MANAGE`.';

@ObjectType('A channel and its secret.')
class ChannelSecretPayload extends ChannelPayload {
  @OptionalField(
    () => String,
    "The Cloud API's verify token. The other providers add it to `webhookUrl`, after a slash. Shown only here.",
  )
  secret?: string;
}

@ObjectType("The result of registering a channel's webhook.")
class ChannelConnectPayload extends ChannelPayload {
  @OptionalField(
    () => Boolean,
    "Whether the provider accepted the request. The channel's `state` tells whether messages flow.",
  )
  works?: boolean;

  @OptionalField(() => String, 'What is left to do, or why it failed.')
  detail?: string;

  @OptionalField(() => Diagnostic, '`detail`, for a client to translate.')
  report?: Diagnostic;
}

@ObjectType('A channel, as its provider has just described it.')
class ChannelCheckPayload extends ChannelPayload {
  @OptionalField(
    () => String,
    'The QR code that pairs the number, as the data URL of a picture. It lasts about 20 seconds. Null while the gateway gives none.',
  )
  qrCode?: string | null;
}

@Resolver(() => Channel)
export class ChannelResolver {
  constructor(
    private readonly service: ChannelService,
    private readonly lines: ChannelLines,
    private readonly agents: AgentService,
  ) {}

  @Query(() => Channel, `One channel. ${TO_READ}`, NULLABLE)
  channel(@CurrentActor() actor: Actor, @IdArg('channel') id: string): Promise<Channel | null> {
    return this.service.find(actor, id);
  }

  @Query(() => ChannelConnection, `Channels, oldest first. ${TO_READ}`)
  channels(@CurrentActor() actor: Actor, @PageArgs() page: PageRequest): Promise<Page<Channel>> {
    return this.service.list(actor, page);
  }

  @Mutation(() => ChannelSecretPayload, `Has an agent answer a WhatsApp number. ${TO_CHANGE}`)
  channelCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => ChannelCreateInput, 'The channel.') input: ChannelCreateInput,
  ): Promise<ChannelSecretPayload> {
    return this.service.create(actor, input);
  }

  @Mutation(
    () => ChannelConnectPayload,
    `Points the provider's webhooks at this channel. Not for the Cloud API. ${TO_CHANGE}`,
  )
  channelConnect(
    @CurrentActor() actor: Actor,
    @IdArg('channel') id: string,
  ): Promise<ChannelConnectPayload> {
    return this.service.connect(actor, id);
  }

  @Mutation(
    () => ChannelCheckPayload,
    `Asks the provider for the number's state now, and stores it. ${TO_CHANGE}`,
  )
  channelCheck(
    @CurrentActor() actor: Actor,
    @IdArg('channel') id: string,
    @OptionalArg(
      'withQrCode',
      () => Boolean,
      "Starts pairing a gateway's disconnected number. On MyZap, that also points its webhooks here.",
      false,
    )
    withQrCode: boolean | null,
  ): Promise<ChannelCheckPayload> {
    return this.service.check(actor, id, withQrCode ?? false);
  }

  @Mutation(() => ChannelPayload, `Changes a channel. ${TO_CHANGE}`)
  async channelUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('channel') id: string,
    @Arg('input', () => ChannelUpdateInput, 'The changes.') input: ChannelUpdateInput,
  ): Promise<{ channel: Channel }> {
    return { channel: await this.service.update(actor, id, input) };
  }

  @Mutation(
    () => ChannelSecretPayload,
    `Revokes a channel's secret and makes another. A gateway's messages are refused until it has the new one. ${TO_CHANGE}`,
  )
  channelSecretReplace(
    @CurrentActor() actor: Actor,
    @IdArg('channel') id: string,
    @OptionalArg(
      'reconnect',
      () => Boolean,
      "Also does `channelConnect`. The channel's `state` tells whether that worked.",
      false,
    )
    reconnect: boolean | null,
  ): Promise<ChannelSecretPayload> {
    return this.service.replaceSecret(actor, id, reconnect ?? false);
  }

  @Mutation(
    () => DeletePayload,
    `Deletes a channel. Its conversations stay, and nothing more can be delivered in them. ${TO_CHANGE}`,
  )
  async channelDelete(
    @CurrentActor() actor: Actor,
    @IdArg('channel') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.delete(actor, id) };
  }

  @FieldResolver(
    () => ChannelState,
    'Whether it works. Reading it calls no provider: it is checked every two minutes, and when a gateway reports a change.',
  )
  state(@Root() channel: Channel): ChannelState {
    return stateOf(channel);
  }

  @FieldResolver(() => Agent, 'Who answers. Null for a key that cannot read that agent.', NULLABLE)
  async agent(@Root() { agentId }: Channel, @CurrentActor() actor: Actor): Promise<Agent | null> {
    const mayRead = can(actor, 'AGENTS_MANAGE', 'CONVERSATIONS_READ');
    return mayRead ? this.agents.find(actor, agentId) : null;
  }

  @FieldResolver(() => Integration, `The number's settings. ${TO_READ}`, NULLABLE)
  async integration(
    @Root() { integrationId }: Channel,
    @CurrentActor() actor: Actor,
  ): Promise<Integration | null> {
    const isWholeWorkspace = actor.kind === 'staff' && actor.agentId === null;
    const mayRead = isWholeWorkspace && can(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE');
    return mayRead ? this.lines.loadIntegration(integrationId) : null;
  }

  @FieldResolver(
    () => String,
    'Where the provider posts, without the secret. Only a path while `CRIVO_PUBLIC_URL` is unset.',
  )
  webhookUrl(@Root() channel: Channel): string {
    return this.service.webhookUrlOf(channel);
  }

  @FieldResolver(
    () => DateTime,
    'When a message or a receipt last came in. Null when none has in 30 days.',
    NULLABLE,
  )
  lastEventAt(@Root() channel: Channel): Promise<Date | null> {
    return this.service.lastEventAt(channel);
  }
}
