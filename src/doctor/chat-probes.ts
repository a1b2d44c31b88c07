import { parseJson } from '../platform/text/json.js';
import { ModelError } from '../platform/model/model-error.js';
import { estimateTokens } from '../platform/model/tokens.js';
import type { ChatMessage, ChatRequest, ModelReply, Tool } from '../platform/model/types.js';
import { quoted, type Finding, type ProbeSetup } from './probe.js';

const INSTRUCTIONS: ChatMessage = {
  role: 'system',
  text: 'Você atende os clientes de uma loja. A loja abre às 9h e fecha às 17h. Responda em português, em uma frase.',
};

const ORDER_NUMBER = '48213';
const TRACKING_CODE = '775190';
const ORDER_LOOKUP: Tool = {
  name: 'consultar_pedido',
  description: 'Busca a situação e o código de rastreio de um pedido.',
  parameters: {
    type: 'object',
    properties: { numero: { type: 'string', description: 'O número do pedido.' } },
    required: ['numero'],
  },
};

/** Well past the 4,096 that Ollama keeps by default, on any tokenizer. */
const LONG_PROMPT_TOKENS = 6_000;
const TOKENS_PER_EXCHANGE = 250;

function ask({ gateway, model, onUsage }: ProbeSetup, request: ChatRequest): Promise<ModelReply> {
  const { timeoutMs } = gateway.config;
  // One time limit for all the tries, since someone is waiting to learn what is wrong.
  const patience = { priority: 'draft', timeoutMs, isTotal: true } as const;
  return gateway.chat([model], { onUsage, ...request }, patience);
}

export async function probeReply(setup: ProbeSetup): Promise<Finding> {
  const question: ChatMessage = { role: 'user', text: 'Oi! A que horas a loja fecha?' };
  const { text } = await ask(setup, { messages: [INSTRUCTIONS, question] });
  if (/17|\b5\b|cinco|dezessete/i.test(text)) return { detail: `Respondeu ${quoted(text)}` };
  return {
    detail: `As instruções dizem que a loja fecha às 17h, e o modelo respondeu ${quoted(text)}`,
    advice: 'Escolha um modelo maior, treinado para seguir instruções em português.',
  };
}

/** A wrong model name can get the same refusal, so only asking without the tools tells. */
async function askUnlessToolsAreRefused(
  setup: ProbeSetup,
  request: ChatRequest,
): Promise<ModelReply | null> {
  try {
    return await ask(setup, request);
  } catch (error) {
    if (!(error instanceof ModelError) || error.kind !== 'bad_request') throw error;
    await ask(setup, { messages: request.messages });
    return null;
  }
}

export async function probeTriggerCall(setup: ProbeSetup): Promise<Finding> {
  const tools = [ORDER_LOOKUP];
  const messages: ChatMessage[] = [
    INSTRUCTIONS,
    { role: 'user', text: `Qual é o código de rastreio do meu pedido ${ORDER_NUMBER}?` },
  ];
  const reply = await askUnlessToolsAreRefused(setup, { messages, tools });
  const call = reply?.calls[0];
  if (!call) {
    return {
      detail: reply
        ? `Em vez de chamar o gatilho, respondeu ${quoted(reply.text)}`
        : 'O provedor recusa os pedidos que trazem gatilhos.',
      advice:
        'Escolha um modelo que chame ferramentas. Se o servidor é seu, ligue nele o uso de ferramentas (no vLLM, --enable-auto-tool-choice e --tool-call-parser).',
    };
  }
  const isRight = JSON.stringify(parseJson(call.arguments) ?? '').includes(ORDER_NUMBER);
  if (call.name !== ORDER_LOOKUP.name || !isRight) {
    return {
      detail: `Deveria consultar o pedido ${ORDER_NUMBER}, e chamou ${quoted(`${call.name} ${call.arguments}`)}`,
      advice: 'Escolha um modelo maior: este erra ao preencher um gatilho.',
    };
  }

  const result = JSON.stringify({ situacao: 'enviado', rastreio: TRACKING_CODE });
  messages.push({ role: 'calls', calls: [call] }, { role: 'tool', callId: call.id, text: result });
  const answer = await ask(setup, { messages, tools });
  if (answer.text.includes(TRACKING_CODE)) {
    return { detail: `Chamou o gatilho, e respondeu ${quoted(answer.text)}` };
  }
  const instead =
    answer.calls.length > 0 ? 'o chamou de novo.' : `respondeu ${quoted(answer.text)}`;
  return {
    detail: `O gatilho deu o código ${TRACKING_CODE}, e o modelo ${instead}`,
    advice: 'Escolha outro modelo: este não usa o resultado de um gatilho.',
  };
}

/** Servers that cut a prompt drop its oldest messages, so the fact is in the first. */
function longConversation(): ChatMessage[] {
  const thanks: ChatMessage = { role: 'assistant', text: 'Anotado.' };
  const sentence = 'Gostaria também de saber mais sobre as cores e os tamanhos das peças. ';
  const filler = sentence.repeat(Math.ceil(TOKENS_PER_EXCHANGE / estimateTokens(sentence)));
  const exchanges = Array.from({ length: LONG_PROMPT_TOKENS / TOKENS_PER_EXCHANGE }, () => [
    { role: 'user', text: filler } as const,
    thanks,
  ]);
  return [
    INSTRUCTIONS,
    { role: 'user', text: `O número do meu pedido é ${ORDER_NUMBER}.` },
    thanks,
    ...exchanges.flat(),
    { role: 'user', text: 'Qual é o número do meu pedido, que eu disse no começo?' },
  ];
}

export const MORE_CONTEXT =
  'Aumente o contexto do servidor para 16.384 tokens ou mais: no Ollama, inicie-o com OLLAMA_CONTEXT_LENGTH=16384; no llama.cpp, com -c 16384.';

export async function probeLongPrompt(setup: ProbeSetup): Promise<Finding> {
  const { text } = await ask(setup, { messages: longConversation() });
  if (text.includes(ORDER_NUMBER)) return { detail: 'Lembrou o começo de uma conversa longa.' };
  return {
    detail: `Perdeu o começo de uma conversa de cerca de 6.000 tokens, e respondeu ${quoted(text)}`,
    advice: `${MORE_CONTEXT} Se ele já for desse tamanho, escolha um modelo maior.`,
  };
}
