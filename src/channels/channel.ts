import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Agent } from '../agents/agent.js';
import { IntegrationType } from '../integrations/integration-kind.js';
import { Integration } from '../integrations/integration.js';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import { DateTime, Field, ID, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { Workspace } from '../workspaces/workspace.js';
import type { NumberState, WebhookState } from './state/channel-state.js';

export const WEBHOOK_PATH = '/v1/channels';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['agentId'] })
@Unique({ properties: ['integrationId'] })
@ObjectType('Ties an agent to a WhatsApp number.')
export class Channel {
  @IdColumn()
  @Field(() => ID, "The channel's id.")
  id: Opt<string> = newId();

  @Reference(() => Workspace)
  workspaceId!: string;

  @Reference(() => Agent)
  agentId!: string;

  @Reference(() => Integration, { onDelete: 'no action' })
  integrationId!: string;

  @Column('text')
  @Field(() => IntegrationType, 'The provider.')
  type!: IntegrationType;

  @Column('text')
  @Field(() => String, 'What the team calls this number.')
  name!: string;

  @Column('boolean')
  @Field(() => Boolean, 'Whether options go as buttons and lists. Otherwise as numbered text.')
  sendsButtons!: boolean;

  /** Not hashed, since connecting hands it to the provider. */
  @Column('text')
  sealedSecret!: string;

  @Column('text')
  numberState: Opt<NumberState> = 'UNKNOWN';

  @Column('text')
  webhookState: Opt<WebhookState> = 'NOT_SET_UP';

  @Column('time', { nullable: true })
  @OptionalField(() => DateTime, 'When the provider was last asked for the `state`.')
  stateCheckedAt: Date | null = null;

  /** The number writes first to nobody before this. Every node keeps to the one pace. */
  @Column('time', { nullable: true })
  nextOutreachAt: Date | null = null;

  @Column('time')
  @Field(() => DateTime, 'When the channel was made.')
  createdAt: Opt<Date> = new Date();
}
