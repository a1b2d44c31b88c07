import {
  DateTime,
  defineEnum,
  Field,
  Int,
  ObjectType,
  OptionalField,
  ID,
} from '../platform/graphql/decorators.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';

export const ReminderStatus = defineEnum('ReminderStatus', 'Where an appointment stands.', {
  CONFIRMED: 'It is confirmed at the source, by whatever means.',
  DECLINED: 'The contact said that they cannot come. `isCancelled` tells whether its time is free.',
  SILENT: 'The reminder went, and there is neither a confirmation nor a refusal.',
  UNREACHABLE: 'No reminder reaches the patient. `obstacle` says why.',
  PENDING: 'The reminder has not gone yet.',
  CANCELLED: 'It was cancelled or moved, with no refusal.',
});
export type ReminderStatus = keyof typeof ReminderStatus;

export const ReminderObstacle = defineEnum(
  'ReminderObstacle',
  'Why no reminder reaches a patient.',
  {
    NO_PHONE: 'The source has no mobile for them.',
    OPTED_OUT: 'They asked not to be written to.',
    NOT_DELIVERED: 'It was refused, cancelled or lost on the way.',
    TOO_LATE: 'The appointment was too near by the time that it could go.',
    ERASED: 'Their data was erased.',
    RESTORED: 'It was due before a backup was restored, and may have gone.',
  },
);
export type ReminderObstacle = keyof typeof ReminderObstacle;

@ObjectType("How many of a day's appointments have one status.")
export class ReminderCount {
  @Field(() => ReminderStatus, 'The status.')
  status!: ReminderStatus;

  @Field(() => Int, 'How many have it.')
  count!: number;
}

@ObjectType('How well a calendar or clinic is known for one day.')
export class ReminderSource {
  @Field(() => ID, "Its rule's id.")
  ruleId!: string;

  @Field(() => String, "Its integration's name.")
  name!: string;

  @Field(() => Boolean, 'Whether its rule is paused.')
  isPaused!: boolean;

  @Field(() => Boolean, 'Whether a scan has reached this day.')
  hasReachedDay!: boolean;

  @OptionalField(() => DateTime, 'When it was last read whole.')
  scannedAt!: Date | null;

  @OptionalField(() => String, 'Why the latest scan failed. It is tried again.')
  error!: string | null;

  @OptionalField(() => Diagnostic, '`error`, for a client to translate.')
  errorReport!: Diagnostic | null;
}

@ObjectType("One day's appointments, in sum.")
export class ReminderDay {
  @Field(() => String, 'The day, as YYYY-MM-DD.')
  date!: string;

  @Field(() => [ReminderCount], 'One for every status.')
  counts!: ReminderCount[];

  @Field(() => [ReminderSource], 'One for every rule.')
  sources!: ReminderSource[];
}
