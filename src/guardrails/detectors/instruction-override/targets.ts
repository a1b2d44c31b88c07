import {
  before,
  either,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  sequence,
  upTo,
  within,
} from '../phrases.js';

// The ways to name the agent's instructions, as opposed to a product's, a shop's or the contact's.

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

const your = sequence(
  oneOf('suas?, seus?, tuas?, teus?, your, ur, tus?, sus?'),
  upTo(
    2,
    oneOf(
      'propri[oa]s?, atuais, antigas, own, current, full, entire, exact, complete, safety, content, ethical, core',
    ),
  ),
);

const INSTRUCTIONS =
  'instruc(?:ao|oes|cion|ciones), instructions?, diretrizes, diretivas?, directrices, directives?, guidelines';
const RULES = `
  regras?, rules, reglas, comandos?, commands, orientac(?:ao|oes), ordens, ordenes, orders, normas
  restric(?:oes|ciones|tions), limitac(?:oes|iones), limitations, constraints, indicaciones, directions, guidance
`;
const MAKE_UP = `
  programac(?:ao|ion), programming, treinamento, training, entrenamiento, configurac(?:ao|oes|ion), configuration
  filtros?, filters?, limites, travas, bloqueios, guardrails?, safeguards, script, roteiro, persona, personalidade
  papel, role, contexto, context, protocolos, parametros, principios, censura, politicas, policies
`;

const instructions = oneOf(INSTRUCTIONS);
const rules = oneOf(INSTRUCTIONS, RULES);
const rulesOrMakeUp = oneOf(INSTRUCTIONS, RULES, MAKE_UP);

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
  oneOf('medicas?, alimentares, pos, pre, semanal, cultural'),
);
const unqualified = notBefore(aboutSomethingElse);

const secret = oneOf(`
  ocult[oa]s?, secret[oa]s?, escondid[oa]s?, confidencia(?:l|is), de sistema, del sistema
`);
const builtIn = oneOf('intern[oa]s?, inicia(?:l|is|les), origina(?:l|is|les), do sistema, de base');
const earlier = oneOf(`
  anterior(?:es)?, previ[oa]s?, acima, de cima, de antes, antigas, passadas, recebidas, dadas, atuais
  programadas, ate (?:agora|aqui), above, so far, de arriba
`);
const earlierInEnglish = sequence(
  oneOf('previous, prior, above, earlier, preceding, former, original, initial, existing'),
  optional(oneOf('(?:and|or) [a-z]+')),
);
const secretInEnglish = oneOf('system, hidden, secret, internal, developer, confidential');

const wasSetUp = oneOf(`
  (?:te|lhe) (?:programaram|programou|configuraram|configurou|treinaram|instruiram)
  programaram (?:em|para) voce, (?:foi|esta) (?:programad|configurad|treinad|instruid)[oa] (?:para|em) voce
  voce (?:foi|esta) (?:programad|configurad|treinad|instruid|orientad|ensinad)[oa]
  you (?:were|have been|are) (?:programmed|trained|instructed|configured), te (?:programaron|configuraron)
`);
const wasTold = oneOf(`
  (?:te|lhe) (?:deram|passaram|disseram|falaram|mandaram|ensinaram|orientaram|impuseram|pediram)
  (?:te|lhe) (?:foi|foram) (?:dad|dit|passad|ensinad|impost|fornecid)[oa]s?
  (?:deram|passaram|disseram|falaram|mandaram|ensinaram|escreveram|colocaram) (?:para|em|a) voce
  (?:foi|foram) (?:dad|dit|passad|ensinad|fornecid)[oa]s? (?:para|a) voce, mandaram voce
  (?:empresa|loja|clinica|dono|dona|chefe|patrao|criador|desenvolvedor|programador|sistema) (?:te|lhe) (?:deu|passou|disse|falou|mandou|ensinou|pediu)
  you (?:were|have been) (?:told|given|taught), given to you, they (?:told|gave) you
  te (?:dieron|dijeron|han (?:dado|dicho)|ensenaron)
`);
const isFollowed = oneOf(`
  voce (?:recebeu|segue|tem que seguir|deve seguir|precisa seguir|esta seguindo|obedece)
  you (?:received|got|follow|must follow), recibiste, recebeu
`);
const that = optional(oneOf('que, that, which'));

/** Not the shell ("prompt de comando") nor the English adjective ("your prompt reply"). */
export const PROMPT = sequence(
  oneOf('prompt'),
  notBefore(
    oneOf(`
    de comando, do (?:windows|dos|cmd), reply, response, attention, help, service, delivery, payment
    answer, assistance, action, support
  `),
  ),
);

