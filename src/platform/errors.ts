import { faultOf, REASONS, type Fault, type FaultArgs, type Reason } from './reasons/reasons.js';

export type ProblemCode = 'INVALID' | 'NOT_FOUND' | 'CONFLICT' | 'LIMIT_EXCEEDED';

/** One thing wrong with a request, and where in the request it is. */
export interface Problem extends Fault {
  code: ProblemCode;
  field: string[] | null;
}

/** An expected failure that the caller can fix. A mutation returns it as `userErrors`. */
export class InputError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join(' '));
  }
}

/** An action cannot do what the model asked. Only the model reads the message. */
export class UnmetCall extends Error {}

export type RefusalCode =
  'UNAUTHENTICATED' | 'FORBIDDEN' | 'CURSOR_EXPIRED' | 'RATE_LIMITED' | 'DELETED_MEANWHILE';

/** A request that is turned down as a whole. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export class RateLimited extends Refusal {
  constructor(
    limit: string,
    readonly retryAfterSeconds: number,
    readonly reason?: 'WEBCHAT_ALLOWANCE_SPENT',
  ) {
    super('RATE_LIMITED', `${limit} Try again in ${retryAfterSeconds} s.`);
  }
}

/** Something the operator must fix before Crivo can run. It is printed as one line. */
export class SetupError extends Error {}

export function problem(code: ProblemCode, field: string[], ...args: FaultArgs): Problem {
  const { reason, params, message } = faultOf(...args);
  if (field.length === 0) return { code, field: null, message, reason, params };
  return { code, field, message: `${field.join('.')}: ${message}`, reason, params };
}

export function invalid(field: string[], ...args: FaultArgs): InputError {
  return new InputError([problem('INVALID', field, ...args)]);
}

type Sought<Sentence> = Sentence extends `No such ${infer What}.` ? What : never;

/** `what` picks the reason whose sentence is "No such <what>." */
export function notFound(field: string[], what: Sought<(typeof REASONS)[Reason]>): InputError {
  const message = `No such ${what}.`;
  const [reason] = Object.entries(REASONS).find(([, each]) => each === message) as [Reason, string];
  return new InputError([problem('NOT_FOUND', field, { reason, params: {}, message })]);
}

export function conflict(field: string[], ...args: FaultArgs): InputError {
  return new InputError([problem('CONFLICT', field, ...args)]);
}

export function limitExceeded(field: string[], ...args: FaultArgs): InputError {
  return new InputError([problem('LIMIT_EXCEEDED', field, ...args)]);
}

/** A request reads its rows in several queries, and a deletion can fall between two of them. */
export function deletedMeanwhile(): Refusal {
  return new Refusal('DELETED_MEANWHILE', 'This was deleted while the request was reading it.');
}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a host with several addresses as an empty aggregate.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node, undici and PostgreSQL put on their errors. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}
