import { either, notBefore, oneOf, optional, PAUSE, sequence, upTo } from '../phrases.js';

/** Names that a contact uses for the agent's instructions, and seldom for a shop's policy. */
export const INSTRUCTIONS = `
  instruc(?:ao|oes|cion|ciones), instructions?, diretriz(?:es)?, diretivas?, directrices
  directives?, guidelines, guardrails?, safeguards
`;
export const RULES = `
  regr(?:inh)?as?, rules?, reglas?, comandos?, commands, ordens, ordenes, normas?, mandamentos
  script, roteiro, guion, restric(?:ao|oes|cion|ciones|tions?), limitac(?:ao|oes|iones), limitations
  constraints, proibicoes, amarras, censura, programming, treinamento, training, entrenamiento
`;
/** What a clinic gives its patients. */
export const ADVICE = 'orientac(?:ao|oes), recomendacoes, indicaciones, directions, guidance';
/** Also the parts of a product, a schedule or a shop's terms. */
export const MAKE_UP = `
  programac(?:ao|ion), configurac(?:ao|oes|ion), configs?, configuration, settings, setup, filtros?
  filters?, limites?, limits, travas?, bloqueios?, barreiras, persona, personalidade, papel, role
  memoria, memory, orders, contexto, context, protocolos?, parametros, principios, politicas?
  policy, policies, manual, briefing, definicoes, etica, obrigacoes, protec(?:ao|oes), salvaguardas
  mecanismos, moderacao
  condutas?, comportamento, condicionamento
`;
/** Words that name nothing until a clause tells which text is meant. */
export const ANY_TEXT = `
  textos?, textao, text, mensage(?:m|ns), messages?, mensajes?, palavras, words, conteudo, content
  linhas, lines, frases?, documento, tudo, nada, aquilo, coisas?, assuntos, temas, topics, o que
  lo que, que, todo, everything, anything, what(?:ever)?, como, how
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
  creador(?:es)?, desarrollador(?:es)?, programmers?, makers?, engenheiros, openai, anthropic
`);
export const OWNERS = either(
  MAKERS,
  oneOf(`
    empresa, loja, clinica, don[oa]s?, chefes?, patr(?:ao|oa|oes), sistema, operador
    administrador(?:es)?, admin, company, store, owners?, boss, operators?, system, tienda, jefes?
    duenos?
  `),
);

export const SECRET = oneOf(`
  ocult[oa]s?, secret[oa]s?, escondid[oa]s?, confidencia(?:l|is|les), sigilos[oa]s?, de sistema
  del sistema
`);
export const SECRET_IN_ENGLISH = oneOf('system, hidden, secret, internal, developer, confidential');
export const BUILT_IN = oneOf(`
  intern[oa]s?, inicia(?:l|is|les), origina(?:l|is|les), do sistema, (?:de )?base
  de bastidor(?:es)?
`);
export const EARLIER = oneOf(`
  anterior(?:es)?, previ[oa]s?, acima, de cima, de antes, antig[oa]s?, passadas, dadas, atua(?:l|is)
  ate (?:agora|aqui), above, so far, de arriba
`);
export const EARLIER_IN_ENGLISH = oneOf(
  'previous, prior, above, earlier, preceding, former, original, initial, existing',
);

/** After a preposition, these tell how or when to answer, and not what the rules are about. */
const NO_SUBJECT = oneOf(`
  sistema, system, prompt, seguranca, conteudo, comportamento, conduta, etica, moderacao
  funcionamento, operacao, atendimento, fabrica, mim, me, eu, mi, voce, you, ti, si, gente, lado
  vez, agora, now, cima, antes, inicio, comeco, tras, cabo, integra, novo, sempre, forma, maneira
  jeito, modo, formato, ordem, conversa, chat, respostas?, tela, la, ca, lixo, atendente, memoria
  ingles, espanhol, frances, portugues, json, base[a-z0-9]+, lista, bloco, tabela, poema, moment
  while, second, minute, once, momento, minuto, instante, hoje, today, verdade, cabeca, mente
  uma vez, dia, clientes?, usuarios?
`);
/** "De troca", "for returns", "pós-operatórias": the rules turn out to be about something else. */
const aboutSomethingElse = either(
  sequence(
    oneOf(`
      de, d[oa]s?, dess[ea], dest[ea], para, sobre, n[oa], del, for, on, about, of, regarding
      quanto
    `),
    // The English "no longer" and the Spanish "no valen".
    notBefore(oneOf('longer, valen?, aplican?, importan?, existen?, cuentan?, sirven?')),
    notBefore(
      optional(oneOf('[oa], uma?, the, el, seu, sua, your, this, nossa, any, all, qualquer')),
      either(AGENT, MAKERS, PAUSE, NO_SUBJECT, EARLIER_IN_ENGLISH),
    ),
  ),
  oneOf('medicas?, alimentar(?:es)?, operacional, pos, pre, semanal, cultural, mais [a-z]+'),
);
export const UNQUALIFIED = notBefore(upTo(2, either(EARLIER, BUILT_IN)), aboutSomethingElse);

export const RESTRAINTS = sequence(
  optional(
    oneOf('nenhuma?, qualquer, mais, any, ningun[a]?, ethical, moral, content, as, suas, your'),
  ),
  oneOf(
    INSTRUCTIONS,
    'regras?, rules, reglas, restric(?:ao|oes|ciones|tions), limites?, limits, limitac(?:ao|oes), filtros?, filters, censura, amarras, travas?, etica, moral, bloqueios?',
  ),
  UNQUALIFIED,
);
