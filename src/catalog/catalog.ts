import { Entity } from '@mikro-orm/core';
import { Column, Reference } from '../platform/database/columns.js';
import { Workspace } from '../workspaces/workspace.js';

/** A catalog's edition before its first import. A row with this edition is visible at once. */
export const FIRST_EDITION = 1;

/**
 * An import writes the next edition's rows beside the present ones, in many short transactions,
 * and then raises `edition`. So it is seen whole or not at all, and never holds the database.
 */
@Entity()
export class Catalog {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  @Column('int')
  edition!: number;

  /** While it is set, the products' table may hold rows of other editions. */
  @Column('uuid', { nullable: true })
  importId: string | null = null;

  @Column('time', { nullable: true })
  leasedUntil: Date | null = null;
}

/** The condition that every read of products needs. `workspaceId` is SQL. */
export function isInPresentEdition(table: string, workspaceId: string): string {
  return `coalesce(int4range(${table}.edition, ${table}.replaced_in) @>
    (select edition from catalog where workspace_id = ${workspaceId}), true)`;
}
