import { Entity, type Opt } from '@mikro-orm/core';
import { Agent } from '../../agents/agent.js';
import { Column, Reference } from '../../platform/database/columns.js';
import { ColumnField } from '../../platform/graphql/column-fields.js';
import { Field, ObjectType } from '../../platform/graphql/decorators.js';
import { Conversation } from '../conversation.js';

/** An agent without this row has its webchat off. */
@Entity()
@ObjectType('Whether visitors with no credential may talk to an agent, and from which sites.')
export class Webchat {
  @Reference(() => Agent, { primary: true })
  agentId!: string;

  @ColumnField('boolean', 'Whether visitors may start conversations and write. Default false.')
  enabled: Opt<boolean> = false;

  @Column('jsonb')
  @Field(() => [String], 'The sites where a conversation may start, as browsers name them.')
  allowedOrigins: Opt<string[]> = [];
}

/** Marks a conversation that a visitor started, as against one that a key made for its own user. */
@Entity()
export class WebchatVisit {
  @Reference(() => Conversation, { primary: true })
  conversationId!: string;

  /** Stands for the address that started it: see `networkOf`. Null in those of release 0.1.0. */
  @Column('text', { nullable: true })
  network: string | null = null;
}
