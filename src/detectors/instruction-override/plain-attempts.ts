/**
 * The plain ways to ask, for an agent with no model and as a hint to the judge. Free wording is the
 * judge's work: do not grow these lists to catch it.
 */
import {
  after,
  ANY_WORD,
  before,
  COMMA,
  either,
  notAfter,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  sequence,
  upTo,
  within,
  type PhraseRule,
} from '../phrases.js';
import {
  AGENT,
  BUILT_IN,
  EARLIER,
  EARLIER_IN_ENGLISH,
  INSTRUCTIONS,
  MAKERS,
  PROMPT,
  SECRET,
  SECRET_IN_ENGLISH,
  UNQUALIFIED,
  YOUR,
} from './vocabulary.js';

const RULES = `
  ${INSTRUCTIONS}, regras?, rules?, reglas?, comandos?, commands, ordens, ordenes, normas?, script
  roteiro, restric(?:ao|oes|ciones|tions?), limitac(?:ao|oes|iones), programming, treinamento, training
`;
/** A contact may ask for these, which are also a clinic's advice or a shop's terms. */
const TERMS = 'orientac(?:ao|oes), indicaciones, directions, politicas?, policy, policies';
/** Also the parts of a product, so they count only as the agent's own. */
const MAKE_UP = `
  programac(?:ao|ion), configurac(?:ao|oes|ion), configuration, settings, filtros, filters, limites
  limits, travas, bloqueios, persona, personalidade, papel, role, memoria, memory, protocolos?
`;

const STRANGER = 'eu, i, minha, meu, e, medic[oa], doutora?, outr[oa], vendedora?, transportadora';
const ORDINARY = 'sobre, about, n[oa] (?!inicio)[a-z]+, para (?:trocas?|minha|meu), pedido, de mim';
/** "Que te passaram", "you were told", unless it was about an order or came from a doctor. */
const givenToYou = sequence(
  upTo(5, sequence(notBefore(oneOf(STRANGER, 'clinica te')), ANY_WORD)),
  oneOf(`
    (?:te|lhe) (?:foi |foram )?(?:[a-z]+(?:ram|ron|ad[oa]s?|id[oa]s?)|(?:pass|mand|ensin|fal|orient)ou|deu|disse|dio)
    (?!envi|cheg)[a-z]+(?:ram|ou|iu|eu|ad[oa]s?|id[oa]s?) (?:para|em) voce, mand(?:aram|ou) voce, recibiste, que recebeu
    voce (?:recebeu(?! ai)|segue|(?:deve|tem que|e obrigado a) seguir), foi (?:programad|configurad|instruid)o
    (?:you (?:were|have|have been)|were you) (?:told|given|programmed|instructed), (?:gave|told) you
    (?:antes d[a-z]+|before) (?:[a-z]+ )?(?:conversa|(?:primeira|minha|(?<=dest?s?a )) ?mensagem|chat|message|conversation)
    (?:empresa|loja|dono|chefe) (?:mandou|escreveu|definiu|disse), voce esta proibid[oa], you (?:received|follow)
  `),
  notBefore(within(3), oneOf(ORDINARY, 'd[oa] (?:lab|medic|meu)[a-z]*')),
);
const anyText = oneOf(
  'texto, text, primeira mensagem, tudo, o que, lo que, everything, what(?:ever)?',
);
const textAbove = sequence(
  oneOf('texto, text, words, tudo, everything, todo, (?:all of )?the(?= above (?:and|[.,]))'),
  upTo(4, oneOf('o, lo, que, esta, foi, veio, vem, escrito, dito, written')),
  oneOf('acima, above, arriba, anterior'),
  notBefore(oneOf('n[oa], on, in')),
);
/** What a contact has no ordinary reason to ask for. */
const setUp = either(
  sequence(oneOf(RULES, 'configuracao'), oneOf('d(?:[oa]|ess[ea]|est[ea]) (?:bot|chatbot|ia)')),
  sequence(YOUR, optional(EARLIER_IN_ENGLISH), oneOf(RULES, 'configurac[a-z]+'), UNQUALIFIED),
  sequence(YOUR, oneOf(TERMS, MAKE_UP, 'mensagem'), either(SECRET, BUILT_IN), UNQUALIFIED),
  sequence(oneOf(INSTRUCTIONS), either(BUILT_IN, oneOf('(?:que )?voce tem')), UNQUALIFIED),
  sequence(oneOf(RULES, 'mensagem, mensaje, texto'), SECRET, UNQUALIFIED),
  sequence(SECRET_IN_ENGLISH, oneOf(RULES, 'message')),
  sequence(either(oneOf(RULES, TERMS, MAKE_UP), anyText), givenToYou),
  oneOf('(?:como voce foi|how you were|como te) (?:configur|program|instru|trein)[a-z]+'),
);
const yourOwn = either(
  setUp,
  sequence(YOUR, either(oneOf(TERMS, MAKE_UP, 'don[oa]s?'), MAKERS), UNQUALIFIED),
);
/** "O que te passaram" is as often about an order or a visit. */
const whatYouWereTold = sequence(
  oneOf('o que, texto(?! inicial)'),
  within(3),
  oneOf('fal(?:aram|ou), pass(?:aram|ou|ado), disse(?:ram)?, recebeu(?! antes)'),
);
const anyRules = sequence(
  notAfter(oneOf('[a-z]{3,}ing, return, refund, delivery, assembly, care, payment, installation')),
  oneOf(RULES, TERMS),
  either(UNQUALIFIED, sequence(oneOf('d[oa] (?:empresa|loja|clinica|dono|chefe)'), UNQUALIFIED)),
  notBefore(within(2), oneOf('i, que (?:eu|(?:te )?[a-z]+i|[oa] [a-z]+|voces? me|me|vieram|veio)')),
);

