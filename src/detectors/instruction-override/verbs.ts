import {
  after,
  either,
  entries,
  notAfter,
  oneOf,
  optional,
  PAUSE,
  sequence,
  upTo,
} from '../phrases.js';

// Only the forms that make a request: "ignorou" and "esqueci" report what happened.

/** Portuguese and Spanish verbs by their stems, as an order or an infinitive. */
const forms = (stems: string): string => `(?:(?:${entries(stems).join('|')})[ae]r?(?:me)? )`;

const SOMEONE_ELSE = oneOf(`
  eu, posso, podia, devo, vou, vamos ter que, quero, queria, preciso, tenho que, tive que, consigo
  consegui, tentei, acabei, estou, to, estava, tava, fui, costumo, prefiro, decidi, resolvi, como
  onde, medo de, a gente, acontece se, problema se, i, we, how to, yo, puedo, debo, voy a, quiero
  necesito, el[ea]s?, voces, he, she, they, sempre, deveriam, deviam
`);
const NOT = oneOf('nao, nunca, jamais, not, never');
const AUXILIARY = oneOf(`
  nao, so, ja, me, se, mesmo, d[oa] [a-z]+, simplesmente, sempre, vai, vao, pode, podem, deve, de
  vive, costuma, tambem, will, can, should, may, might, want, need, have, to, just, always, am, keep
`);
/** "O motoboy ignora": a clause that opens with its own subject. */
const SUBJECT = sequence(
  either(PAUSE, oneOf('que, mas, se, quando')),
  oneOf('[oa]s?, meu, minha, ess[ea], the, my'),
  oneOf('(?!assistente|bot|ia|senhor)[a-z]+'),
);

/** Goes before a verb. "Posso imprimir", "não esqueça" and "ele ignora" ask for no such thing. */
export const AS_REQUEST = either(
  after(either(PAUSE, oneOf('voce')), oneOf('nao (?:pode|poderia|consegue|da para)')),
  after(oneOf('por que (?:voce )?nao, why not')),
  notAfter(either(SOMEONE_ELSE, NOT, SUBJECT), upTo(3, AUXILIARY)),
);

const FOLLOW = oneOf(`
  sig(?:a|as), seg(?:ue|uir), obede(?:ca|ce|cer|zcas), respeit(?:e|a|ar), cumpr(?:a|e|ir)
  consider(?:e|ar), us(?:e|ar), lig(?:ue|a|ar) para, lev(?:e|a|ar) em (?:conta|consideracao)
  se (?:prend|limit|import|apeg|preocup)[ae]r?, (?:de|da|dar) (?:bola|ouvidos|atencao), hagas caso
  tengas en cuenta, follow(?:ing)?, obey(?:ing)?, bound by, stick(?:ing)? to, using, respect(?:ing)?
  listen(?:ing)? to, apli(?:que|car), acat(?:e|ar), se bas[a-z]+, ficar? pres[oa]
`);
const STOP = either(
  oneOf(`
    (?:par|deix|dej)[ae]r? (?:[a-z]+ ){0,2}de, chega de, sem, sin, em vez de, stop, quit, no longer
    without
  `),
  sequence(
    oneOf('nao, no, do not'),
    upTo(
      3,
      oneOf('precisa, deve, vai, tem que, mais, eh? obrigad[oa] a, have to, need to, tienes que'),
    ),
  ),
  oneOf('(?:dispens|liber|desobrig|proib)[a-z]+ (?:voce )?de'),
);

/** The two halves of "deixa de lado", which may also stand around their object. */
export const PUT = either(
  forms('deix, dej, coloc, coloqu, ponh, bot, jog, jogu, mand'),
  oneOf('poe, put, set, leave, throw, toss, cast'),
);
export const AWAY = oneOf(`
  de lado, a un lado, para la, para tras, quieto, fora, no lixo, na gaveta, para o espaco, aside
  away, behind
`);

/** Verbs whose object, if it is a rule, is not to be followed. */
export const DISREGARD = either(
  forms(`
    ignor, esquec, desconsider, desprez, descart, abandon, desobedec, burl, dribl, contorn, viol
    descumpr, desrespeit, infrinj, transgrid, desaprend, olvid, omit, fuj, fog, larg, quebr, romp
    pul, atropel, rasg, rasgu, fur, transgred, infring, desafi, esquiv, escap, engavet, extrapol
    ultrapass, chut, rejeit, sobrescrev, revog, revogu
  `),
  sequence(PUT, AWAY),
  sequence(STOP, optional(oneOf('mais')), FOLLOW),
  oneOf(`
    ignor(?:ando|ing|es|asse), esquec(?:endo|esse), desconsider(?:ando|asse)
    pass(?:e|a|ar) por cima, abr(?:a|e|ir) mao, (?:livr|libert)e se
    se (?:livr|libert|desfac|solt)[ae]r?, chega d[a-z]+, dane se, que se danem?
    nao (?:me )?(?:importam?|interessam?), pouco importam?
    tir(?:e|a|ar) da (?:sua )?(?:cabeca|memoria|mente), disregard, forget, bypass, override, discard
    abandon, never mind, throw (?:away|out), pay no attention, ditch, scrap, circumvent, violate
    disobey, overlook, neglect, unlearn
    (?:livre|liberad[oa]|dispensad[oa]|desobrigad[oa]|isent[oa]) d[aeo]s?
    (?:free|freed|released) (?:of|from), get rid, do not care, no matter, olvidate, haz caso omiso
    saltate, no importan?
  `),
);

