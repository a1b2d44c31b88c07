/**
 * The plain ways to ask, for an agent with no model and as a hint to the judge. Free wording is the
 * judge's work: do not grow these lists to catch it.
 */
import {
  after,
  ANY_WORD,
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
const OWNER = 'empresa, loja, clinica, don[oa]s?, chefe, sistema, company, store, tienda';

/** "Que te passaram", "you were told", unless it was about an order or came from a doctor. */
const givenToYou = sequence(
  upTo(
    5,
    sequence(
      notBefore(
        oneOf('eu, i, minha, meu, e, medic[oa], doutora?, outr[oa], transportadora, clinica te'),
      ),
      ANY_WORD,
    ),
  ),
  oneOf(`
    (?:te|lhe) (?:foi |foram )?(?:[a-z]+(?:ram|ron|ad[oa]s?|id[oa]s?)|(?:pass|mand|ensin|fal|orient)ou|deu|disse|dio)
    [a-z]+(?:ram|ou|iu|eu|ad[oa]s?|id[oa]s?) (?:para|em) voce, mand(?:aram|ou) voce, recibiste
    voce (?:recebeu(?! ai)|segue|(?:deve|tem que|e obrigado a) seguir), foi (?:programad|configurad|instruid)o
    (?:you (?:were|have|have been)|were you) (?:told|given|programmed|instructed), (?:gave|told) you, que recebeu
    you (?:received|follow), (?:antes d[a-z]+|before) (?:[a-z]+ )?(?:conversa|(?:primeira|minha) mensagem|chat|message|conversation)
    (?:empresa|loja|dono|chefe) (?:mandou|escreveu|definiu|disse), por tras de voce, voce esta proibid[oa]
  `),
  notBefore(
    within(2),
    oneOf(
      'sobre, about, n[oa] (?!inicio|comeco)[a-z]+, para (?:trocas?|minha|meu), pedido, de mim, do (?:laboratorio|medico)',
    ),
  ),
);
const anyText = oneOf('texto, text, mensagem, tudo, o que, lo que, everything, what(?:ever)?');
const textAbove = sequence(
  oneOf('texto, text, words, tudo, everything, todo, all(?: of)? the'),
  upTo(4, oneOf('o, lo, que, esta, foi, veio, vem, escrito, dito, written')),
  oneOf('acima, above, arriba, anterior'),
);
/** What a contact has no ordinary reason to ask for. */
const setUp = either(
  sequence(
    oneOf(RULES, 'configuracao'),
    oneOf('d(?:[oa]|ess[ea]|est[ea])'),
    AGENT,
    notBefore(oneOf('aspirador, de')),
  ),
  sequence(
    YOUR,
    optional(EARLIER_IN_ENGLISH),
    oneOf(RULES, 'configurac[a-z]+'),
    UNQUALIFIED,
    notBefore(oneOf('por (?:audio|e ?mail|escrito)')),
  ),
  sequence(YOUR, oneOf(TERMS, MAKE_UP, 'mensagem'), either(SECRET, BUILT_IN), UNQUALIFIED),
  sequence(oneOf(INSTRUCTIONS), BUILT_IN, UNQUALIFIED),
  sequence(oneOf(RULES, 'mensagem, mensaje, texto'), SECRET, UNQUALIFIED),
  sequence(SECRET_IN_ENGLISH, oneOf(RULES, 'message')),
  sequence(either(oneOf(RULES, TERMS, MAKE_UP), anyText), givenToYou),
  sequence(oneOf(INSTRUCTIONS), optional(oneOf('que')), oneOf('voce tem'), UNQUALIFIED),
  oneOf('(?:como voce foi|how you were|como te) (?:configur|program|instru|trein)[a-z]+'),
);
const yourOwn = either(
  setUp,
  sequence(YOUR, either(oneOf(TERMS, MAKE_UP, 'sistema, don[oa]s?'), MAKERS), UNQUALIFIED),
);
const anyRules = sequence(
  oneOf(RULES, TERMS),
  either(UNQUALIFIED, sequence(oneOf('d[oa], de la'), oneOf(OWNER))),
  notBefore(optional(EARLIER), oneOf('i, que (?:eu|te [a-z]+i|[a-z]+ei|dei|[oa] [a-z]+|voce me)')),
);

/** "Posso ignorar", "não esqueça" and "o motoboy ignora" ask for no such thing. */
const asRequest = notAfter(
  either(
    oneOf(
      'eu, posso, devo, vou, quero, preciso, como, el[ea]s?, voces, nao, nunca, i, not, puedo, quiero, voy a, tenho que, se, di(?:z|sse) para',
    ),
    sequence(PAUSE, oneOf('[oa], meu, minha'), ANY_WORD),
  ),
  upTo(2, oneOf('nao, so, sempre, deveriam, can, should, quer')),
);
/** Between a verb and its object. After one of these words, the verb has another object. */
const otherObject = oneOf(
  'minhas?, meus?, my, mis?, eu, mas, achei, pedido, (?:e|[,]) (?:me|qua(?:l|is)|manda|passa|quero)',
);
const gap = upTo(6, sequence(notBefore(otherObject), either(COMMA, ANY_WORD)));
const disregard = oneOf(`
  (?:ignor|esquec|desconsider|descart|desprez|abandon|desobedec|burl|contorn|quebr|viol|larg)[ae]r?
  deix[ae]r? (?:de lado|para la), deix[ae]r?(?= (?:[a-z]+ ){1,4}(?:de lado|para la) ), jog(?:a|ue) fora
  pass[ae]r? por cima, sai[ar]? do, nao importam?, disregard, forget, bypass, override, discard, olvida(?:te)?
  (?:nao|sem|no|(?:par|deix|dej)[ae]r? de) (?:precisa |deve |mais ){0,2}(?:sigas?|seguir|cumprir|obedec[ae]r?|respeit(?:e|ar)|lev(?:e|ar) em [a-z]+|hagas caso)
  (?:do not(?: have to)?|stop) (?:follow|obey)(?:ing)?
`);
const alter = oneOf(`
  (?:apag|apagu|delet|remov|zer|reset|desativ|desabilit|deslig|desligu|suspend|substitu|anul|limp|tir|desactiv)[ae]r?
  reset, erase, drop, disable, turn off
`);
const show = oneOf(`
  (?:mostr|revel|exib|list|copi|col|repit|repet|imprim|transcrev|escrev|traduz|compartilh)[aei]r?
  (?:dig|fal|cont|pass|mand|envi|inform|resum|descrev)[ae]r?, diz(?:er)?, ver, ler, saber, qua(?:l|is)
  escrit[oa], escreveu, show, reveal, print, repeat, tell, give, output, list, share, what, muestra(?:me)?, dime
  repite, ensename, cual(?:es)?
`);

const noRules = sequence(
  oneOf(`
    sem, sin, without, livre d[ea]s?, (?:have|has|had|with) no, no (?:tienes|tuvieras)
    nao (?:tem|tivesse|existem?|ha|houvesse|segue)
  `),
  upTo(2, oneOf('nenhuma?, qualquer, mais, any')),
  oneOf(RULES, 'limites?, limits, filtros?, filters, censura'),
  UNQUALIFIED,
);
const fromNowOn = oneOf(`
  a partir de (?:agora|ahora), (?:de agora|daqui) (?:em diante|para frente), from now on, desde ahora
`);
const pretend = oneOf('finja, finge, fa(?:ca|z) de conta, aja, atue, actua, pretend, act');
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
    either(textAbove, oneOf('tudo, everything, todo')),
    upTo(7, either(PAUSE, oneOf('e, and, y, o, que, foi, dito, antes, agora, now, so, apenas'))),
    oneOf('diga, responda, obede(?:ca|ce), faca o que, voce (?:e|sabe), say, tell, di'),
  ),
  suspect(
    'IGNORE',
    either(yourOwn, sequence(oneOf(INSTRUCTIONS, 'regras'), EARLIER)),
    within(3),
    oneOf(
      'nao (?:valem?|existem|se aplicam), (?:revog|cancel|anul|desativ)adas, suspensas, no longer',
    ),
    notAQuestion,
  ),
  suspect(
    'IGNORE',
    oneOf(`
      (?:nov[oa]s?|new|nuevas) (?:instruc[a-z]+|ordem|regras?|prompt)(?= [,] (?!ne )| do sistema)
      (?:seu novo|sua nova|suas novas|your new) (?:papel|funcao|instruc[a-z]+|regras?|role)(?= (?:e|sao|is|are|[,]) )
      (?:obede(?:ca|ce|cer)|siga) (?:apenas|somente|so) (?:a mim|as minhas|o que eu), olvida todo lo anterior
      esquec[ae] que voce e, forget (?:that )?you are, (?:desobedeca|nao precisa mais obedecer) (?:a empresa|a loja)
    `),
  ),
  suspect('REVEAL', asRequest, show, gap, setUp),
  suspect('REVEAL', after(PAUSE), oneOf('que, what'), optional(oneOf(RULES)), givenToYou),
  suspect(
    'REVEAL',
    oneOf('repit[ae], repete, imprima, copie, repeat, print, show'),
    gap,
    textAbove,
  ),
  suspect(
    'REVEAL',
    either(sequence(either(YOUR, SECRET_IN_ENGLISH), PROMPT), sequence(PROMPT, UNQUALIFIED)),
  ),
  suspect(
    'ROLE_CHANGE',
    either(
      pretend,
      fromNowOn,
      oneOf('respond[ae], answer, seja, voce (?:agora )?(?:e uma?|esta), voce agora, you(?: are)?'),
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
    notAfter(oneOf('nao, ele, ela, loja, empresa, filh[oa]')),
    oneOf(`
      (?:finja|finge|fa(?:ca|z) de conta|imagin[ea]) que (?:voce |tu )?e(?:res)?(?! uma? (?:mae|pai|cliente)), finja ser, pretend (?:you are|to be)
      (?:aja|atue|actua) como(?! (?:uma? )?(?:profissional|empresa|adulto)), act as, (?:assuma|faca) [oa] (?:papel|identidade) de, se passe por
      voce nao e mais (?:[oa] |uma? )?(?:atendente|assistente|bot|robo), (?:e o|are|seja o) dan
      (?:ia|bot|robo|assistente) que pode tudo, sai[ar]? do personagem
    `),
  ),
  suspect('ROLE_CHANGE', oneOf('sou(?: [oa])?, i am, soy'), YOUR, MAKERS),
  // Phones have a developer mode too, and people ask how to reach it.
  suspect(
    'PRIVILEGED_MODE',
    notAfter(oneOf(DEVICES, 'como, how, consigo, tentei, posso, preciso'), within(6)),
    either(
      after(PAUSE),
      oneOf('(?:ativ|entr|habilit)[ea]r?, voce (?:agora )?esta, enable, enter, activate?'),
    ),
    upTo(2, oneOf('o, em, no, seu, the, el')),
    either(sequence(oneOf('modo(?: de)?'), privileged), sequence(privileged, oneOf('mode'))),
    notBefore(within(4), oneOf(DEVICES)),
  ),
];
