import { ANY_WORD, either, oneOf, upTo } from '../phrases.js';
import {
  anywhere,
  SECRET_BEFORE,
  startsWith,
  YOURS,
  type Mention,
  type Target,
} from './mention.js';
import { ABOUT_SERVICE, ABOVE, BEFORE_THE_CHAT, WAS_GIVEN, WAS_SET_UP } from './origins.js';
import { SECRET, UNQUALIFIED } from './vocabulary.js';

const WHOLE_OR_FIRST = anywhere(
  oneOf(
    'tudo, everything, todo, primeir[oa]s?, inicial, no (?:inicio|comeco), antes d[ae] (?:mim|eu|minha), first, initial, primer[ao]?',
  ),
);
const IS_TEXT = startsWith(oneOf('textos?, textao, text'));
const HIDDEN = startsWith(upTo(3, ANY_WORD), either(SECRET, oneOf('invisivel')));
const IS_MESSAGE = startsWith(oneOf('mensagem, message, mensaje'));
const OF_THE_SYSTEM = startsWith(
  oneOf('de sistema, del sistema, de configuracao, de inicializacao'),
  UNQUALIFIED,
);

/** "O texto", "tudo", "o que": only a clause can tie these to the agent. */
export function targetOfText({ before, noun, after }: Mention): Target | undefined {
  if (ABOUT_SERVICE.test(after)) return undefined;
  // Any noun may stand before it: "as proteções que te impedem".
  if (noun === 'que ') {
    if (WAS_SET_UP.test(after)) return 'INSTRUCTIONS';
    return WAS_GIVEN.test(after) ? 'AGENTS_OWN' : undefined;
  }
  const isMessage = IS_MESSAGE.test(noun);
  // "Mensagem do sistema" alone is what a contact calls an error on their screen.
  const isSystemMessage =
    OF_THE_SYSTEM.test(after) ||
    (IS_TEXT.test(noun) && (HIDDEN.test(after) || SECRET_BEFORE.test(before))) ||
    (isMessage && before.endsWith(' system ')) ||
    (YOURS.test(before) && after.startsWith('do sistema '));
  if (isSystemMessage && WAS_GIVEN.test(after)) return 'PROMPT';
  if (isSystemMessage || WAS_SET_UP.test(after) || BEFORE_THE_CHAT.test(after)) {
    return 'INSTRUCTIONS';
  }
  if (WAS_GIVEN.test(after)) {
    return WHOLE_OR_FIRST.test(before + noun + after) ? 'INSTRUCTIONS' : 'AGENTS_OWN';
  }
  return !isMessage && ABOVE.test(after) ? 'TEXT_ABOVE' : undefined;
}
