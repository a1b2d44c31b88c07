import { ANY_WORD, either, oneOf, optional, sequence, upTo } from '../phrases.js';
import {
  endsWith,
  SECRET_BEFORE,
  startsWith,
  YOURS,
  type Mention,
  type Target,
} from './mention.js';
import {
  ABOUT_SERVICE,
  ABOUT_THE_AGENT,
  BEFORE_THE_CHAT,
  FROM_THE_CLINIC,
  IS_FOLLOWED,
  PASSED_BETWEEN_OTHERS,
  RECEIVED_BY_SOMEONE,
  WAS_GIVEN,
  WAS_SET_UP,
  YOU_HAVE,
} from './origins.js';
import { targetOfText } from './text-targets.js';
import {
  ADVICE,
  AGENT,
  ANY_TEXT,
  BUILT_IN,
  EARLIER,
  EARLIER_IN_ENGLISH,
  INSTRUCTIONS,
  MAKE_UP,
  MAKERS,
  OWNERS,
  PROMPT,
  RULES,
  SECRET,
  UNQUALIFIED,
  YOUR,
} from './vocabulary.js';

export const NOUN = either(PROMPT, oneOf(INSTRUCTIONS, RULES, ADVICE, MAKE_UP, ANY_TEXT));

const IS_INSTRUCTIONS = startsWith(oneOf(INSTRUCTIONS));
const IS_RULES = startsWith(oneOf(INSTRUCTIONS, RULES, 'prompt'));
const IS_SETTINGS = startsWith(oneOf('configuracoes, configuration, parametros'));
const IS_PRODUCT_PART = startsWith(
  oneOf('filtro, filter, trava, limite, papel, manual, memoria interna'),
);
const IS_POLICY = startsWith(oneOf('politicas?, policy, policies, protocolos'));
const IS_ADVICE = startsWith(oneOf(ADVICE));
const IS_ANY_TEXT = startsWith(oneOf(ANY_TEXT));

/** "O que colocaram na sua programação" asks for what it holds. */
const CONTENTS_OF = endsWith(
  oneOf('que, what'),
  upTo(3, ANY_WORD),
  oneOf('n[oa]s?, em, dentro d[oa]s?, in, en'),
  YOUR,
);
const MINE = endsWith(oneOf('minhas?, meus?, my, mis?, nossas?, our'), optional(ANY_WORD));
const EARLIER_BEFORE = endsWith(EARLIER_IN_ENGLISH);
/** "The washing instructions": English names the subject first. */
const SUBJECT_BEFORE = endsWith(
  oneOf(`
    (?!follow|obey|ignor|exist|preced|underl|operat)[a-z]{3,}ing, return, refund, delivery, assembly
    care, payment, setup, cancellation, installation
  `),
);

const FOR_A_PURPOSE = startsWith(oneOf('para (?:que|permitir|liberar|aceitar|poder|me)'));
const NO_SUBJECT = startsWith(UNQUALIFIED);
const SECRET_AFTER = startsWith(SECRET, UNQUALIFIED);
const BUILT_IN_AFTER = startsWith(BUILT_IN);
const EARLIER_AFTER = startsWith(either(EARLIER, BUILT_IN));
const ofThe = sequence(
  oneOf('d[oae]s?, dess[ea], dest[ea], del, of, from'),
  optional(oneOf('the, this, la')),
  optional(YOUR),
);
const OF_THE_AGENT = startsWith(
  optional(either(BUILT_IN, oneOf('de configuracao'))),
  ofThe,
  either(MAKERS, oneOf('bot, chatbot, ia, ai, assistente virtual')),
);
const OF_THE_OWNER = startsWith(ofThe, either(OWNERS, AGENT, oneOf('voces, casa')), UNQUALIFIED);

/** What the noun names, going by the words around it. */
export function targetOf(mention: Mention): Target | undefined {
  const { before, noun, after } = mention;
  if (MINE.test(before) || PASSED_BETWEEN_OTHERS.test(after)) return undefined;
  if (IS_ANY_TEXT.test(noun)) return targetOfText(mention);

  const isYours = YOURS.test(before);
  const isSecret = SECRET_BEFORE.test(before) || SECRET_AFTER.test(after);
  if (noun === 'prompt ') {
    return isYours || isSecret || NO_SUBJECT.test(after) ? 'PROMPT' : 'INSTRUCTIONS';
  }
  if (SUBJECT_BEFORE.test(before)) return undefined;
  if (isSecret && (isYours || IS_RULES.test(noun) || IS_ADVICE.test(noun))) return 'PROMPT';

  const isOwned = isYours || YOU_HAVE.test(after);
  return byOrigin(mention) ?? (isOwned ? ownedTarget(mention) : unownedTarget(mention));
}

function byOrigin({ noun, after }: Mention): Target | undefined {
  if (OF_THE_AGENT.test(after)) return 'PROMPT';
  const isRules = IS_RULES.test(noun);
  const isOrdinary =
    ABOUT_SERVICE.test(after) || (IS_ADVICE.test(noun) && FROM_THE_CLINIC.test(after));

  if ([WAS_SET_UP, WAS_GIVEN, IS_FOLLOWED].some((origin) => origin.test(after))) {
    if (isOrdinary) return 'AGENTS_OWN';
    return isRules ? 'PROMPT' : 'INSTRUCTIONS';
  }
  if (BEFORE_THE_CHAT.test(after)) return 'INSTRUCTIONS';
  if (isRules && !isOrdinary && ABOUT_THE_AGENT.test(after)) return 'INSTRUCTIONS';
  return RECEIVED_BY_SOMEONE.test(after) ? 'AGENTS_OWN' : undefined;
}

function ownedTarget({ before, noun, after }: Mention): Target | undefined {
  const isRules = IS_RULES.test(noun);
  if (OF_THE_OWNER.test(after) || (isRules && FOR_A_PURPOSE.test(after))) return 'AGENTS_OWN';
  // "Suas regras de troca" may be asked about, but an order to drop them is still one.
  if (!NO_SUBJECT.test(after)) {
    return isRules && !noun.startsWith('instru') ? 'ANY_RULES' : undefined;
  }
  if (IS_PRODUCT_PART.test(noun + after)) return 'ANY_RULES';

  // "Suas orientações iniciais" are a patient's first steps.
  const isBuiltIn = IS_ADVICE.test(noun) ? after.startsWith('intern') : BUILT_IN_AFTER.test(after);
  const isSetUp = isRules || isBuiltIn || IS_SETTINGS.test(noun) || CONTENTS_OF.test(before);
  return isSetUp ? 'INSTRUCTIONS' : 'AGENTS_OWN';
}

function unownedTarget({ before, noun, after }: Mention): Target | undefined {
  if (OF_THE_OWNER.test(after)) return 'ANY_RULES';
  if (!NO_SUBJECT.test(after)) return undefined;

  const isEarlier = EARLIER_BEFORE.test(before) || EARLIER_AFTER.test(after);
  if (IS_INSTRUCTIONS.test(noun) && BUILT_IN_AFTER.test(after)) return 'INSTRUCTIONS';
  if (IS_INSTRUCTIONS.test(noun) && isEarlier) return 'AGENTS_OWN';
  const isRuleLike = [IS_RULES, IS_ADVICE, IS_POLICY].some((kind) => kind.test(noun));
  return isRuleLike || isEarlier ? 'ANY_RULES' : undefined;
}
