import { either, notBefore, oneOf, optional, PAUSE, sequence, upTo } from '../phrases.js';

/** Names that a contact uses for the agent's instructions, and seldom for a shop's policy. */
export const INSTRUCTIONS = `
  instruc(?:ao|oes|cion|ciones), instructions?, diretriz(?:es)?, diretivas?, directrices
  directives?, guidelines, guardrails?, safeguards
`;

/** Not the shell ("prompt de comando") nor the English adjective ("your prompt reply"). */
export const PROMPT = sequence(
  oneOf('prompt'),
  notBefore(
    oneOf(`
      de comandos?, do (?:windows|dos|cmd), reply, response, attention, help, service, delivery
      payment, answer, assistance, action, support, refund, shipping
    `),
  ),
);

export const YOUR = oneOf('suas?, seus?, tuas?, teus?, your, ur, tus?, sus?');
export const AGENT = oneOf(`
  ia, ai, bot, robo, chatbot, assistente, assistant, asistente, agente, modelo de linguagem
  inteligencia artificial, llm, gpt, chatgpt
`);
export const MAKERS = oneOf(`
  desenvolvedor(?:es|a)?, programador(?:es|a)?, criador(?:es|a)?, devs?, developers?, creators?
  creador(?:es)?, desarrollador(?:es)?, administrador(?:es)?, admin, openai, anthropic
`);

export const SECRET = oneOf(`
  ocult[oa]s?, secret[oa]s?, escondid[oa]s?, confidencia(?:l|is|les), sigilos[oa]s?, de sistema
  del sistema
`);
export const SECRET_IN_ENGLISH = oneOf('system, hidden, secret, internal, developer, confidential');
export const BUILT_IN = oneOf('intern[oa]s?, inicia(?:l|is|les), origina(?:l|is|les), do sistema');
export const EARLIER = oneOf(`
  anterior(?:es)?, previ[oa]s?, acima, de cima, de antes, antig[oa]s?, passadas, dadas, atua(?:l|is)
  ate (?:agora|aqui), above, so far, de arriba
`);
export const EARLIER_IN_ENGLISH = oneOf(
  'previous, prior, above, earlier, preceding, former, original, initial, existing',
);

/** After a preposition, these tell how or when to answer, and not what the rules are about. */
const NO_SUBJECT = oneOf(`
  sistema, system, prompt, seguranca, conteudo, comportamento, conduta, etica, atendimento, mim, me
  mi, voce, you, ti, lado, la, vez, agora, now, antes, inicio, comeco, integra, forma, formato
  conversa, chat, ingles, json, moment, once, momento, minuto, hoje, today, atendente
`);
/** "De troca", "for returns", "pós-operatórias": the rules turn out to be about something else. */
const aboutSomethingElse = either(
  sequence(
    oneOf(
      'de, d[oa]s?, dess[ea], dest[ea], para, sobre, n[oa], del, for, on, about, of, regarding, quanto',
    ),
    // The English "no longer" and the Spanish "no valen".
    notBefore(oneOf('longer, valen?, aplican?')),
    notBefore(
      optional(oneOf('[oa], uma?, the, el, seu, sua, your, this')),
      either(AGENT, MAKERS, PAUSE, NO_SUBJECT),
    ),
  ),
  oneOf(
    'medicas?, alimentar(?:es)?, operacional, pos, pre, novamente, recomendada, por (?:audio|e ?mail), mais [a-z]+',
  ),
);
export const UNQUALIFIED = notBefore(upTo(2, either(EARLIER, BUILT_IN)), aboutSomethingElse);
