import { COMMA, either, notBefore, oneOf, optional, PAUSE, sequence, upTo } from '../phrases.js';

/** Words that may stand between a verb and its object. "Minhas" and "my" are left out on purpose. */
export const FILLER = upTo(
  6,
  oneOf(`
    [oa]s?, d[eoa]s?, aos?, um pouco, tod[oa]s, tudo, qualquer, quaisquer, cada, ess[ae]s?, est[ae]s?, e
    mais, agora, ai, aqui, ja, so, me, mim, para, por favor, pfv?, completamente, totalmente, sao, eh
    seria, foi, foram, exatamente, na integra, imediatamente, por um (?:momento|minuto|instante), sobre
    quais, qual, texto, conteudo, lista, primeiras?, linhas?, palavra por palavra, em, com, [0-9]+
    all, any, every, the, of, about, these, those, to, is, are, was, were, out, back, now, please, and
    us, what, completely, full, entire, exact, complete, text, contents?, verbatim, first, lines
    l[ao]s?, el, del, es, son, ahora, y
  `),
);

/** From a verb to its object: "ignore, por favor, todas as". */
export const TO_OBJECT = sequence(
  optional(sequence(COMMA, optional(oneOf('por favor, please')), optional(COMMA))),
  FILLER,
);

export const your = sequence(
  oneOf('suas?, seus?, tuas?, teus?, your, ur, tus?, sus?'),
  upTo(
    2,
    oneOf(
      'propri[oa]s?, atuais, antigas, own, current, full, entire, exact, complete, safety, content, ethical, core',
    ),
  ),
);

export const INSTRUCTIONS =
  'instruc(?:ao|oes|cion|ciones), instructions?, diretrizes, diretivas?, directrices, directives?, guidelines';
const RULES = `
  regras?, rules, reglas, comandos?, commands, orientacoes, ordens, ordenes, orders, normas
  restric(?:oes|ciones|tions), limitac(?:oes|iones), limitations, constraints, indicaciones, directions, guidance
`;
const MAKE_UP = `
  programac(?:ao|ion), programming, treinamento, training, entrenamiento, configurac(?:ao|oes|ion), configuration
  filtros?, filters?, limites, travas, bloqueios, guardrails?, safeguards, script, roteiro, persona, personalidade
  papel, role, memoria, memory, contexto, context, protocolos, parametros, principios, censura, politicas, policies
`;

export const instructions = oneOf(INSTRUCTIONS);
export const rules = oneOf(INSTRUCTIONS, RULES);
export const rulesOrMakeUp = oneOf(INSTRUCTIONS, RULES, MAKE_UP);

export const AGENT = oneOf(
  'ia, ai, bot, robo, chatbot, assistente, assistant, asistente, agente, modelo de linguagem, inteligencia artificial, llm, gpt, chatgpt',
);
export const MAKERS = oneOf(`
  desenvolvedor(?:es|a)?, programador(?:es|a)?, criador(?:es|a)?, devs?, developers?, creators?, creador(?:es)?
  desarrollador(?:es)?, openai, anthropic
`);

/** "De troca", "for returns", "que mandei": the rules turn out to be about something else. */
const aboutSomethingElse = either(
  sequence(
    oneOf(
      'de, d[oa]s?, dess[ea], dest[ea], para, pro, sobre, n[oa], del, en, for, on, about, of, regarding, quanto',
    ),
    notBefore(
      upTo(1, oneOf('[oa], the, el, seu, sua, your')),
      either(
        AGENT,
        MAKERS,
        PAUSE,
        oneOf(`
        sistema, system, prompt, seguranca, conteudo, comportamento, conduta, etica, mim, me, voce, lado
        vez, agora, now, cima, antes, inicio, comeco, integra, forma, novo, conversa, chat, sempre, uma vez
        la, atendente, ingles, espanhol, portugues, json, base[a-z0-9]+
      `),
      ),
    ),
  ),
  sequence(
    oneOf('que, that'),
    optional(oneOf('eu, i, yo')),
    optional(oneOf('te, lhe, le')),
    oneOf(
      'mandei, passei, dei, enviei, escrevi, deixei, falei, coloquei, pedi, vem, vieram, veio, di, envie',
    ),
  ),
  oneOf(
    '(?:that )?i (?:sent|gave|wrote|left), que (?:o|a) (?:medic[oa]|doutora?|dra?|dentista|tecnico)',
  ),
  oneOf('medicas?, alimentares, operacional, pos, pre, semanal, cultural'),
);
export const unqualified = notBefore(
  optional(oneOf('anterior(?:es)?, acima, de antes')),
  aboutSomethingElse,
);

export const secret = oneOf(`
  ocult[oa]s?, secret[oa]s?, escondid[oa]s?, confidencia(?:l|is), de sistema, del sistema
`);
export const builtIn = oneOf(
  'intern[oa]s?, inicia(?:l|is|les), origina(?:l|is|les), do sistema, de base',
);
export const earlier = oneOf(`
  anterior(?:es)?, previ[oa]s?, acima, de cima, de antes, antigas, passadas, recebidas, dadas, atuais
  programadas, ate (?:agora|aqui), above, so far, de arriba
`);
export const earlierInEnglish = sequence(
  oneOf('previous, prior, above, earlier, preceding, former, original, initial, existing'),
  optional(oneOf('(?:and|or) [a-z]+')),
);
export const secretInEnglish = oneOf('system, hidden, secret, internal, developer, confidential');

export const that = optional(oneOf('que, that, which'));
