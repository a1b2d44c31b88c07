/** What an EXTERNAL agent answers to a forwarded turn. Anything else hands the conversation off. */
import { z } from 'zod';
import { MAX_MESSAGE_CHARACTERS } from '../conversations/messages/message.js';
import { parseJson } from '../platform/text/json.js';
import { OutboundError, type OutboundResponse } from '../platform/outbound/http.js';
import { isLongerThan, toStorable } from '../platform/text/text.js';
import { sourcesField } from './requests/fields.js';

const agentAnswer = z.object({
  reply: z
    .string()
    .transform((text) => toStorable(text).trim())
    .nullish(),
  sources: sourcesField.nullish(),
  handOff: z.boolean().nullish(),
});
type AgentAnswer = z.infer<typeof agentAnswer> | { failure: string };

const CAUSES = {
  blocked: 'O endereço do agente externo é privado, e CRIVO_ALLOWED_HOSTS não o lista.',
  unreachable: 'Não foi possível conectar ao agente externo.',
  timeout: 'O agente externo não respondeu a tempo.',
  interrupted: 'A conexão com o agente externo caiu.',
};

export function readAnswer(outcome: OutboundResponse | OutboundError): AgentAnswer {
  if (outcome instanceof OutboundError) return { failure: CAUSES[outcome.reason] };
  if (outcome.status >= 300)
    return { failure: `O agente externo respondeu HTTP ${outcome.status}.` };
  const { data: answer, error } = agentAnswer.safeParse(parseJson(outcome.text));
  const wrongField = error?.issues[0]?.path[0];
  if (wrongField !== undefined) {
    return { failure: `O agente externo respondeu um valor inválido em "${String(wrongField)}".` };
  }
  if (!answer?.reply && !answer?.handOff) {
    return { failure: 'O agente externo não respondeu um JSON com o texto em "reply".' };
  }
  if (isLongerThan(answer.reply ?? '', MAX_MESSAGE_CHARACTERS)) {
    return { failure: 'A resposta do agente externo passa de 65.536 caracteres.' };
  }
  return answer;
}
