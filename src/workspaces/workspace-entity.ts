import { Entity, type Opt } from '@mikro-orm/core';
import { IdColumn, Reference } from '../platform/database/columns.js';
import { Field, ID } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { Workspace } from './workspace.js';

/** A row that has an id of its own, and is deleted with its workspace. */
@Entity({ abstract: true })
export abstract class WorkspaceEntity {
  @IdColumn()
  id: Opt<string> = newId();

  @Reference(() => Workspace)
  workspaceId!: string;
}

/** Shows the `id` that a class inherits in the API. */
export function IdField(description: string): ClassDecorator {
  return ({ prototype }) => Field(() => ID, description)(prototype as object, 'id');
}
