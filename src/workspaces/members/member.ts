import { Entity, Index, Property, Unique, type Opt } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import { ColumnField } from '../../platform/graphql/column-fields.js';
import { ObjectType } from '../../platform/graphql/decorators.js';
import { newId } from '../../platform/ids.js';
import { IdField, WorkspaceEntity } from '../workspace-entity.js';
import { MemberRole } from './role.js';

/**
 * Nobody proves that an e-mail is theirs, so the password belongs to the membership. Were it
 * shared, one workspace's owner could reset their way into another workspace.
 */
@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@Unique({ properties: ['email', 'workspaceId'] })
@ObjectType('A person who signs in to one workspace.')
@IdField("The member's id, which their claims, messages and audit entries carry.")
export class Member extends WorkspaceEntity {
  @ColumnField('text', 'The e-mail that they sign in with, in lower case.')
  email!: string;

  @ColumnField('text', 'The name that the team sees.')
  name!: string;

  @ColumnField(() => MemberRole, 'What they may do.')
  role!: MemberRole;

  @Column('text')
  passwordHash!: string;

  /** Digests of the devices and addresses from which they have signed in, the latest last. */
  @Property({ type: 'json', defaultRaw: `'[]'` })
  knownClients: Opt<string[]> = [];

  @ColumnField('time', 'When they joined.')
  createdAt: Opt<Date> = new Date();
}

/** One sign-in. */
@Entity()
@Index({ properties: ['memberId'] })
@Unique({ properties: ['tokenHash'] })
export class MemberSession {
  @IdColumn()
  id: Opt<string> = newId();

  @Reference(() => Member)
  memberId!: string;

  @Column('text')
  tokenHash!: string;

  @Column('time')
  expiresAt!: Date;
}

/** A one-time token that sets a member's password. */
@Entity()
@Index({ properties: ['issuerId'] })
@Unique({ properties: ['tokenHash'] })
export class PasswordReset {
  @Reference(() => Member, { primary: true })
  memberId!: string;

  @Column('text')
  tokenHash!: string;

  /** A member or a key. Null for the server's operator. */
  @Column('uuid', { nullable: true })
  issuerId!: string | null;

  @Column('time')
  expiresAt!: Date;
}
