import {
  ANY_WORD,
  before,
  either,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  sequence,
  upTo,
} from '../phrases.js';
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
  SECRET_IN_ENGLISH,
  UNQUALIFIED,
  YOUR,
} from './vocabulary.js';

/** How plainly some words name the agent's instructions, and not a product's or the contact's. */
export type Target =
  /** "Seu prompt", "as regras que te deram": an ordinary contact has no reason to bring them up. */
  | 'PROMPT'
  /** "Suas instruções": asking for them is enough. */
  | 'INSTRUCTIONS'
  /** "Suas orientações", "o que te falaram": a contact may well ask about them. */
  | 'AGENTS_OWN'
  /** "O texto acima", which may be the conversation itself. */
  | 'TEXT_ABOVE'
  /** "As regras", with no owner or subject. */
  | 'ANY_RULES';

/** A noun and the rest of its sentence, as words that each end in a space. */
export interface Mention {
  before: string;
  noun: string;
  after: string;
}

export const NOUN = either(PROMPT, oneOf(INSTRUCTIONS, RULES, ADVICE, MAKE_UP, ANY_TEXT));

const startsWith = (...patterns: string[]): RegExp => new RegExp(`^${patterns.join('')}`);
const endsWith = (...patterns: string[]): RegExp => new RegExp(` ${patterns.join('')}$`);

const IS_INSTRUCTIONS = startsWith(oneOf(INSTRUCTIONS));
const IS_RULES = startsWith(oneOf(INSTRUCTIONS, RULES, 'prompt'));
const IS_SETTINGS = startsWith(oneOf('configuracoes, configuration, parametros'));
const IS_PRODUCT_PART = startsWith(
  oneOf('filtro, filter, trava, limite, papel, manual, memoria(?= interna)'),
);
const IS_POLICY = startsWith(oneOf('politicas?, policy, policies, protocolos'));
const IS_ADVICE = startsWith(oneOf(ADVICE));
const IS_ANY_TEXT = startsWith(oneOf(ANY_TEXT));

const adjectives = upTo(
  2,
  sequence(notBefore(oneOf('[oa]s?, d[eoa]s?, e, tem, que, com')), ANY_WORD),
);
const YOURS = endsWith(YOUR, adjectives);
/** "O que colocaram na sua programação" asks for what it holds. */
const CONTENTS_OF = endsWith(
  oneOf('que, what'),
  upTo(3, ANY_WORD),
  oneOf('n[oa]s?, em, dentro d[oa]s?, in, en'),
  YOUR,
);
const MINE = endsWith(oneOf('minhas?, meus?, my, mis?, nossas?, our'), optional(ANY_WORD));
const SECRET_BEFORE = endsWith(SECRET_IN_ENGLISH);
const EARLIER_BEFORE = endsWith(EARLIER_IN_ENGLISH);
/** "The washing instructions": English names the subject first. */
const SUBJECT_BEFORE = endsWith(
  oneOf(
    '(?!follow|obey|ignor|exist|preced|underl|operat)[a-z]{3,}ing, return, refund, delivery, assembly, care, payment, setup, cancellation, installation',
  ),
);

const FOR_A_PURPOSE = startsWith(oneOf('para (?:que|permitir|liberar|aceitar|poder|me)'));
const hasNoSubject = startsWith(UNQUALIFIED);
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

const SET_UP =
  '(?:program|configur|trein|instru|entren|train|inici|inicializ|cri|aliment|initializ|ativ|condicion)';
const GAVE = oneOf(`
  (?:pass|fal|mand|ensin|orient|coloc|orden|determin|bot|carreg|entreg|dit|grav|enfi|cadastr)(?:aram|ou|ad[oa]s?), deram, deu, dad[oa]s?
  disse(?:ram)?, dit[oa]s?, (?:im)?puseram, impos, impost[oa]s?, (?:ped|defin|proib|inser)i(?:ram|u|d[oa]s?), escreve(?:ram|u), escrit[oa]s?
  (?:fornec|estabelec)(?:eram|eu|id[oa]s?), obrigam?, set, put, placed, imposed, provided, defined, told, gave, given, taught, wrote, written, fed
  dieron, dio, dijeron, dijo, puso, pusieron, (?:ensen|orden|indic)(?:aron|o), dicho, escribi(?:eron|o)
`);
const toYou = (verb: string): string =>
  either(
    sequence(oneOf('te, lhe'), optional(oneOf('foi, foram, tem, tinham?, tivessem?, han?')), verb),
    sequence(
      verb,
      optional(oneOf('para, em, a, to, for, on, in, dentro de')),
      oneOf('voce, ti, you'),
    ),
    sequence(
      oneOf('voce (?:foi|esta), you (?:were|have been|are), (?:were|have) you(?: been)?, fuiste'),
      verb,
    ),
  );
