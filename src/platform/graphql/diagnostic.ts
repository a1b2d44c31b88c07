import type { Fault } from '../reasons/reasons.js';
import { Field, ObjectType } from './decorators.js';
import { Json } from './scalars.js';

@ObjectType('A warning, a failure or the outcome of a test, in a form that a client can translate.')
export class Diagnostic implements Fault {
  @Field(() => String, 'A stable name for what is reported, such as SERVICE_TIMED_OUT.')
  reason!: Fault['reason'];

  @Field(() => Json, 'The values that the message quotes.')
  params!: Fault['params'];

  @Field(() => String, 'What is reported, in English.')
  message!: string;
}
