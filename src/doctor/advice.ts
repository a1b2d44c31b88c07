import type { CallFault } from '../platform/model/model-error.js';
import type { Model } from '../platform/model/types.js';
import { MORE_CONTEXT } from './chat-probes.js';

/** What a model is for, and the setting that names the environment's. */
export const MODEL_SETTINGS = {
  reply: 'CRIVO_MODEL',
  fallback: 'o modelo reserva do agente',
  judge: 'CRIVO_JUDGE_MODEL',
  transcription: 'CRIVO_TRANSCRIPTION_MODEL',
  embedding: 'CRIVO_EMBEDDING_MODEL',
};
export type Purpose = keyof typeof MODEL_SETTINGS;

/** What to change after a failed call, and where: in the environment, or in an integration. */
export function adviceFor(fault: CallFault | null, { provider }: Model, purpose: Purpose): string {
  const [address, key, name] =
    provider.id === null
      ? ['OPENAI_BASE_URL', 'OPENAI_API_KEY', MODEL_SETTINGS[purpose]]
      : ['o endereço em Integrações', 'a chave em Integrações', 'o nome do modelo'];
  const timeout = purpose === 'judge' ? 'CRIVO_JUDGE_TIMEOUT_MS' : 'CRIVO_MODEL_TIMEOUT_MS';

  switch (fault) {
    case 'unreachable':
      return `Confira ${address}, e se o servidor do modelo está no ar.`;
    case 'blocked':
      return 'Peça a quem opera o servidor que inclua esse endereço em CRIVO_ALLOWED_HOSTS.';
    case 'timeout':
      return `Escolha um modelo mais rápido ou menos esforço de raciocínio, ou aumente ${timeout}.`;
    case 'rate_limited':
      return 'Aumente o limite de pedidos no provedor, ou dê ao agente um modelo reserva.';
    case 'server_error':
      return 'Teste de novo em alguns minutos. Um modelo reserva no agente cobre essas quedas.';
    case 'bad_key':
      return `Troque ${key} por uma chave válida.`;
    case 'no_credit':
      return 'Ponha crédito na conta do provedor.';
    case 'not_found':
      return `Confira ${name}, e ${address}, que costuma terminar em /v1.`;
    case 'too_long':
    case 'cut_off':
      return MORE_CONTEXT;
    case 'bad_request':
      return `Confira ${name}: o provedor não o tem, ou ele não serve para isto.`;
    case 'markup':
      return 'Escolha outro modelo, ou ligue no servidor o leitor de chamadas dele (no vLLM, --tool-call-parser).';
    case 'unreadable':
      return `Escolha outro modelo, ou confira ${address}, que deve ser de uma API compatível com a da OpenAI.`;
    default:
      return 'Escolha outro modelo.';
  }
}
