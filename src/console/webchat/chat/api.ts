import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import type { TypedDocumentString } from '../generated/graphql.js';

const TIMEOUT_MS = 20_000;
const PAUSES_MS = [500, 1_000, 2_000, 5_000, 10_000];
const RETRYABLE_CODES = [
  'UNAVAILABLE',
  'INTERNAL_SERVER_ERROR',
  'RATE_LIMITED',
  'DELETED_MEANWHILE',
];

/** The server's answer to a request. Any other error means that no answer came. */
export class ApiError extends Error {
  readonly code: string;
  readonly reason: unknown;
  readonly retryAfterMs: number;

  constructor({ message, extensions }: GraphQLFormattedError) {
    super(message);
    this.code = String(extensions?.code);
    this.reason = extensions?.reason;
    this.retryAfterMs = Number(extensions?.retryAfterSeconds ?? 0) * 1_000;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.code : undefined;
}

/** Unlike a rate, it lasts until another day, when a message sent by itself would be a surprise. */
export function isAllowanceSpent(error: unknown): boolean {
  return error instanceof ApiError && error.reason === 'WEBCHAT_ALLOWANCE_SPENT';
}

/** Whether the same request may work later. */
export function isRetryable(error: unknown): boolean {
  return !(error instanceof ApiError) || RETRYABLE_CODES.includes(error.code);
}

/** Spread out, so that a server's visitors do not all come back at once. */
export function pauseMsAfter(failures: number): number {
  return (PAUSES_MS[failures] ?? 15_000) * (0.75 + Math.random() / 2);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export async function request<Data, Variables>(
  { apiUrl, token }: { apiUrl: string; token?: string },
  query: TypedDocumentString<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const response = await fetch(apiUrl, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query, variables }),
    credentials: 'omit',
    // Under a page's no-referrer policy, a browser may send "null" as the origin.
    referrerPolicy: 'origin',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { data, errors } = (await response.json()) as FormattedExecutionResult<Data>;
  if (errors?.[0]) throw new ApiError(errors[0]);
  if (!data) throw new Error(`HTTP ${response.status}`);
  return data;
}
