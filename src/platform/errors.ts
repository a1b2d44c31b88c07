export type ProblemCode = 'INVALID' | 'NOT_FOUND' | 'CONFLICT' | 'LIMIT_EXCEEDED';

/** One thing wrong with a request, and where in the request it is. */
export interface Problem {
  code: ProblemCode;
  field: string[] | null;
  message: string;
}

/** An expected failure that the caller can mend. A mutation returns it as `userErrors`. */
export class InputError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join(' '));
  }
}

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
  ) {
    super('RATE_LIMITED', `${limit} Try again in ${retryAfterSeconds} s.`);
  }
}

/** Something the operator must mend before Crivo can run. It is printed as one line. */
export class SetupError extends Error {}

export function problem(code: ProblemCode, field: string[], detail: string): Problem {
  if (field.length === 0) return { code, field: null, message: detail };
  return { code, field, message: `${field.join('.')}: ${detail}` };
}

export function invalid(field: string[], detail: string): InputError {
  return new InputError([problem('INVALID', field, detail)]);
}

export function notFound(field: string[], what: string): InputError {
  return new InputError([problem('NOT_FOUND', field, `No such ${what}.`)]);
}

export function conflict(field: string[], detail: string): InputError {
  return new InputError([problem('CONFLICT', field, detail)]);
}

export function limitExceeded(field: string[], detail: string): InputError {
  return new InputError([problem('LIMIT_EXCEEDED', field, detail)]);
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
