import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import {
  DateTime,
  defineEnum,
  Field,
  ID,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { Conversation } from './conversation.js';
import type { TeamMember } from './team-member.js';

export const Author = defineEnum('Author', 'Who wrote a message.', {
  CONTACT: 'The contact, or the team member who talks to a copilot.',
  AGENT: 'The agent. Canned replies and holding messages count as its own.',
  TEAM: 'A team member.',
});
export type Author = keyof typeof Author;

/** What screening let the agent have of a contact's message. */
export interface Screened {
  isKeptFromAgent: boolean;
  /** Null when the agent reads the message as it was written. */
  text: string | null;
  warnings: string[];
}

/** A withheld draft never becomes a message, so every message is safe to show the contact. */
@Entity()
@Unique({ properties: ['conversationId', 'position'] })
@Unique({ properties: ['conversationId', 'author', 'idempotencyKey'] })
@Index({ properties: ['turnId'] })
@Index({
  name: 'message_unanswered_index',
  expression: `create index message_unanswered_index on message (conversation_id) where is_unanswered`,
})
@ObjectType('A message that was received or delivered.')
export class Message {
  @IdColumn()
  @Field(() => ID, "The message's id.")
  id: Opt<string> = newId();

  @Reference(() => Conversation)
  conversationId!: string;

  /** 1, 2, 3 and so on within the conversation. */
  @Column('int')
  position!: number;

  @Column('text')
  @Field(() => Author, 'Who wrote it.')
  author!: Author;

  @Column('text')
  @Field(() => String, 'The text, as it was written.')
  text!: string;

  @Column('uuid', { nullable: true })
  @OptionalField(() => ID, "On an agent's reply: the draft whose chunks this message replaces.")
  draftId: string | null = null;

  @Column('jsonb', { nullable: true })
  sender: TeamMember | null = null;

  @Column('text', { nullable: true })
  idempotencyKey: string | null = null;

  /** A contact's message that no turn took, and that no team message or resolving followed. */
  @Column('boolean')
  isUnanswered: Opt<boolean> = false;

  /** The turn that took this message, or that wrote it. */
  @Column('uuid', { nullable: true })
  turnId: string | null = null;

  /** Null until a turn has screened the message. */
  @Column('jsonb', { nullable: true })
  screened: Screened | null = null;

  @Column('time')
  @Field(() => DateTime, 'When it was stored.')
  createdAt: Opt<Date> = new Date();
}
