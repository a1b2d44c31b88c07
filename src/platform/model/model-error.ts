import { APIConnectionError, APIError } from 'openai';

/** Why a call failed, for metrics and logs. */
export const CALL_FAULTS = [
  'not_configured',
  'unreachable',
  'timeout',
  'rate_limited',
  'server_error',
  'bad_key',
  'no_credit',
  'bad_request',
  'unreadable',
  'refusal',
  'cut_off',
  'empty',
] as const;

/** A model call that gave nothing usable. The team reads its message, so it is in Portuguese. */
export class ModelError extends Error {
  constructor(
    message: string,
    /** Whether asking again can help. */
    readonly isTransient: boolean,
    /** Null when no call is at fault, as for an audio in a format that no model takes. */
    readonly kind: (typeof CALL_FAULTS)[number] | null = null,
    readonly retryAfterMs: number | null = null,
  ) {
    super(message);
  }
}

export function notConfigured(): ModelError {
  return new ModelError(
    'Nenhum modelo está configurado: defina OPENAI_API_KEY ou OPENAI_BASE_URL.',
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

function retryAfterMs(headers: Headers | undefined): number | null {
  const milliseconds = Number(headers?.get('retry-after-ms'));
  const seconds = Number(headers?.get('retry-after'));
  return milliseconds || seconds * 1000 || null;
}

/** A compatible server may put free text where OpenAI has a name. */
function isIdentifier(value: string | null | undefined): boolean {
  return /^[\w.[\]]{1,60}$/.test(value ?? '');
}

/** The provider's own message is left out: it can quote the API key or the prompt. */
export function toModelError(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  if (error instanceof APIConnectionError) {
    return new ModelError('Não foi possível conectar ao provedor do modelo.', true, 'unreachable');
  }
  if (!(error instanceof APIError)) return unreadableReply();

  const { status, code, type, param, headers } = error as APIError<number | undefined>;
  if (status === undefined) {
    return new ModelError('O modelo falhou no meio da resposta.', true, 'server_error');
  }

  const cause = [`HTTP ${status}`, ...[code, param].filter(isIdentifier)].join(', ');
  // A 429 is either a rate limit, which passes, or an empty account, which does not.
  if (status === 402 || type === 'insufficient_quota' || code === 'insufficient_quota') {
    const message = `A conta no provedor do modelo está sem crédito (${cause}).`;
    return new ModelError(message, false, 'no_credit');
  }
  if (status === 401) {
    const message = `O provedor do modelo recusou a chave de API (${cause}).`;
    return new ModelError(message, false, 'bad_key');
  }
  if (status >= 500 || [408, 409, 429].includes(status)) {
    const message = `O provedor do modelo está indisponível (${cause}).`;
    const kind = status === 429 ? 'rate_limited' : 'server_error';
    return new ModelError(message, true, kind, retryAfterMs(headers));
  }
  return new ModelError(`O provedor do modelo recusou o pedido (${cause}).`, false, 'bad_request');
}
