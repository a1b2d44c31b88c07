import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Conversation } from '../../conversations/conversation.js';
import { Event, EventType } from '../../conversations/events/event.js';
import { TeamMember } from '../../conversations/team-member.js';
import { Column, Reference } from '../../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../../platform/graphql/column-fields.js';
import { Field, ObjectType } from '../../platform/graphql/decorators.js';
import { newId } from '../../platform/ids.js';

export const MAX_NOTE_CHARACTERS = 10_000;

/** It is not a message, so nothing that sends, shows or prompts with messages can pick it up. */
@Entity({ tableName: 'conversation_note' })
@Index({ properties: ['conversationId'] })
@ObjectType('What someone on the team wrote for the team. No contact and no model reads it.')
export class Note {
  @ColumnField('uuid', "The note's id.", { primary: true })
  id: Opt<string> = newId();

  @Reference(() => Conversation)
  conversationId!: string;

  @Column('jsonb')
  @Field(() => TeamMember, 'Who wrote it.')
  author!: TeamMember;

  /** A deleted note keeps its row, so that a late repeat of its request cannot bring it back. */
  @OptionalColumnField('text', 'The text. Null once the note is deleted.')
  text!: string | null;

  @Column('text', { nullable: true })
  idempotencyKey: string | null = null;

  @ColumnField('time', 'When it was written.')
  createdAt: Opt<Date> = new Date();
}

@EventType('Someone on the team wrote a private note.')
export class NoteAdded extends Event {
  noteId!: string;
}

@EventType('A private note was deleted. Drop any copy of its text.')
export class NoteDeleted extends Event {
  noteId!: string;
}

export const NOTE_EVENTS = [NoteAdded, NoteDeleted];
