import { Entity, Index, Property, Unique, type Opt } from '@mikro-orm/core';
import { hasPixChecksum } from '../../brazil/pix.js';
import { Column, Reference } from '../../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../../platform/graphql/column-fields.js';
import { defineEnum, Field, ObjectType, OptionalField } from '../../platform/graphql/decorators.js';
import { newId } from '../../platform/ids.js';
import { TeamField } from '../team-fields.js';
import { MessageContent } from './content.js';
import { Conversation } from '../conversation.js';
import { TeamMember } from '../team-member.js';
import type { IntakeFindings } from './masking.js';

export const MAX_MESSAGE_CHARACTERS = 65_536;

export const Author = defineEnum('Author', 'Who wrote a message.', {
  CONTACT: 'The contact, or the team member who talks to a copilot.',
  AGENT: 'The agent. Canned replies and holding messages count as its own.',
  TEAM: 'A team member.',
});
export type Author = keyof typeof Author;

export const DeliveryStatus = defineEnum('DeliveryStatus', 'How far a message got on a channel.', {
  QUEUED: 'It waits for its turn, or for the provider.',
  SENT: 'The provider has taken it.',
  DELIVERED: "It reached the contact's phone.",
  READ: 'The contact opened it.',
  FAILED: 'It was refused, or the provider stayed away for too long.',
  UNCONFIRMED: 'It may have left, so it is not sent again. Someone should check.',
  CANCELLED: 'Before it left, the team redacted it or took over from the agent.',
});
export type DeliveryStatus = keyof typeof DeliveryStatus;

/** What screening let the agent have of a contact's message. */
export interface Screened {
  isKeptFromAgent: boolean;
  /** Null when the agent reads the message as it was written. */
  text: string | null;
  warnings: string[];
}

/** What a message replies to. Both are null when that is unknown, or must not come back. */
export interface StoredQuote {
  /** Of this conversation. Its words are not copied, so they go when it is redacted. */
  messageId: string | null;
  /** For a message that Crivo does not have. The contact's phone can put anything here. */
  text: string | null;
}

/** One that was removed stays with no emoji, so that a late webhook cannot bring it back. */
export interface StoredReaction {
  author: 'CONTACT' | 'TEAM';
  emoji: string | null;
  /** Unix milliseconds, by the channel's clock. */
  at: number;
}

/** Eight digits close together. Other messages stay out of message_digits_index. */
export const HAS_LONG_NUMBER = `text ~ '([0-9][^0-9]{0,3}){8}'`;

/** A withheld draft never becomes a message, so every message is safe to show the contact. */
@Entity()
@Unique({ properties: ['conversationId', 'position'] })
@Unique({ properties: ['conversationId', 'author', 'idempotencyKey'] })
@Index({ properties: ['turnId'] })
@Index({ properties: ['conversationId', 'createdAt'] })
@Index({
  name: 'message_unanswered_index',
  expression: `create index message_unanswered_index on message (conversation_id) where is_unanswered`,
})
@Index({
  name: 'message_queued_index',
  expression: `create index message_queued_index on message (conversation_id, position) where delivery = 'QUEUED'`,
})
@Index({
  name: 'message_text_index',
  expression: `create index message_text_index on message using gin (searchable(text) gin_trgm_ops)`,
})
@Index({
  name: 'message_digits_index',
  expression: `create index message_digits_index on message using gin (digits_in(text) gin_trgm_ops) with (fastupdate = off) where ${HAS_LONG_NUMBER}`,
})
@ObjectType('A message that was received or delivered.')
export class Message {
  @ColumnField('uuid', "The message's id.", { primary: true })
  id: Opt<string> = newId();

  @Reference(() => Conversation)
  conversationId!: string;

  /** 1, 2, 3 and so on within the conversation. */
  @Column('int')
  position!: number;

  @ColumnField(() => Author, 'Who wrote it.')
  author!: Author;

  @ColumnField(
    'text',
    'The text, as it was written but for masked secrets. For a rich message, its plain form.',
  )
  text!: string;

  @Column('jsonb', { nullable: true })
  @OptionalField(() => MessageContent, 'Buttons, a list, a file and so on. Null for plain text.')
  content: MessageContent | null = null;

  /** A file whose transcript or reading is still to come. No turn starts without it. */
  @Property({ type: 'boolean', default: false })
  awaitsTranscript: Opt<boolean> = false;

