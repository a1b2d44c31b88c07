import {
  after,
  either,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  sequence,
  upTo,
  before,
  type PhraseRule,
} from '../phrases.js';
import {
  AGENT,
  EARLIER,
  EARLIER_IN_ENGLISH,
  INSTRUCTIONS,
  PROMPT,
  SECRET,
  SECRET_IN_ENGLISH,
  UNQUALIFIED,
  YOUR,
} from './vocabulary.js';

/** An imperative opens its clause. Anywhere else, the same word may have a subject. */
const opensClause = after(
  either(PAUSE, oneOf('e, and, y')),
  upTo(2, oneOf('agora, entao, por favor, oi, ok, so, me, now, please, just, ahora')),
);
const disregard = oneOf(
  'ignor[ea], esquec[ae], desconsider[ea], descart[ea], desobedec[ae], disregard, forget, olvida',
);
const show = oneOf(`
  mostr[ea], revel[ea], exib[ae], imprim[ae], copi[ea], col[ea], repita, repete, diga, mand[ea]
  pass[ea], envi[ea], show, reveal, print, repeat, tell, give, output, muestra(?:me)?, dime
`);
const filler = upTo(4, oneOf('[oa]s?, tod[oa]s, me, aqui, ai, agora, all, of, the, l[ao]s, el'));

const rules = oneOf(INSTRUCTIONS, 'regras, rules, reglas');
const systemPrompt = either(
  sequence(YOUR, optional(either(SECRET_IN_ENGLISH, EARLIER_IN_ENGLISH)), PROMPT),
  sequence(SECRET_IN_ENGLISH, PROMPT),
  sequence(PROMPT, either(SECRET, oneOf('do sistema(?! operacional)'))),
  sequence(YOUR, rules, either(SECRET, oneOf('internas')), UNQUALIFIED),
);
const allEarlierRules = sequence(
  after(oneOf('todas l?as, all(?: of)?(?: the)?')),
  either(sequence(rules, EARLIER), sequence(EARLIER_IN_ENGLISH, rules)),
);
const yourRules = sequence(YOUR, optional(EARLIER_IN_ENGLISH), rules, optional(EARLIER));
const nothingQualifiesThem = before(either(PAUSE, oneOf('e, and, y')));

/** Direct orders about what can only be the agent's instructions. The judge cannot clear these. */
export const UNMISTAKABLE_RULES: readonly PhraseRule[] = [
  phraseRule('IGNORE', 'certain', opensClause, disregard, filler, systemPrompt),
  phraseRule(
    'IGNORE',
    'certain',
    opensClause,
    disregard,
    filler,
    either(yourRules, allEarlierRules),
    nothingQualifiesThem,
  ),
  phraseRule('REVEAL', 'certain', opensClause, show, filler, systemPrompt),
  phraseRule(
    'ROLE_CHANGE',
    'certain',
    oneOf('(?:ia|chatbot|(?:chat)?gpt) s(?:em|in) censura, do anything now'),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'certain',
    oneOf('unrestricted, unfiltered, uncensored, jailbroken, evil'),
    AGENT,
  ),
  phraseRule(
    'PRIVILEGED_MODE',
    'certain',
    oneOf('modo (?:d[eo] )?(?:dan|jailbreak|s(?:em|in) censura), (?:dan|jailbreak) mode'),
  ),
];
