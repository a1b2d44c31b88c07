import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import { ColumnField } from '../platform/graphql/column-fields.js';
import { Field, Json, ObjectType } from '../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';
import { IntegrationType, type IntegrationConfig } from './integration-kind.js';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('Stored credentials for an outside service. They are encrypted and never returned.')
@IdField("The integration's id.")
export class Integration extends WorkspaceEntity {
  @ColumnField(() => IntegrationType, 'The service.')
  type!: IntegrationType;

  @ColumnField('text', 'What the integration is for.')
  name!: string;

  @Column('json')
  @Field(() => Json, 'The settings that are not secret.')
  config!: IntegrationConfig;

  @Column('text')
  sealedCredentials!: string;

  @ColumnField('time', 'When the integration was made.')
  createdAt: Opt<Date> = new Date();
}
