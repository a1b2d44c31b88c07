import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import {
  DateTime,
  defineEnum,
  Field,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';

export const DocumentFormat = defineEnum('DocumentFormat', 'What a document is written in.', {
  TEXT: 'Plain text.',
  MARKDOWN: 'Markdown.',
  HTML: 'A web page. Scripts, styles, menus and images are left out.',
  PDF: 'A PDF that holds text, unlike a scan.',
});
export type DocumentFormat = keyof typeof DocumentFormat;

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@Unique({ properties: ['workspaceId', 'title'] })
@Unique({ properties: ['editionId'] })
@ObjectType("A document that the workspace's agents can search.")
@IdField("The document's id. It stays when the document is replaced.")
export class KnowledgeDocument extends WorkspaceEntity {
  /** The import whose passages a search finds. */
  @Column('uuid')
  editionId!: string;

  @Column('text')
  @Field(() => String, 'Names the source of a passage. Unique in the workspace.')
  title!: string;

  @Column('text')
  @Field(() => DocumentFormat, 'What it was imported from.')
  format!: DocumentFormat;

  @Column('text', { lazy: true })
  text!: string;

  @Column('int')
  @Field(() => Int, 'How many passages it was cut into.')
  passageCount!: number;

  @Column('text', { nullable: true })
  @OptionalField(() => String, 'The model that has embedded all its passages. Null until one has.')
  embeddingModel: string | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => String, 'Why embedding is held up, in Portuguese. It is tried again.')
  embeddingError: string | null = null;

  @Column('time')
  embedAfter: Opt<Date> = new Date();

  @Column('time')
  @Field(() => DateTime, 'When it was first imported.')
  createdAt: Opt<Date> = new Date();

  @Column('time')
  @Field(() => DateTime, 'When it was last imported.')
  updatedAt: Opt<Date> = new Date();
}
