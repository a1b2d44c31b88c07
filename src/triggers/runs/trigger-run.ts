import { Entity, Index, Property, type Opt } from '@mikro-orm/core';
import { NIL } from 'uuid';
import { ActionEffect, type DraftPart } from '../../actions/action.js';
import { Conversation } from '../../conversations/conversation.js';
import { Event, EventType } from '../../conversations/events/event.js';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import {
  DateTime,
  defineEnum,
  Field,
  ID,
  Json,
  ObjectType,
  OptionalField,
} from '../../platform/graphql/decorators.js';
import { Diagnostic } from '../../platform/graphql/diagnostic.js';
import type { JsonObject } from '../../platform/text/json.js';
import type { TriggerAction } from '../trigger.js';

export const TriggerRunStatus = defineEnum('TriggerRunStatus', 'Where a trigger call stands.', {
  AWAITING_APPROVAL: "It is recorded, and waits for the team's yes.",
  NOT_APPROVED: 'It was not run, since its approval was declined, expired or was withdrawn.',
  QUEUED: 'It waits to run in the background, or to be tried again.',
  RUNNING: 'It has started.',
  SUCCEEDED: 'It happened.',
  FAILED: 'It surely did not happen.',
  UNCONFIRMED: 'It may have happened, so it is not repeated. Someone should check.',
  REFUSED: 'It was not run: a bad call, one past the budget, or a write that already ran.',
  REPEATED: 'It repeats an earlier write, and was answered from the record of that one.',
  DISCARDED: 'It added to a draft that did not leave, and so took no effect.',
  SIMULATED: 'It is a write in a `TEST` conversation, and was not run.',
});
export type TriggerRunStatus = keyof typeof TriggerRunStatus;

/** The `turnId` of a run that the contact asked for with no agent between. No takeover stops it. */
export const NO_TURN = NIL;

/** A write's row is committed before its request leaves. Its id is the idempotency key. */
@Entity()
@Index({ properties: ['conversationId', 'id'] })
@Index({ properties: ['turnId'] })
@Index({
  name: 'trigger_run_due_index',
  expression: `create index trigger_run_due_index on trigger_run (due_at) where due_at is not null`,
})
@ObjectType('One call of a trigger by the model, and what came of it.')
export class TriggerRun {
  @IdColumn()
  @Field(() => ID, "The run's id. A write sends it as its idempotency key.")
  id!: string;

  @Reference(() => Conversation)
  conversationId!: string;

  @Column('uuid')
  turnId!: string;

  @Column('text')
  @Field(() => String, 'The name that the model called.')
  triggerName!: string;

  /** As it was at the call, so that editing the trigger does not change a queued run. */
  @Column('json', { nullable: true })
  action: TriggerAction | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => ActionEffect, 'Null when the call was not run.')
  effect: ActionEffect | null = null;

  @Column('json', { nullable: true })
  @OptionalField(() => Json, 'The arguments. Null when the model gave no JSON object.')
  arguments: JsonObject | null = null;

  @Column('boolean')
  @Field(() => Boolean, 'Whether it runs in the background, unread by the model.')
  inBackground: Opt<boolean> = false;

  /** It has an `Approval` of the same id. Once approved, it runs as a background run does. */
  @Property({ type: 'boolean', default: false })
  needsApproval: Opt<boolean> = false;

  @Column('text')
  @Field(() => TriggerRunStatus, 'Where the call stands.')
  status!: TriggerRunStatus;

  @Column('text', { nullable: true })
  @OptionalField(() => String, 'The result or the error, as worded for the model.')
  result: string | null = null;

  @Column('jsonb', { nullable: true })
  @OptionalField(() => Diagnostic, 'Why the outside service failed, for a client to translate.')
  errorReport: Diagnostic | null = null;

  @Column('json', { nullable: true })
  draftPart: DraftPart | null = null;

  /** The unconfirmed run of an earlier turn whose idempotency key this one sends again. */
  @Column('uuid', { nullable: true })
  retryOfId: string | null = null;

  /** How often a background run has started. */
  @Column('int')
  tries: Opt<number> = 0;

  /** An earlier try had an unknown outcome. */
  @Column('boolean')
  mayHaveHappened: Opt<boolean> = false;

  /** For an unfinished background run: when to try it, or when its worker counts as dead. */
  @Column('time', { nullable: true })
  dueAt: Date | null = null;

  @Column('time')
  @Field(() => DateTime, 'When the model made the call.')
  createdAt: Opt<Date> = new Date();
}

/** The first of the runs that are tries of one write. Its id is their idempotency key. */
export function firstRunIdOf({ id, retryOfId }: Pick<TriggerRun, 'id' | 'retryOfId'>): string {
  return retryOfId ?? id;
}

@EventType('A trigger call ended, well or badly.')
export class TriggerRan extends Event {
  runId!: string;
}
