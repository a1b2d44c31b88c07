/** Why a call failed, for metrics and logs. */
export const CALL_FAULTS = [
  'not_configured',
  'unreachable',
  'blocked',
  'timeout',
  'rate_limited',
  'server_error',
  'bad_key',
  'no_credit',
  'not_found',
  'too_long',
  'bad_request',
  'unreadable',
  'markup',
  'refusal',
  'cut_off',
  'empty',
] as const;
export type CallFault = (typeof CALL_FAULTS)[number];

/** A model call that gave nothing usable. The team reads its message, so it is in Portuguese. */
export class ModelError extends Error {
  constructor(
    message: string,
    /** Whether asking again can help. */
    readonly isTransient: boolean,
    /** Null when no call is at fault, as for an audio in a format that no model takes. */
    readonly kind: CallFault | null = null,
    readonly retryAfterMs: number | null = null,
  ) {
    super(message);
  }
}

export function notConfigured(): ModelError {
  return new ModelError(
    'Nenhum modelo está configurado: cadastre um provedor em Integrações, ou defina OPENAI_API_KEY ou OPENAI_BASE_URL.',
    false,
    'not_configured',
  );
}

export function unreadableReply(): ModelError {
  return new ModelError('O modelo deu uma resposta ilegível.', true, 'unreadable');
}

export function timedOut(timeoutMs: number): ModelError {
  return new ModelError(`O modelo não respondeu em ${timeoutMs} ms.`, true, 'timeout');
}
