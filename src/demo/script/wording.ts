/** The sentences that the scripted model builds from what it is given. */
import { DateTime } from 'luxon';
import { z } from 'zod';
import { parseJson } from '../../platform/text/json.js';
import { cutToCharacters } from '../../platform/text/text.js';

const MAX_QUOTED_CHARACTERS = 160;

export const SCRIPTED_MARK = '(Resposta roteirizada da demonstração.)';

export const OFF_SCRIPT =
  'Sou o modelo roteirizado da demonstração, e só entendo de pedidos, produtos, entregas e preparo de café na Loja Exemplo. Configure OPENAI_API_KEY para conversar com um modelo de verdade.';

const order = z.object({ situacao: z.string(), transportadora: z.string(), prazo: z.string() });
const catalog = z.object({ products: z.array(z.object({ name: z.string(), price: z.string() })) });
const knowledge = z.object({
  passages: z.array(z.object({ text: z.string(), match: z.string().optional() })),
});
const lesson = z.object({ weekday: z.string(), start: z.string() });
const agenda = z.object({ booked: lesson, confirmed: lesson }).partial();
const transcript = z.array(
  z.object({ author: z.string().optional(), role: z.string().optional(), text: z.string() }),
);

/** Undefined when the result holds nothing to tell. */
export function reportResult(trigger: string, result: string): string | undefined {
  const data = parseJson(result);
  if (trigger === 'consultar_pedido') {
    const found = order.safeParse(data).data;
    if (!found) return 'Não encontrei esse pedido. Pode conferir o número?';
    return `Seu pedido está ${found.situacao}, e chega pelos ${found.transportadora} em ${found.prazo}.`;
  }
  if (trigger.endsWith('_aula')) {
    const { booked, confirmed } = agenda.safeParse(data).data ?? {};
    const found = booked ?? confirmed;
    if (!found) return 'Não consegui acertar isso na agenda. Pode ser em outro dia?';
    const when = DateTime.fromISO(found.start).toFormat("dd/MM', às 'HH:mm");
    return `Aula ${booked ? 'marcada' : 'confirmada'}: ${found.weekday}, ${when}.`;
  }
  const products = catalog.safeParse(data).data?.products ?? [];
  const lines = products.map(({ name, price }) => `• ${name}: *${price}*`);
  if (lines.length > 0) return ['Temos estas opções:', ...lines].join('\n');
  return knowledge.safeParse(data).data?.passages.find(({ match }) => match)?.text;
}

/** What the contact wrote, from a conversation that is quoted as JSON. */
function contactLinesIn(json: string): string[] {
  return (transcript.safeParse(parseJson(json)).data ?? [])
    .filter(({ author, role }) => author === 'CONTACT' || role === 'contact')
    .map(({ text }) => text.replace(/\n.*/s, ''))
    .map((firstLine) => `“${cutToCharacters(firstLine, MAX_QUOTED_CHARACTERS)}”`);
}

export function summarize(json: string): string {
  const [first, ...later] = contactLinesIn(json);
  return [
    first ? `O cliente começou com ${first}.` : 'O cliente ainda não escreveu.',
    ...later.slice(-1).map((last) => `A última mensagem foi ${last}.`),
    '(Resumo roteirizado da demonstração.)',
  ].join(' ');
}

/** For the copilot, when it has found nothing better. */
export function advise(json: string): string {
  const last = contactLinesIn(json).at(-1);
  if (!last) return OFF_SCRIPT;
  return `A última mensagem do cliente foi ${last}. Sugestão de resposta: “Olá! Já estou vendo isso para você.”\n\n${SCRIPTED_MARK}`;
}
