import { Entity, Property, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { ObjectType } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';

export const DEFAULT_TIME_ZONE = 'America/Sao_Paulo';

@Entity()
@ObjectType('One business. Nothing crosses between workspaces.')
export class Workspace {
  @ColumnField('uuid', "The workspace's id.", { primary: true })
  id: Opt<string> = newId();

  @ColumnField('text', 'The name of the business.')
  name!: string;

  @ColumnField('text', 'The IANA zone in which statistics and usage count days and months.')
  timeZone: Opt<string> = DEFAULT_TIME_ZONE;

  @OptionalColumnField('float', "Once a month's credits reach this, turns become handoffs.")
  monthlyCreditCap: number | null = null;

  /** New orders are numbered above this, which a restore raises. */
  @Property({ type: 'integer', default: 0 })
  lastSkippedOrder: Opt<number> = 0;

  @Column('time')
  createdAt: Opt<Date> = new Date();
}
