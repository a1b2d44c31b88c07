import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import { DateTime, Field, ID, Json, ObjectType } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { Workspace } from '../workspaces/workspace.js';
import { IntegrationType, type IntegrationConfig } from './integration-kind.js';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('Stored credentials for an outside service. They are encrypted and never returned.')
export class Integration {
  @IdColumn()
  @Field(() => ID, "The integration's id.")
  id: Opt<string> = newId();

  @Reference(() => Workspace)
  workspaceId!: string;

  @Column('text')
  @Field(() => IntegrationType, 'The service.')
  type!: IntegrationType;

  @Column('text')
  @Field(() => String, 'What the integration is for.')
  name!: string;

  @Column('json')
  @Field(() => Json, 'The settings that are not secret.')
  config!: IntegrationConfig;

  @Column('text')
  sealedCredentials!: string;

  @Column('time')
  @Field(() => DateTime, 'When the integration was made.')
  createdAt: Opt<Date> = new Date();
}
