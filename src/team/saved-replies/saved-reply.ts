import { Entity, Index, type Opt } from '@mikro-orm/core';
import { ColumnField } from '../../platform/graphql/column-fields.js';
import { ObjectType } from '../../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../../workspaces/workspace-entity.js';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('A text that the team often sends. The whole workspace shares it.')
@IdField("The saved reply's id.")
export class SavedReply extends WorkspaceEntity {
  @ColumnField('text', 'What finds it after "/" in the reply box.')
  shortcut!: string;

  @ColumnField('text', 'The text, with its placeholders. Send `filledText`, and never this.')
  text!: string;

  @ColumnField('time', 'When it was made.')
  createdAt: Opt<Date> = new Date();
}