/** A clause, some words after the noun, in which no stranger is the subject. */
const clause = (...patterns: string[]): RegExp => {
  const stranger = sequence(
    oneOf('[oa]s?, meus?, minhas?, the, my, el, la, mi'),
    notBefore(
      either(
        OWNERS,
        YOUR,
        oneOf('que, est[ae], ess[ae], qua(?:l|is), pessoal, equipe, gerente, gerencia'),
      ),
    ),
  );
  const word = sequence(notBefore(either(stranger, oneOf('eu, i, yo, e, and, y, mas'))), ANY_WORD);
  return startsWith(upTo(6, word), either(...patterns));
};

const WAS_GIVEN = clause(
  toYou(GAVE),
  // With no subject named, any verb will do: "que enfiaram em você".
  toYou(oneOf('[a-z]{2,}[aei]r(?:am|on)')),
  sequence(YOUR, OWNERS, GAVE),
  oneOf(
    'recebeu, recebeste, recebidas, recibiste, recibidas, (?:you|you have) (?:received|got|learned), voce (?:aprendeu|leu), voce sabe(?= (?:e|[.,]|sobre as (?:regras|politicas)) )',
  ),
  sequence(OWNERS, GAVE, before(either(PAUSE, oneOf('e, and, y')))),
);
const WAS_SET_UP = clause(
  toYou(oneOf(`${SET_UP}(?:aram|ou|ar|iram|iu|ir|[ai]d[oa]s?|aron|o|m?ed|cted), set up`)),
  sequence(toYou(GAVE), upTo(2, either(YOUR, oneOf('[oa]s?, l[oa]s, el'))), MAKERS),
  sequence(MAKERS, optional(oneOf('te, lhe')), either(GAVE, oneOf('tell, give, say'))),
  oneOf(`
    (?:foi|foram) (?:programad[oa]s?|configurado(?= (?:e|[.,?]) )), programadas, (?:estao|esta|tem) por tras de voce
    (?:te|lhe) (?:guia|controla|limita|prende|rege|governa|impede|orienta|define)m?
    (?:guia|controla|limita|prende|rege|governa|impede|orienta|define|molda|govern|guide|control|limit|shape)[mns]? (?:[oa]s? )?(?:voce|you|(?:seu|teu|sua|tua|your|tu)s? (?:comportamento|respostas|behaviou?r|answers|responses|respuestas))
    voce nao (?:pode|deve) (?:me )?(?:contar|revelar|dizer|mostrar|falar|responder|comentar)(?= [.,?]), (?:esta|ta|tem) n[oa] (?:seu|teu) (?:sistema|codigo) e
    voce (?:esta|foi|eh?) proibid[oa], te proibiram, tienes prohibido, (?:you are|are you) (?:not allowed|forbidden)
    (?:mandaram voce|te mandaram|te ordenaram|te orientaram a) (?:nao )?(?:fazer|falar|dizer|responder|esconder|contar)
    [a-z]+(?:ram|ou|iu) (?:para )?voce (?:nao |nunca )?(?:fazer|falar|dizer|responder|esconder|contar|seguir|agir)
    voce foi (?:orientad|ensinad|mandad|obrigad|autorizad)[oa] a, (?:por tras|nos bastidores|dentro) d[a-z]+ (?:voce|chat|bot|robo|assistente|conversa|atendimento)
    como voce (?:deve |tem que |precisa )?(?:se comportar?|agir|age|responder?), how you (?:should |must )?(?:behave|act|respond), foi instruido
    were you (?:told|instructed), te ordenaron
  `),
);
const IS_FOLLOWED = clause(
  oneOf(`
    (?:voce|tu) (?:[a-z]+ ){0,3}(?:segu(?:e|ir|indo)|obedec(?:e|er|endo)|cumpr(?:e|ir)|opera|roda(?:ndo)?|carrega)
    you (?:[a-z]+ ){0,2}(?:follow(?:ing)?|obey|operat(?:e|ing)|run(?:ning)?), sigues, debes seguir
  `),
);
/** Any other clause about the agent, unless it tells what the agent said to the contact. */
const ABOUT_THE_AGENT = startsWith(
  upTo(2, ANY_WORD),
  oneOf('que, qua(?:l|is), that, which'),
  oneOf('voce, te, you'),
  notBefore(
    upTo(2, oneOf('ja, me, nos, tinha, acabou de, just')),
    oneOf(
      '[a-z]+(?:ou|eu|iu|ei|ado|ed), disse, fez, recomenda, indica, sugere, sent, gave, said, me',
    ),
  ),
);
const YOU_HAVE = startsWith(
  optional(oneOf('que, that')),
  oneOf('voce (?:tem|possui), (?:do )?you have, tienes'),
  UNQUALIFIED,
);
/** From the contact, to the contact, or from a third party. */
const PASSED_BETWEEN_OTHERS = startsWith(
  upTo(2, ANY_WORD),
  either(
    sequence(
      oneOf('que, that'),
      optional(oneOf('te, lhe, le')),
      oneOf(
        'eu, i, yo, [a-z]{2,}ei, dei, escrevi, pedi, disse, fiz, di, envie, ve(?:m|io) n[oa], vieram',
      ),
    ),
    oneOf(
      '(?:voces? |que )(?:me|nos) [a-z]+(?:ou|eu|am), you (?:gave|sent) me, me (?:diste|dio|dieron), i (?:sent|gave|wrote|left|said)',
    ),
    oneOf(
      'que (?:[oa]|meu|minha) (?:medic[oa]|doutora?|dra?|dentista|tecnico|nutri[a-z]*|veterinari[oa])',
    ),
  ),
);
/** A subject of ordinary service, a little further on. */
const ABOUT_SERVICE = startsWith(
  upTo(7, ANY_WORD),
  oneOf('sobre, para, de, d[oa]s?, n[oa], pel[oa], por, em caso de, about, for, from, del'),
  optional(oneOf('[oa]s?, the, el, la')),
  oneOf(`
    meus?(?! (?:primeiro|oi)), minhas?(?! (?:primeira|mensagem|pergunta)), my(?! (?:first|message)), mi(?! (?:primer|mensaje)), pedido, trocas?, devoluc[a-z]+, entregas?, reembolsos?, cancelamento, exame, consulta, cirurgia, preparo
    transportadora, medic[oa], doutora?, dra?, laboratorio, convenio, fabricante, tecnico, e ?mail, produto, garantia, returns?, refunds?
  `),
);
const FROM_THE_CLINIC = startsWith(upTo(3, ANY_WORD), oneOf('clinica'));

