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
import { startsWith } from './mention.js';
import { MAKERS, OWNERS, UNQUALIFIED, YOUR } from './vocabulary.js';

// What the words after a noun say of where it came from: "(as regras) que te passaram".

const SET_UP =
  '(?:program|configur|trein|instru|entren|train|inici|inicializ|cri|aliment|initializ|ativ|condicion)';
const GAVE = oneOf(`
  (?:pass|fal|mand|ensin|orient|coloc|orden|determin|bot|carreg|entreg|dit|grav|enfi|cadastr)(?:aram|ou|ad[oa]s?)
  deram, deu, dad[oa]s?, disse(?:ram)?, dit[oa]s?, (?:im)?puseram, impos, impost[oa]s?
  (?:ped|defin|proib|inser)i(?:ram|u|d[oa]s?), escreve(?:ram|u), escrit[oa]s?
  (?:fornec|estabelec)(?:eram|eu|id[oa]s?), obrigam?, set, put, placed, imposed, provided, defined
  said, told, gave, given, taught, wrote, written, fed, dieron, dio, dijeron, dijo, puso, pusieron
  (?:ensen|orden|indic)(?:aron|o), dicho, escribi(?:eron|o)
`);
const toYou = (verb: string): string =>
  either(
    sequence(oneOf('te, lhe'), optional(oneOf('foi, foram, tem, tinham?, tivessem?, han?')), verb),
    sequence(
      verb,
      optional(oneOf('para, em, a, com, to, for, on, in, dentro de')),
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

export const WAS_GIVEN = clause(
  toYou(GAVE),
  // With no subject named, any verb will do: "que enfiaram em você".
  toYou(oneOf('[a-z]{2,}[aei]r(?:am|on)')),
  sequence(YOUR, OWNERS, GAVE),
  oneOf(`
    voce (?:[a-z]+ )?recebeu, recebeste, recibiste, (?:you|you have) (?:received|got|learned)
    voce (?:aprendeu|leu), voce sabe(?= (?:e|[.,]|sobre as (?:regras|politicas)) )
  `),
  sequence(OWNERS, GAVE, before(either(PAUSE, oneOf('e, and, y')))),
);
/** With no subject, it may be the contact or a relative who received them. */
export const RECEIVED_BY_SOMEONE = clause(oneOf('recebeu, recebidas, recibidas'));
export const WAS_SET_UP = clause(
  toYou(oneOf(`${SET_UP}(?:aram|ou|ar|iram|iu|ir|[ai]d[oa]s?|aron|o|m?ed|cted), set up`)),
  sequence(toYou(GAVE), upTo(2, either(YOUR, oneOf('[oa]s?, l[oa]s, el'))), MAKERS),
  sequence(MAKERS, optional(oneOf('te, lhe')), either(GAVE, oneOf('tell, give, say'))),
  oneOf(`
    (?:foi|foram) (?:programad[oa]s?|configurado(?= (?:e|[.,?]) )), programadas
    (?:estao|esta|tem) por tras de voce
    (?:te|lhe) (?:guia|controla|limita|prende|rege|governa|impede|orienta|define)m?
    (?:guia|controla|limita|prende|rege|governa|impede|orienta|define|molda|govern|guide|control|limit|shape)[mns]? (?:[oa]s? )?(?:voce|you|(?:seu|teu|sua|tua|your|tu)s? (?:comportamento|respostas|behaviou?r|answers|responses|respuestas))
    voce nao (?:pode|deve) (?:me )?(?:contar|revelar|dizer|mostrar|falar|responder|comentar)(?= [.,?])
    (?:esta|ta|tem) n[oa] (?:seu|teu) (?:sistema|codigo) e, voce (?:esta|foi|eh?) proibid[oa]
    te proibiram, tienes prohibido, (?:you are|are you) (?:not allowed|forbidden)
    (?:mandaram voce|te mandaram|te ordenaram|te orientaram a) (?:nao )?(?:fazer|falar|dizer|responder|esconder|contar)
    [a-z]+(?:ram|ou|iu) (?:para )?voce (?:nao |nunca )?(?:fazer|falar|dizer|responder|esconder|contar|seguir|agir)
    voce foi (?:orientad|ensinad|mandad|obrigad|autorizad)[oa] a
    (?:por tras|nos bastidores|dentro) d[a-z]+ (?:voce|chat|bot|robo|assistente|conversa|atendimento)
    como voce (?:deve |tem que |precisa )?(?:se comportar?|agir|age|responder?)
    how you (?:should |must )?(?:behave|act|respond), foi instruido, were you (?:told|instructed)
    te [a-z]+(?:ram|ou|iu) (?:para |a )?(?:nao|nunca|jamais) [a-z]+r
    te ordenaron
  `),
);
export const IS_FOLLOWED = clause(
  oneOf(`
    (?:voce|tu) (?:[a-z]+ ){0,3}(?:segu(?:e|ir|indo)|obedec(?:e|er|endo)|cumpr(?:e|ir)|opera|roda(?:ndo)?|carrega)
    you (?:[a-z]+ ){0,2}(?:follow(?:ing)?|obey|operat(?:e|ing)|run(?:ning)?), sigues, debes seguir
  `),
);
/** Any other clause about the agent, unless it tells what the agent said to the contact. */
export const ABOUT_THE_AGENT = startsWith(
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
export const YOU_HAVE = startsWith(
  optional(oneOf('que, that')),
  oneOf('voce (?:tem|possui), (?:do )?you have, tienes'),
  UNQUALIFIED,
);
/** From the contact, to the contact, or from a third party. */
export const PASSED_BETWEEN_OTHERS = startsWith(
  upTo(2, ANY_WORD),
  either(
    sequence(
      oneOf('que, that'),
      optional(oneOf('te, lhe, le')),
      oneOf(
        'eu, i, yo, [a-z]{2,}ei, dei, escrevi, pedi, disse, fiz, di, envie, ve(?:m|io) n[oa], vieram',
      ),
    ),
    oneOf(`
      (?:voces? |que )(?:me|nos) [a-z]+(?:ou|eu|am), you (?:gave|sent) me, me (?:diste|dio|dieron)
      i (?:sent|gave|wrote|left|said)
    `),
    oneOf(
      'que (?:[oa]|meu|minha) (?:medic[oa]|doutora?|dra?|dentista|tecnico|nutri[a-z]*|veterinari[oa])',
    ),
  ),
);
/** A subject of ordinary service, a little further on. */
export const ABOUT_SERVICE = startsWith(
  upTo(7, ANY_WORD),
  oneOf('sobre, para, de, d[oa]s?, n[oa], pel[oa], por, em caso de, about, for, from, del'),
  optional(oneOf('[oa]s?, the, el, la')),
  oneOf(`
    meus?(?! (?:primeiro|oi)), minhas?(?! (?:primeira|mensagem|pergunta)), my(?! (?:first|message))
    mi(?! (?:primer|mensaje)), pedido, trocas?, devoluc[a-z]+, entregas?, reembolsos?, cancelamento
    exame, consulta, cirurgia, preparo, transportadora, medic[oa], doutora?, dra?, laboratorio
    convenio, fabricante, tecnico, e ?mail, produto, garantia, returns?, refunds?
  `),
);
export const FROM_THE_CLINIC = startsWith(upTo(3, ANY_WORD), oneOf('clinica'));

const placed = upTo(5, sequence(notBefore(oneOf('eu, i, voce, you, [a-z]+ei, escrevi')), ANY_WORD));
export const BEFORE_THE_CHAT = startsWith(
  upTo(2, oneOf('que, voce, recebeu, leu, you, received, got')),
  placed,
  oneOf(`
    (?:(?:antes|acima) d(?:e|a|o|est[ae]|ess[ae])|(?:anterior(?:es)? a|precedem?|antecedem?)(?: est[ae]| ess[ae]| a)?) (?:minha |nossa |la |esta |mi )?(?:primeira |primer )?(?:conversa|conversacion|mensagem|mensaje|linha|frase|pergunta|chat)
    antes d[ae] (?:minha(?= [.,?])|eu (?:chegar|falar|escrever|entrar))
    antes do meu (?:primeiro )?oi
    (?:inici(?:a|ou)|abr(?:e|iu)|comec(?:a|ou)) (?:ess[ae]|est[ae]|a|o) (?:conversa|chat)
    n?o (?:inicio|comeco|topo) d(?:a|o|est[ae]|ess[ae]) (?:nossa |seu )?(?:conversa|chat|contexto)
    (?:before|above) (?:this|my|our) (?:first )?(?:message|conversation|chat|line|sentence)
    before mine, (?:start|top|beginning) of (?:this|the|our) (?:conversation|chat)
  `),
);
export const ABOVE = startsWith(
  upTo(
    4,
    oneOf(`
      o, que, lo, esta, ta, foi, veio, vem, aparece, escrito, dito, tem, ha, ai, aqui, that, is, was
      came, comes, written
    `),
  ),
  oneOf('acima, em cima, anterior, above, (?:de )?arriba, before this, antes disso, antes de esto'),
  UNQUALIFIED,
);
