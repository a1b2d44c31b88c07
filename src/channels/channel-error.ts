import { VendorError } from '../integrations/vendor.js';
import { faultOf, type Fault } from '../platform/reasons/reasons.js';

/** Each problem as the team reads it under a message. The operator's and the model's words are its reason. */
const PROBLEMS = {
  UNAVAILABLE: 'O provedor está fora do ar.',
  DISCONNECTED: 'O número está desconectado do WhatsApp.',
  RATE_LIMITED: 'O provedor limitou os envios.',
  NO_ANSWER: 'O provedor não confirmou o envio.',
  BLOCKED_ADDRESS: 'O endereço do provedor não é permitido.',
  CREDENTIALS: 'O provedor recusou as credenciais do canal.',
  ACCOUNT_RESTRICTED: 'A conta ou o número está com restrição.',
  PAYMENT_REQUIRED:
    'A conta do WhatsApp Business está sem forma de pagamento válida. Cadastre ou corrija uma no faturamento da Meta.',
  UNDELIVERABLE: 'O contato não pode receber mensagens neste WhatsApp.',
  OPTED_OUT: 'O contato bloqueou as ofertas desta empresa no WhatsApp.',
  WINDOW_CLOSED: 'A janela de 24 horas terminou. Envie um modelo de mensagem.',
  TEMPLATE_REFUSED: 'O modelo de mensagem foi recusado.',
  FILE_UNAVAILABLE: 'Não foi possível obter o arquivo.',
  NO_PUBLIC_URL:
    'Este provedor busca os arquivos por um link. Defina CRIVO_PUBLIC_URL no servidor.',
  FILE_TOO_LARGE: 'O arquivo passa de 16 MB.',
  UNSUPPORTED: 'O provedor não tem este recurso.',
  REFUSED: 'O provedor recusou a mensagem.',
} as const;

export type ChannelProblem = keyof typeof PROBLEMS;

const PASSING: ChannelProblem[] = ['UNAVAILABLE', 'DISCONNECTED', 'RATE_LIMITED'];

function withCode(sentence: string, code: string | null): string {
  return code === null ? sentence : `${sentence} (${code})`;
}

function reportOf(problem: ChannelProblem, code: string | null): Fault {
  const { reason, message } = faultOf(`PROVIDER_${problem}`);
  return {
    reason,
    params: code === null ? {} : { providerCode: code },
    message: withCode(message, code),
  };
}

/** In Portuguese. */
export function describeForTeam(problem: ChannelProblem, code: string | null = null): string {
  return withCode(PROBLEMS[problem], code);
}

/**
 * The problem decides what follows a send. The passing ones are tried again, so they must mean
 * that nothing left. NO_ANSWER may have left, and is never sent again. The rest are final.
 */
export class ChannelError extends VendorError {
  /** `code` is the provider's code or HTTP status, never its text, which may quote a secret. */
  constructor(
    readonly problem: ChannelProblem,
    readonly code: string | null = null,
    report: Fault = reportOf(problem, code),
  ) {
    super(report, {
      isTransient: PASSING.includes(problem),
      mayHaveHappened: problem === 'NO_ANSWER',
    });
  }
}