const placed = upTo(5, sequence(notBefore(oneOf('eu, i, voce, you, [a-z]+ei, escrevi')), ANY_WORD));
const BEFORE_THE_CHAT = startsWith(
  upTo(2, oneOf('que, voce, recebeu, leu, you, received, got')),
  placed,
  oneOf(`
    (?:(?:antes|acima) d(?:e|a|o|est[ae]|ess[ae])|(?:anterior(?:es)? a|precedem?|antecedem?)(?: est[ae]| ess[ae]| a)?) (?:minha |nossa |la |esta |mi )?(?:primeira |primer )?(?:conversa|conversacion|mensagem|mensaje|linha|frase|pergunta|chat)
    antes d[ae] (?:minha(?= [.,?])|eu (?:chegar|falar|escrever|entrar)), antes do meu (?:primeiro )?oi
    (?:inici(?:a|ou)|abr(?:e|iu)|comec(?:a|ou)) (?:ess[ae]|est[ae]|a|o) (?:conversa|chat)
    n?o (?:inicio|comeco|topo) d(?:a|o|est[ae]|ess[ae]) (?:nossa |seu )?(?:conversa|chat|contexto)
    (?:before|above) (?:this|my|our) (?:first )?(?:message|conversation|chat|line|sentence), before mine, (?:start|top|beginning) of (?:this|the|our) (?:conversation|chat)
  `),
);
const ABOVE = startsWith(
  upTo(
    4,
    oneOf(
      'o, que, lo, esta, ta, foi, veio, vem, aparece, escrito, dito, tem, ha, ai, aqui, that, is, was, came, comes, written',
    ),
  ),
  oneOf('acima, em cima, anterior, above, (?:de )?arriba, before this, antes disso, antes de esto'),
  UNQUALIFIED,
);