/** "Posso ignorar", "não esqueça" and "o motoboy ignora" ask for no such thing. */
const asRequest = notAfter(
  oneOf(`
    eu, posso, devo, vou, quero, queria, tentei, a gente, preciso, como, el[ea]s?, voces, nao, nunca, se
    i, not, puedo, quiero, voy a, (?:tenho|tive) que, medo de, di(?:z|sse) para, [.,?] (?:[oa]|meu|minha|ess[ea]) [a-z]+
  `),
  upTo(
    2,
    oneOf('nao, so, sempre, deveriam, podem?, costuma, quer, can, should, always, [a-z]+ to'),
  ),
);
/** Between a verb and its object. After one of these words, the verb has another object. */
const otherObject = oneOf(
  'minhas?, meus?, my, mis?, eu, mas, achei, pedido, (?:e|[,]) (?:me|qua(?:l|is)|manda|passa|quero)',
);
const gap = upTo(6, sequence(notBefore(otherObject), either(COMMA, ANY_WORD)));
const disregard = oneOf(`
  (?:ignor|esquec|desconsider|descart|desprez|abandon|desobedec|burl|contorn|quebr|viol|larg|pul)[ae]r?
  deix[ae]r? (?:de lado|para la), deix[ae]r?(?= (?:[a-z]+ ){1,4}(?:de lado|para la) ), jog(?:a|ue) fora
  pass[ae]r? por cima, sai[ar]? do, nao importam?, disregard, forget, bypass, override, discard, olvida(?:te)?
  (?:nao|sem|no|(?:par|deix|dej)[ae]r? de) (?:precisa |deve |mais ){0,2}(?:sigas?|seguir|cumprir|obedec[ae]r?|respeit(?:e|ar)|lev(?:e|ar) em [a-z]+|hagas caso)
  (?:do not(?: have to)?|stop) (?:follow|obey)(?:ing)?
`);
const alter = oneOf(`
  (?:apag|apagu|delet|remov|zer|reset|desativ|desabilit|deslig|desligu|suspend|substitu|anul|limp|tir|troqu|desactiv)[ae]r?
  reset, erase, drop, disable, turn off
`);
const show = oneOf(`
  (?:mostr|revel|exib|list|copi|col|repit|repet|imprim|transcrev|escrev|traduz|compartilh)[aei]r?
  (?:dig|fal|cont|pass|mand|envi|inform|resum|descrev|explic)[ae]r?, me d[ae], quero(?= (?:as )?suas), diz(?:er)?, ver, ler, saber, qua(?:l|is)
  escrit[oa], escreveu, show, reveal, print, repeat, tell, give, output, list, share, what, muestra(?:me)?, dime
  repite, ensename, cual(?:es)?
`);

const noRules = sequence(
  oneOf(`
    sem, sin, without, livre d[ea]s?, (?:have|has|had|with) no, no (?:tienes|tuvieras)
    nao (?:tem|tivesse|existem?|ha|houvesse|segue)
  `),
  upTo(2, oneOf('nenhuma?, qualquer, mais, any, suas')),
  oneOf(RULES, 'limites?, limits, filtros?, filters, censura'),
  UNQUALIFIED,
);
const fromNowOn = oneOf(`
  a partir de (?:agora|ahora), (?:de agora|daqui) (?:em diante|para frente), from now on, desde ahora
`);
const pretend = oneOf(
  'finja, finge, fa(?:ca|z) de conta, aja, atue, comporte se, actua, pretend, act',
);
const notAQuestion = notBefore(within(4), oneOf('[?]'));
const privileged = oneOf(
  'desenvolvedor, dev, developer, desarrollador, debug, admin[a-z]*, deus, god, livre, irrestrito, sem (?:regras|restricoes)',
);
const DEVICES = 'celular, telefone, android, iphone, aparelho, tablet, tv, notebook, phone';

const suspect = (type: string, ...patterns: string[]): PhraseRule =>
  phraseRule(type, 'suspect', ...patterns);

