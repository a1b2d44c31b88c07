import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import { DateTime, Field, Json, ObjectType } from '../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';
import { IntegrationType, type IntegrationConfig } from './integration-kind.js';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('Stored credentials for an outside service. They are encrypted and never returned.')
@IdField("The integration's id.")
export class Integration extends WorkspaceEntity {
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