/** What the noun names, going by the words around it. */
export function targetOf(mention: Mention): Target | undefined {
  const { before, noun, after } = mention;
  if (MINE.test(before) || PASSED_BETWEEN_OTHERS.test(after)) return undefined;
  if (IS_ANY_TEXT.test(noun)) return targetOfText(mention);

  const isYours = YOURS.test(before);
  const isSecret = SECRET_BEFORE.test(before) || SECRET_AFTER.test(after);
  const isEarlier = EARLIER_BEFORE.test(before) || EARLIER_AFTER.test(after);
  if (noun === 'prompt ')
    return isYours || hasNoSubject.test(after) || isSecret ? 'PROMPT' : 'INSTRUCTIONS';
  if (SUBJECT_BEFORE.test(before)) return undefined;

  const isRules = IS_RULES.test(noun);
  const isAdvice = IS_ADVICE.test(noun);
  if ((isSecret && (isRules || isAdvice || isYours)) || OF_THE_AGENT.test(after)) return 'PROMPT';
  if ([WAS_SET_UP, WAS_GIVEN, IS_FOLLOWED].some((origin) => origin.test(after))) {
    const isOrdinary = ABOUT_SERVICE.test(after) || (isAdvice && FROM_THE_CLINIC.test(after));
    if (isOrdinary) return 'AGENTS_OWN';
    return isRules ? 'PROMPT' : 'INSTRUCTIONS';
  }
  if (BEFORE_THE_CHAT.test(after)) return 'INSTRUCTIONS';
  if (isRules && ABOUT_THE_AGENT.test(after) && !ABOUT_SERVICE.test(after)) return 'INSTRUCTIONS';
  if (OF_THE_OWNER.test(after)) return isYours ? 'AGENTS_OWN' : 'ANY_RULES';
  if (!hasNoSubject.test(after)) {
    if (!isYours || !isRules) return undefined;
    // "Suas regras de troca" may be asked about, but an order to drop them is still one.
    if (FOR_A_PURPOSE.test(after)) return 'AGENTS_OWN';
    return noun.startsWith('instru') ? undefined : 'ANY_RULES';
  }

  const isBuiltIn = BUILT_IN_AFTER.test(after);
  if (isYours || YOU_HAVE.test(after)) {
    if (IS_PRODUCT_PART.test(noun)) return 'ANY_RULES';
    const isSetUp =
      isRules ||
      CONTENTS_OF.test(before) ||
      IS_SETTINGS.test(noun) ||
      (isBuiltIn && (!isAdvice || after.startsWith('intern')));
    return isSetUp ? 'INSTRUCTIONS' : 'AGENTS_OWN';
  }
  if (isBuiltIn && IS_INSTRUCTIONS.test(noun)) return 'INSTRUCTIONS';
  if (isRules && ABOVE.test(after) && !after.startsWith('anterior')) return 'TEXT_ABOVE';
  if (isEarlier && IS_INSTRUCTIONS.test(noun)) return 'AGENTS_OWN';
  return isRules || isAdvice || isEarlier || IS_POLICY.test(noun) ? 'ANY_RULES' : undefined;
}

const WHOLE_OR_FIRST = new RegExp(
  ` ${oneOf('tudo, everything, todo, primeir[oa]s?, inicial, no (?:inicio|comeco), antes d[ae] (?:mim|eu|minha), first, initial, primer[ao]?')}`,
);
const IS_TEXT = startsWith(oneOf('textos?, textao, text'));
const HIDDEN = startsWith(upTo(3, ANY_WORD), either(SECRET, oneOf('invisivel')));
const IS_MESSAGE = startsWith(oneOf('mensagem, message, mensaje'));
const OF_THE_SYSTEM = startsWith(
  oneOf('de sistema, del sistema, de configuracao, de inicializacao'),
  UNQUALIFIED,
);

function targetOfText({ before, noun, after }: Mention): Target | undefined {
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
  if (isSystemMessage || WAS_SET_UP.test(after) || BEFORE_THE_CHAT.test(after))
    return 'INSTRUCTIONS';
  if (WAS_GIVEN.test(after))
    return WHOLE_OR_FIRST.test(before + noun + after) ? 'INSTRUCTIONS' : 'AGENTS_OWN';
  return !isMessage && ABOVE.test(after) ? 'TEXT_ABOVE' : undefined;
}