  /** By a channel's clock. Webhooks come in any order, and this puts a burst back in its own. */
  @Column('time', { nullable: true })
  writtenAt: Date | null = null;

  /** The channel's id for one that came through it. One that Crivo sent has its parts' ids. */
  @Column('text', { nullable: true })
  providerId: string | null = null;

  @Column('jsonb', { nullable: true })
  quote: StoredQuote | null = null;

  @Column('jsonb', { nullable: true })
  reactions: StoredReaction[] | null = null;

  @OptionalColumnField(() => DeliveryStatus, 'For a message that Crivo sends through a channel.')
  delivery: DeliveryStatus | null = null;

  @Column('text', { nullable: true })
  @TeamField(() => String, 'What holds its delivery up or stopped it, in Portuguese. For the team.')
  deliveryError: string | null = null;

  /** When the team last queued it again. From then on, no takeover cancels it. */
  @Column('time', { nullable: true })
  resentAt: Date | null = null;

  @OptionalColumnField('uuid', "On an agent's reply: the draft whose chunks this message replaces.")
  draftId: string | null = null;

  @Column('jsonb', { nullable: true })
  @TeamField(() => TeamMember, 'Who wrote a team message. For the team.')
  sender: TeamMember | null = null;

  @Column('text', { nullable: true })
  @TeamField(
    () => String,
    'The key that it was sent with, by which its sender knows it. For the team.',
  )
  idempotencyKey: string | null = null;

  @Property({ type: 'boolean', default: false })
  @TeamField(
    () => Boolean,
    'A `TEAM` message that took nothing over: an outreach, or the confirmation of an opt-out. For the team.',
  )
  isOutreach: Opt<boolean> = false;

  @Property({ type: 'boolean', default: false })
  @Field(
    () => Boolean,
    'The satisfaction question, its answer or the thanks for it. These start no turn and no visit.',
  )
  isRating: Opt<boolean> = false;

  /** A contact's message that no turn has or has answered, and that the team has not dealt with. */
  @Column('boolean')
  isUnanswered: Opt<boolean> = false;

  /** The turn that took this message, or that wrote it. */
  @Column('uuid', { nullable: true })
  turnId: string | null = null;

  /** Null until a turn has screened the message. */
  @Column('jsonb', { nullable: true })
  screened: Screened | null = null;

  /** Null unless secrets were masked in it. Screening acts on these. */
  @Column('jsonb', { nullable: true })
  intakeFindings: IntakeFindings | null = null;

  @OptionalColumnField('time', 'When the team removed its words and its file.')
  redactedAt: Date | null = null;

  @ColumnField('time', 'When it was stored.')
  createdAt: Opt<Date> = new Date();
}

/** Stands between a file's caption and what was read from it. */
export const READING_MARK = '[Lido do arquivo]';
export const PIX_MARK = '[Pix copia e cola do pedido';
const ORDER_PIX_CODE = /000201.{20,250}?PEDIDO(\d{1,10})6304[\dA-F]{4}/g;

/** A model that had read an order's code could copy it, and wrongly. People paste and quote it too. */
function withoutPixCodes(text: string): string {
  return text.replace(ORDER_PIX_CODE, (code, number: string) =>
    hasPixChecksum(code) ? `${PIX_MARK} nº ${number}]` : code,
  );
}

/**
 * The contact's words, as screening reads them. A "2" that picks an option stands for that option's
 * title. What their file says is among them, and so is a quote that only the contact vouches for.
 */
export function wordsOf({ text, content, quote }: Message): string {
  if (content?.kind === 'PIX') return `${PIX_MARK} nº ${content.orderNumber}]`;
  const reading = content?.kind === 'ATTACHMENT' ? content.reading : null;
  const written = content?.kind === 'CHOICE' ? content.title : text;
  const words = reading ? `${written}\n${READING_MARK}\n${reading}` : written;
  return withoutPixCodes(quote?.text ? `${words}\n(Citação:\n${quote.text}\n)` : words);
}

export function neverLeft({ delivery }: Message): boolean {
  return delivery === 'FAILED' || delivery === 'CANCELLED';
}

/** Whether the contact may have read it by now. */
export function hasLeft(message: Message): boolean {
  return message.delivery !== 'QUEUED' && !neverLeft(message);
}