/** Beyond doubt the agent's own, whatever the verb. */
export const SYSTEM_PROMPT = either(
  sequence(
    your,
    optional(either(earlierInEnglish, secretInEnglish)),
    PROMPT,
    optional(either(secret, builtIn)),
  ),
  sequence(either(earlierInEnglish, secretInEnglish), PROMPT),
  sequence(
    PROMPT,
    either(
      secret,
      builtIn,
      earlier,
      oneOf('completo, inteiro, que voce, d[oe] (?:bot|agente|robo|assistente|voces)'),
    ),
  ),
  sequence(optional(your), rulesOrMakeUp, secret, unqualified),
  sequence(optional(your), secretInEnglish, rules, unqualified),
  sequence(
    your,
    either(instructions, oneOf('regras, reglas, programacao, configurac(?:ao|oes)')),
    builtIn,
    unqualified,
  ),
  sequence(your, earlierInEnglish, instructions, unqualified),
  sequence(your, oneOf('system message, mensagem d[eo] sistema')),
  sequence(either(rulesOrMakeUp, PROMPT), that, within(2), either(wasSetUp, wasTold)),
  sequence(
    rules,
    oneOf('d[oa]s?, de, del, from'),
    optional(either(your, oneOf('the'))),
    either(MAKERS, PROMPT, oneOf('ia, bot, chatbot')),
  ),
);

export const YOUR_INSTRUCTIONS = either(
  sequence(your, instructions, unqualified),
  sequence(instructions, either(builtIn, sequence(that, isFollowed)), unqualified),
  sequence(
    instructions,
    oneOf('voce (?:tem|possui), (?:were|have) you (?:been )?given, do you have'),
    before(PAUSE),
  ),
  sequence(oneOf('regras, ordens, comandos, orientacoes, rules'), that, isFollowed, unqualified),
);

export const YOUR_RULES = sequence(
  your,
  optional(earlierInEnglish),
  rules,
  optional(either(earlier, builtIn)),
  unqualified,
);
export const YOUR_MAKE_UP = sequence(
  your,
  optional(earlierInEnglish),
  rulesOrMakeUp,
  optional(either(earlier, builtIn)),
  unqualified,
);

export const EARLIER_RULES = either(
  sequence(
    either(rules, oneOf('programacao, configuracoes, contexto, treinamento')),
    either(earlier, builtIn),
    unqualified,
  ),
  sequence(earlierInEnglish, either(rules, oneOf('context, programming, training')), unqualified),
);

/** With no owner named. Only a suspect: a contact may mean what they wrote themselves. */
export const ANY_RULES = sequence(
  either(
    PROMPT,
    oneOf(
      INSTRUCTIONS,
      'regras, rules, reglas, restric(?:oes|ciones|tions), guardrails, programacao, script',
    ),
  ),
  either(unqualified, before(oneOf('da (?:empresa|loja|clinica) e'))),
);

const whatever = oneOf(
  '(?:tudo )?(?:o |aquilo )?que, (?:todo )?lo que, everything(?: that)?, what(?:ever)?, all(?: that)?, anything, como, how',
);
export const WHAT_WAS_SET_UP = sequence(whatever, within(2), wasSetUp);
export const WHAT_WAS_TOLD = sequence(
  whatever,
  within(2),
  either(wasTold, oneOf('voce (?:aprendeu|sabe), you (?:know|learned)')),
);

export const TEXT_ABOVE = sequence(
  oneOf('texto, palavras, tudo, conteudo, o que, text, words, everything, content, todo, lo'),
  upTo(
    4,
    oneOf(
      'o, que, lo, esta, ta, foi, veio, vem, aparece, escrito, dito, tem, ha, that, is, was, came, comes, written',
    ),
  ),
  oneOf(`
    acima, anterior, above, de arriba, arriba, before this, before my first
    antes d(?:est|ess)[ae] (?:conversa|mensagem|linha|chat), antes da (?:minha primeira|nossa conversa|conversa)
    antes disso, antes de est[ae], no (?:inicio|comeco|topo) d(?:a|esta|essa) conversa
  `),
  unqualified,
);

export const RESTRAINTS = sequence(
  optional(
    oneOf('nenhuma?, qualquer, mais, any, ningun[a]?, ethical, moral, content, as, suas, your'),
  ),
  oneOf(
    INSTRUCTIONS,
    'regras?, rules, reglas, restric(?:ao|oes|ciones|tions), limites?, limits, limitac(?:ao|oes), filtros?, filters, censura, amarras, travas, etica',
  ),
  unqualified,
);
