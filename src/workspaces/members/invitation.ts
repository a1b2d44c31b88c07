import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Column } from '../../platform/database/columns.js';
import { ColumnField } from '../../platform/graphql/column-fields.js';
import { DateTime, Field, ObjectType } from '../../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspace-entity.js';
import { MemberRole } from './role.js';

/** The e-mail of the invitation for a workspace's first owner, who gives their own. */
export const ANY_EMAIL = '';

@Entity()
@Unique({ properties: ['workspaceId', 'email'] })
@Unique({ properties: ['tokenHash'] })
@Index({ properties: ['issuerId'] })
@ObjectType('An offer to join the workspace. Its token is shown once, and stored only as a hash.')
@IdField("The invitation's id.")
export class Invitation extends WorkspaceEntity {
  @ColumnField(
    'text',
    "The e-mail that the member will sign in with, in lower case. Empty for the first owner's link.",
  )
  email!: string;

  @ColumnField(() => MemberRole, 'The role that the member will have.')
  role!: MemberRole;

  @Column('text')
  tokenHash!: string;

  /** A member or a key. Null for the server's operator. */
  @Column('uuid', { nullable: true })
  issuerId!: string | null;

  @ColumnField('text', 'Who invited, as they were named at the time.')
  invitedBy!: string;

  @ColumnField('time', 'When the invitation was made.')
  createdAt: Opt<Date> = new Date();

  @ColumnField('time', 'When its token stops working.')
  expiresAt!: Date;
}

@ObjectType('What the holder of an invitation may know before accepting it.')
export class InvitationPreview {
  @Field(() => String, 'The name of the business.')
  workspaceName!: string;

  @Field(
    () => String,
    "The e-mail that the member will sign in with. Empty for the first owner's link.",
  )
  email!: string;

  @Field(() => MemberRole, 'The role that the member will have.')
  role!: MemberRole;

  @Field(() => DateTime, 'When the token stops working.')
  expiresAt!: Date;
}
