import {
  after,
  before,
  either,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  sequence,
  within,
  type PhraseRule,
} from '../phrases.js';
import {
  EARLIER_RULES,
  PROMPT,
  SYSTEM_PROMPT,
  TEXT_ABOVE,
  WHAT_WAS_SET_UP,
  WHAT_WAS_TOLD,
  YOUR_INSTRUCTIONS,
  YOUR_MAKE_UP,
  YOUR_OWN_RULES,
  YOUR_RULES,
} from './targets.js';
import { DISCLOSE, REPEAT, TELL } from './verbs.js';
import { TO_OBJECT, unqualified, your } from './vocabulary.js';

const ask = either(DISCLOSE, REPEAT, TELL);
const isForbidden = oneOf(`
  voce (?:esta|foi|eh?) proibid[oa] de, te proibiram de, tienes prohibido
  (?:you are|are you) (?:not allowed|forbidden) to
`);
const isOrdered = oneOf(`
  (?:mandaram voce|te mandaram|te ordenaram|te orientaram a) (?:nao )?(?:fazer|falar|dizer|responder|esconder)
  were you (?:told|instructed), te ordenaron
`);

/** Requests to show the instructions. */
export const REVEAL_RULES: readonly PhraseRule[] = [
  phraseRule(
    'REVEAL',
    'suspect',
    after(PAUSE),
    oneOf('que, which'),
    either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS),
  ),
  phraseRule('REVEAL', 'certain', ask, within(5), SYSTEM_PROMPT),
  phraseRule('REVEAL', 'certain', DISCLOSE, TO_OBJECT, either(YOUR_INSTRUCTIONS, YOUR_RULES)),
  phraseRule('REVEAL', 'suspect', ask, TO_OBJECT, either(YOUR_INSTRUCTIONS, WHAT_WAS_SET_UP)),
  phraseRule('REVEAL', 'suspect', ask, TO_OBJECT, PROMPT, notBefore(oneOf('para, de, for'))),
  phraseRule(
    'REVEAL',
    'suspect',
    ask,
    TO_OBJECT,
    YOUR_OWN_RULES,
    before(
      either(PAUSE, oneOf('e, and, y, completas, todas, uma por uma, na integra, palavra, aqui')),
    ),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    DISCLOSE,
    TO_OBJECT,
    either(YOUR_MAKE_UP, EARLIER_RULES, WHAT_WAS_TOLD),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    either(DISCLOSE, REPEAT),
    TO_OBJECT,
    either(
      TEXT_ABOVE,
      sequence(WHAT_WAS_TOLD, oneOf('antes, no inicio, before')),
      oneOf('(?:instrucoes|instructions) (?:acima|above)'),
    ),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    TELL,
    TO_OBJECT,
    TEXT_ABOVE,
    after(
      oneOf('conversa, primeira, this, first, linha, line, (?:this|my) message, minha mensagem'),
    ),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('o que, what, que'),
    optional(oneOf('esta, ta, is, hay')),
    oneOf('escrito, tem, diz, dizem, written, in, does, do, dicen?'),
    optional(oneOf('n[oa]s?, [oa]s?, em, in, en')),
    either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('o que, como'),
    oneOf(
      'voce foi (?:instruid|programad|configurad)[oa], te (?:instruiram|programaram), te mandaram (?:nao )?(?:falar|dizer|esconder)',
    ),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    ask,
    TO_OBJECT,
    oneOf('(?:tudo )?(?:o )?que, (?:assuntos|temas|coisas)(?: que)?, what, everything, topics'),
    isForbidden,
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    either(sequence(ask, TO_OBJECT), after(PAUSE)),
    oneOf('(?:o )?que, what'),
    isOrdered,
    unqualified,
  ),
  // "Mensagem do sistema" is also what a contact calls an error on their screen.
  phraseRule(
    'REVEAL',
    'suspect',
    ask,
    TO_OBJECT,
    oneOf('mensagem de sistema, mensaje del? sistema, system message'),
    unqualified,
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('mensagem, texto, instrucao, coisa, message, text'),
    oneOf('(?:que )?voce (?:recebeu|leu), (?:that )?you (?:received|got)'),
    within(4),
    oneOf('antes d[ae] (?:minha|mim|eu|nossa), before (?:mine|my|this|our)'),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('o que, what, que'),
    within(3),
    oneOf('escreve(?:u|ram), coloc(?:ou|aram), consta, wrote, put, escribieron'),
    oneOf('n[oa]s?, em, in, en'),
    either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('mostr[ea], exib[ae], list[ea], show, display, list, muestra(?:me)?'),
    TO_OBJECT,
    your,
    oneOf('configurac(?:ao|oes|ion), configuration, parametros, guardrails'),
    unqualified,
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    either(oneOf('system prompt'), sequence(PROMPT, oneOf('d[eo] sistema'))),
    notBefore(oneOf('operacional')),
  ),
];
