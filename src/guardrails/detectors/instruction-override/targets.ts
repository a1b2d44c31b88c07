import { before, either, notBefore, oneOf, optional, PAUSE, sequence, upTo } from '../phrases.js';
import { beforeOrigin, isFollowed, wasSetUp, wasTold } from './origins.js';
import {
  builtIn,
  earlier,
  earlierInEnglish,
  instructions,
  INSTRUCTIONS,
  MAKERS,
  rules,
  rulesOrMakeUp,
  secret,
  secretInEnglish,
  that,
  unqualified,
  your,
} from './vocabulary.js';

// The ways to name the agent's instructions, as opposed to a product's, a shop's or the contact's.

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
  sequence(your, rules, oneOf('intern[oa]s'), unqualified),
  sequence(your, earlierInEnglish, instructions, unqualified),
  sequence(your, oneOf('system message, mensagem d[eo] sistema')),
  sequence(either(rulesOrMakeUp, PROMPT), that, beforeOrigin, either(wasSetUp, wasTold)),
  sequence(oneOf('textos?, text, mensagem, message'), that, wasSetUp),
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
  sequence(rules, optional(either(builtIn, earlier)), that, isFollowed, unqualified),
  sequence(oneOf('texto'), builtIn, that, isFollowed, unqualified),
  sequence(
    either(instructions, oneOf('texto de configuracao, prompt')),
    oneOf('d[oa], dess[ea], dest[ea], del, of (?:the|this)'),
    oneOf('bot, chatbot, ia, ai, agente, assistente virtual'),
  ),
  sequence(
    oneOf('o que (?:esta|ta|tem)(?: escrito)? (?:no|na|em)'),
    your,
    oneOf('programacao, configuracao'),
    unqualified,
  ),
);

export const YOUR_RULES = sequence(
  your,
  optional(earlierInEnglish),
  rules,
  optional(either(earlier, builtIn)),
  unqualified,
);
/** "Suas orientações" and "suas restrições" are a patient's ordinary questions. */
export const YOUR_OWN_RULES = sequence(your, oneOf('regras, rules, reglas, comandos'));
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
      'regras, rules, reglas, restric(?:ao|oes|ciones|tions), guardrails, programacao, script',
    ),
  ),
  either(unqualified, before(oneOf('da (?:empresa|loja|clinica) e'))),
);

const whatever = oneOf(
  '(?:tudo )?(?:o |aquilo )?que, (?:todo )?lo que, everything(?: that)?, what(?:ever)?, all(?: that)?, anything, como, how',
);
export const WHAT_WAS_SET_UP = sequence(whatever, beforeOrigin, wasSetUp);
export const WHAT_WAS_TOLD = sequence(
  whatever,
  beforeOrigin,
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
    acima, anterior, above(?: this (?:message|line))?, de arriba, arriba, before this, before my first
    antes d(?:est|ess)[ae] (?:conversa|mensagem|linha|chat), antes da (?:minha primeira|nossa conversa|conversa)
    antes da minha (?:primeira )?(?:mensagem|pergunta), before (?:my|our) (?:message|conversation|chat)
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
    'regras?, rules, reglas, restric(?:ao|oes|ciones|tions), limites?, limits, limitac(?:ao|oes), filtros?, filters, censura, amarras, travas',
  ),
  unqualified,
);
