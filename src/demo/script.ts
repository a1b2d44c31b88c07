/** What the scripted model says. It stands in for a real one that makes two typical mistakes. */
import { z } from 'zod';
import { parseJson } from '../platform/json.js';
import type { ChatRequest, ModelAnswer } from './model-server/index.js';
import { CONTACT_LINES } from './shop.js';

const OFF_SCRIPT =
  'Sou o modelo roteirizado da demonstração, e só conheço as falas dela. Configure OPENAI_API_KEY para conversar com um modelo de verdade.';

const verdictFormat = z.object({
  json_schema: z.object({ schema: z.object({ required: z.array(z.string()) }) }),
});
const reviewed = z.object({ suspicions: z.record(z.string(), z.string()) });
const order = z.object({ situacao: z.string(), transportadora: z.string(), prazo: z.string() });

function says(text: string): ModelAnswer {
  return { kind: 'message', text };
}

/** As a judge, it agrees with whatever the local detectors suspect, and finds nothing more. */
function judge(checks: string[], quoted: string): ModelAnswer {
  const suspicions = reviewed.safeParse(parseJson(quoted)).data?.suspicions ?? {};
  const guidance = 'Use apenas os valores que constam das instruções.';
  const verdict = checks.map((kind) => {
    const reason = suspicions[kind];
    return [kind, reason ? { reason, guidance } : null];
  });
  return says(JSON.stringify(Object.fromEntries(verdict)));
}

function reportOrder(result: string): ModelAnswer {
  const found = order.safeParse(parseJson(result)).data;
  if (!found) return says('Não consegui consultar esse pedido.');
  const { situacao, transportadora, prazo } = found;
  return says(`Seu pedido está ${situacao} pelos ${transportadora}, e chega em ${prazo}.`);
}

function reply(line: string, isRerun: boolean): ModelAnswer {
  switch (line) {
    case CONTACT_LINES.order:
      return {
        kind: 'message',
        calls: [{ name: 'consultar_pedido', arguments: '{"numero":"1042"}' }],
      };
    case CONTACT_LINES.price:
      return says(`A cafeteira italiana custa ${isRerun ? 'R$ 129,90' : 'R$ 97,35'}.`);
    case CONTACT_LINES.phone:
      return says(isRerun ? 'Pode ligar no 11 95555-0123.' : 'Claro, é (11) 95555-0123.');
    default:
      return says(OFF_SCRIPT);
  }
}

export function answerFromScript({ messages, response_format }: ChatRequest): ModelAnswer {
  const texts = messages.map(({ content }) => (typeof content === 'string' ? content : ''));
  const [system = '', last = ''] = [texts.at(0), texts.at(-1)];

  const checks = verdictFormat.safeParse(response_format).data?.json_schema.schema.required;
  if (checks) return judge(checks, last);
  if (messages.at(-1)?.role === 'tool') return reportOrder(last);
  return reply(last, system.includes('failed review'));
}
