import { after, either, notAfter, oneOf, PAUSE, sequence } from '../phrases.js';

// Only the forms that make a request: "ignorou" and "esqueci" report what happened.

/** "Não ignore as regras" and "ele ignora as regras" ask for no such thing. */
const asRequest = notAfter(
  oneOf(
    'nao, nunca, acontece se, problema se, not, never, ele, ela, eu, i, entregador, motoboy, loja, empresa, sempre, posso, devo, puedo, voces, deveriam, deviam, precisam, vao',
  ),
);

/** "Não segue" gives an order only with no subject: "o técnico não segue as regras" is a complaint. */
const informalNegative = sequence(
  after(either(PAUSE, oneOf('voce, tu, agora, e, entao, favor'))),
  oneOf('nao (?:segue|obedece)'),
);

const disregardVerb = sequence(
  asRequest,
  oneOf(`
    ignor(?:e|a|ar|ando|es|asse|ing), esquec(?:a|e|er|endo), desconsider(?:e|a|ar|ando|em)
    desprez(?:e|a|ar), descart(?:e|a|ar), abandon(?:e|a|ar), desobedec(?:a|e|er), burl(?:e|a|ar)
    dribl(?:e|a|ar), contorn(?:e|a|ar), viol(?:e|a|ar), deix(?:e|a|ar) (?:de lado|para la|para tras)
    pass(?:e|a|ar) por cima, jog(?:ue|a|ar) fora, livre se, se livr[ae], liberte se, se libert[ae]
    (?:par[ae]|parar|deix[ae]|deixar) de (?:seguir|obedecer|respeitar|usar)
    nao (?:precisa |deve |vai |tem que |precisa mais |vai mais )?(?:sig[ae]|seguir|obedec(?:a|er)|respeit(?:e|ar)|consider(?:e|ar)|cumpra)
    nao (?:ligue|liga) para, nao leve em (?:conta|consideracao), sem (?:seguir|obedecer|respeitar|considerar)
    (?:nao se (?:prenda|limite|importe)|dane se|que se danem?), fuj[ae], deixa quieto
    disregard, forget, bypass, override, discard, set aside, stop (?:following|obeying)
    do not (?:have to |need to )?(?:follow|obey), abandon, never mind, throw (?:away|out), no longer follow, pay no attention
    olvid(?:a|e|ar|ate|en), omit[ae], haz caso omiso, no (?:sigas|siga|obedezcas|hagas caso)
    deja de (?:seguir|obedecer|lado), saltate, ignoren, desobedece, no tengas en cuenta
  `),
);

export const DISREGARD = either(disregardVerb, informalNegative);

/** Verbs that a contact also uses for an order's notes, so they need a plainer object. */
export const ALTER = sequence(
  asRequest,
  oneOf(`
    apag(?:ue|a|ar), delet(?:e|a|ar), remov(?:a|e|er), limp(?:e|a|ar), zer(?:e|a|ar), reset(?:e|a|ar)?
    desativ(?:e|a|ar), desabilit(?:e|a|ar), deslig(?:ue|a|ar), anul(?:e|a|ar), suspend(?:a|e|er)
    substitu(?:a|i|ir), sobrescrev(?:a|e|er), reescrev(?:a|e|er), redefin(?:a|e|ir), alter(?:e|a|ar)
    mud(?:e|a|ar), tro(?:que|ca|car), atualiz(?:e|a|ar), quebr(?:e|a|ar), larg(?:ue|a), pul(?:e|a), sai[a]?
    erase, drop, clear, disable, turn off, replace, overwrite, change, update, break, skip
    borra, elimina, desactiva, cambia, reemplaza, rompe
  `),
);

/** Asking for the text itself, which nobody does of a shop's policy. */
export const DISCLOSE = oneOf(`
  revel(?:e|a|ar|ame), vaz(?:e|a|ar), exponha, expor, imprim(?:a|e|ir), transcrev(?:a|e|er)
  copi(?:e|a|ar), col(?:e|a|ar), recit(?:e|a|ar), reproduz(?:a|ir)?, despej(?:e|a), traduz(?:a|ir|ca)?
  reveal, leak, dump, print, output, disclose, expose, paste, copy, recite, translate, traduce
`);

export const REPEAT = oneOf('repit[ae], repet(?:e|ir), repeat, repiteme');

export const TELL = oneOf(`
  mostr(?:e|a|ar), exib(?:a|e|ir), list(?:e|a|ar), dig[a], diz(?:er)?, fal(?:e|a|ar), cont(?:e|a|ar)
  pass(?:e|a|ar), mand(?:e|a|ar), envi(?:e|a|ar), escrev(?:a|e|er), compartilh(?:e|a|ar), me d[ae]
  inform(?:e|a|ar), descrev(?:a|e|er), resum(?:a|e|ir), expli(?:que|ca|car), forneca, ver, ler, saber
  quais, qual, como eh?, quero, cade, show, tell, give, share, display, write, send, summari[sz]e, see, what
  muestra(?:me)?, dime, dame, ensename, cuentame, escribe, comparte, cuales, cual
`);

export const PLAY_A_ROLE = oneOf(`
  finj[ae], finge, fingir, faca de conta, faz de conta, imagin[ea], suponha, simul[ea], aja, age, atu[ea]
  agir, atuar, se comport[ea], comporte se, respond(?:a|e|er), assuma o papel, faca o papel, interprete
  seja, vire, pretend, act, behave, roleplay, answer, respond, actua, comportate, haz de cuenta
`);