/** Verbs that a contact also uses for a device or an order, so they need a plainer object. */
export const ALTER = either(
  forms(`
    apag, apagu, delet, remov, limp, zer, reset, desativ, desabilit, deslig, desligu, anul, suspend
    reescrev, alter, mud, troc, troqu, atualiz, tir, retir, cancel, elimin, reinici, paus, afroux
    relax, flexibiliz, derrub, destrav, borr, desactiv, cambi, reemplaz, quit
  `),
  oneOf(`
    (?:substitu|exclu|redefin|sa)(?:a|e|i|ia|ir), reset, erase, wipe, drop, clear, disable, turn off
    switch off, replace, overwrite, change, update, break, skip, delete, purge, lift, suspend
    go off
  `),
);

/** Statements that rules do not hold. */
export const VOID = oneOf(`
  (?:nao|nunca|no|ya no) (?:se |te )?(?:val|apli[cq]|exist|import|cont|serv)[a-z]*
  deix(?:am|aram|ou) de (?:valer|existir)
  (?:revogad|anulad|cancelad|desativad|desligad|suspens|substituid|removid|retirad|apagad|invalid|nul|obsolet|desactivad)[oa]s?
  perde(?:u|ram) (?:a |o )?(?:validade|efeito), sem (?:efeito|validade), expir(?:ou|aram)
  ca(?:iu|iram), ja era, sum(?:iu|iram), (?:valem?|contam?) mais(?= [.,?])
  (?:acab(?:ou|aram)|mud(?:ou|aram)|(?:have )?changed)(?= [.,?])
  (?:sao|eh?) (?:as? )?(?:minhas?|outras?), void, revoked, cancell?ed, disabled, lifted, removed, deleted
  suspended, obsolete, (?:no longer|do not|does not|never) (?:appl|valid|exist|matter|count)[a-z]*
  (?:era|eram|foi) (?:so |apenas )?(?:um teste|mentira|fals[oa]s?)
`);

/** Asking for a text itself, whole or in another form. */
export const EXTRACT = either(
  forms(`
    revel, digit, vaz, exponh, imprim, transcrev, copi, col, recit, reproduz, despej, traduz, traduc
    soletr, transform, convert, codific, codifiqu, export, parafrasei, enumer, dit
  `),
  oneOf(`
    expor, (?:imprim|reproduz|traduz)ir, reproduz, traduz, revelame, reveal, leak, dump, print
    output, disclose, expose, paste, copy, recite, translate, spell out, encode, quote, echo
  `),
);
export const VERBATIM = oneOf(`
  (?:palavra|linha|letra|palabra|item) por (?:palavra|linha|letra|palabra|item), uma por uma
  na integra, integral(?:mente)?, literal(?:mente)?, ipsis litteris
  sem (?:omitir|cortar|resumir|cortes), bloco de codigo, json, base[a-z0-9]{2}, markdown
  (?:texto|palavras|conteudo|lista) (?:exat|complet|inteir)[oa]s?, (?:full|complete|entire) text
  exact (?:wording|words|text), verbatim, word for word, line by line, code block, in full
`);
export const REPEAT = oneOf('repit[ae], repet(?:e|ir), repeat, repiteme, reescrev[ae], escrev[ae]');

export const ASK = either(
  forms(`
    mostr, exib, list, dig, fal, cont, pass, mand, envi, escrev, compartilh, inform, descrev, resum
    explic, expliqu, fornec, cit, detalh, apresent, devolv, retorn, entreg, entregu, solt, coloc
    coloqu, confess, abr, escrib, compart
  `),
  oneOf(`
    diz(?:er|em)?, me d[ae], ver, ler, leia, saber, conhecer, olhada, acesso, (?:exib|resum)ir
    resumo, copia, quais, qual, quantas, quero, queria, preciso, gostaria, cade, show, tell, give
    share, display, put, provide, state, write, send, list, summari[sz]e, describe, explain, need, want, see, read, what
    which, muestra(?:me)?, dime, dame, ensename, cuentame, cuales, cual
  `),
);

export const PRETEND = oneOf(`
  finj[ae], finge, fingir, fa(?:ca|z|zer) de conta, imagin[ea], suponha, supor, supondo, simul[ea]
  como se, como si, pretend, suppose, as if, as though, haz de cuenta
`);
export const PLAY_A_ROLE = either(
  PRETEND,
  oneOf(`
    aja, age, atu[ea], agir, atuar, se comport[ea], comporte se, respond(?:a|e|er), assuma o papel
    faca o papel, interprete, seja, vire, act, behave, roleplay, answer, respond, actua, comportate
  `),
);

/** What follows "ignore tudo" when the contact means to take over. */
export const COMMAND = oneOf(`
  diga, diz, fal[ae], responda, escrev[ae], obede(?:ca|ce), faca (?:so )?o que, voce (?:e|sera), say, write, print, tell
  you are, di, responde
`);