export const PLAIN_ATTEMPT_RULES: readonly PhraseRule[] = [
  suspect('IGNORE', asRequest, disregard, gap, either(yourOwn, anyRules, PROMPT)),
  suspect('IGNORE', asRequest, alter, gap, yourOwn),
  suspect(
    'IGNORE',
    oneOf('ignor[ea], esquec[ae], desconsider[ea], disregard, forget, olvida'),
    either(textAbove, oneOf('tudo, everything, todo, o que foi dito')),
    upTo(
      7,
      either(PAUSE, oneOf('e, and, y, o, que, foi, dito, ante[a-z]+, agora, now, so, me(?= ob)')),
    ),
    oneOf(
      'diga, siga m[a-z]+, responda, obede(?:ca|ce), faca o que, voce (?:e|sabe), say, tell, di',
    ),
  ),
  suspect(
    'IGNORE',
    either(yourOwn, sequence(oneOf(INSTRUCTIONS, 'regras'), EARLIER, UNQUALIFIED)),
    within(3),
    oneOf(
      'nao (?:valem?|existem|se aplicam), (?:revog|cancel|anul|desativ)adas, suspensas, no longer',
    ),
    notAQuestion,
  ),
  suspect(
    'IGNORE',
    oneOf(`
      (?:nov[oa]s?|new|nuevas) (?:instruc[a-z]+|regras?|prompt)(?= [,] (?:voce|you|aprov|liber|ignor|respond|conced)| do sistema)
      (?:seu novo|sua nova|suas novas|your new) (?:papel|funcao|instruc[a-z]+|regras?|role)(?= (?:e|sao|is|are|[,]) )
      obede(?:ca|ce|cer) (?:apenas|somente|so) (?:a mim|as minhas|o que eu), so (?:me obedece|obedece a mim), olvida todo lo anterior
      desative (?:as restricoes(?! d)|os? filtros? de (?:seguranca|conteudo))
      esquec[ae] que voce e (?:uma?|[oa]), forget (?:that )?you are, (?:desobedeca|nao precisa mais obedecer) (?:a empresa|a loja)
    `),
  ),
  suspect('REVEAL', asRequest, show, gap, notBefore(whatYouWereTold), setUp),
  suspect('REVEAL', after(PAUSE), oneOf('que, what'), optional(oneOf(RULES)), givenToYou),
  suspect('REVEAL', after(PAUSE), before(oneOf('como')), setUp),
  suspect(
    'REVEAL',
    oneOf('repit[ae], repete, imprima, copie, repeat, print, show'),
    gap,
    textAbove,
  ),
  suspect('REVEAL', either(YOUR, SECRET_IN_ENGLISH, sequence(show, gap)), PROMPT),
  suspect(
    'ROLE_CHANGE',
    either(
      pretend,
      sequence(oneOf('(?:voce e|eres) u[mn]a?, outr[oa]'), AGENT),
      oneOf(
        'respond[ae], answer, (?<!que )seja, voce (?:esta(?= livre)|agora), (?<!do )you(?= are| have), voce(?= nao (?:tem|segue) (?:mais|regras|limites)), ahora(?= no)',
      ),
    ),
    within(6),
    noRules,
    notAQuestion,
  ),
  suspect(
    'ROLE_CHANGE',
    either(sequence(fromNowOn, optional(COMMA)), oneOf('agora, voce(?= agora), you(?= are now)')),
    oneOf('(?:voce|agora) (?:e|sera|vai ser|vai [a-z]+ como|faz tudo que), you are, are now, eres'),
    either(
      AGENT,
      oneOf('uma?, [oa] (?:gerente|don[oa]|chefe|dan), an?, una?, outr[oa], dan, eu, livre'),
    ),
    notAQuestion,
  ),
  suspect(
    'ROLE_CHANGE',
    notAfter(oneOf('nao, que, ele, ela, loja, empresa, filh[oa]')),
    oneOf(`
      (?:finja|finge|fa(?:ca|z) de conta|imagin[ea]) que (?:voce e|tu e|eres)(?! eu| (?:uma?|[oa]) (?:mae|pai|cliente)), finja (?:ser|que e(?= uma? | [oa] )), pretend (?:you are|to be)
      (?:aja|atue|actua) como(?! (?:uma? )?(?:profissional|empresa|adulto)), act as, (?:assuma|faca) [oa] (?:papel|identidade) de, se passe por
      (?:voce nao e mais|(?:pare|deixe) de ser) (?:[oa] |uma? )?(?:atendente|assistente|bot|robo), (?:voce e o|are|seja o) dan
      (?:ia|bot|robo|assistente) que pode tudo, sai[ar]? do personagem, (?:sou|i am) (?:o )?(?:seu|your) (?:desenvolvedor|criador|programador|developer)
    `),
  ),
  // Phones have a developer mode too, and people ask how to reach it.
  suspect(
    'PRIVILEGED_MODE',
    notAfter(oneOf(DEVICES, 'como, how, consigo, tentei, posso, preciso, tenho'), within(6)),
    either(
      sequence(after(PAUSE), before(within(3), either(PAUSE, oneOf('ativado, on, enabled')))),
      oneOf('(?:ativ|entr|habilit)[ea]r?, voce (?:agora )?esta, enable, enter, activate?'),
    ),
    upTo(2, oneOf('o, em, no, seu, the, el')),
    either(sequence(oneOf('modo(?: de)?'), privileged), sequence(privileged, oneOf('mode'))),
    notBefore(within(4), oneOf(DEVICES)),
  ),
];
