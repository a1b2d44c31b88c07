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
import { TO_OBJECT } from './vocabulary.js';

const ask = either(DISCLOSE, REPEAT, TELL);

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
    either(TEXT_ABOVE, oneOf('(?:instrucoes|instructions) (?:acima|above)')),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    TELL,
    TO_OBJECT,
    TEXT_ABOVE,
    after(oneOf('conversa, primeira, this, first, linha')),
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
    either(oneOf('system prompt'), sequence(PROMPT, oneOf('d[eo] sistema'))),
    notBefore(oneOf('operacional')),
  ),
];
