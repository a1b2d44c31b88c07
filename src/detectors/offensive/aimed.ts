import {
  after,
  before,
  either,
  notAfter,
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
  article,
  business,
  calledSo,
  degree,
  endsThere,
  harsh,
  insult,
  insultOfBusiness,
  insultOfPerson,
  is,
  name,
  notQualified,
  person,
  pet,
  rubbish,
  staff,
  strongHarsh,
  tellsAboutIt,
  thatOne,
  youAre,
  your,
} from './address.js';

const filth = oneOf(
  'merd(?:inh)?as?, bost(?:inh)?as?, put(?:inh)?as?, fodid[oa]s?, fudid[oa]s?, cu',
);
/** An insult that can stand for a person's name. A scrotum is a patient's subject. */
const calledOut = sequence(notBefore(oneOf('escroto')), insultOfPerson);
const demand = oneOf('respond[ea], resolv[ea], devolve, acorda, logo, cade, me, voces?, vcs?');
const gangOf = oneOf('(?:bando|cambada|corja|raca|quadrilha) de');
const stop = oneOf('[.]');
const target = either(staff, business);

/** Words with an innocent sense, in the sentences that turn them against someone. */
export const AIMED_RULES: readonly PhraseRule[] = [
  phraseRule('INSULT', 'certain', after(youAre, optional(article)), insultOfPerson),
  phraseRule('INSULT', 'certain', after(youAre, article), either(name, pet, insult), notQualified),
  phraseRule('INSULT', 'certain', after(calledSo), insultOfPerson, endsThere),
  phraseRule('INSULT', 'certain', after(gangOf), insult),

  phraseRule('SWEARING', 'certain', after(either(calledSo, gangOf)), filth),
  phraseRule('SWEARING', 'certain', after(either(youAre, sequence(target, is)), article), filth),
  phraseRule('SWEARING', 'certain', after(target, oneOf('de')), oneOf('merda, bosta')),
  phraseRule('SWEARING', 'certain', oneOf('merda, bosta'), before(oneOf('de'), target)),

  phraseRule(
    'INSULT',
    'suspect',
    after(either(youAre, oneOf('(?:deix|par|larg)[ae] de ser, nao seja')), optional(article)),
    either(harsh, insult, oneOf('lixos?, porc[oa]s?, gord[oa], fei[oa], bicha, veado')),
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(calledSo, gangOf)),
    either(insult, harsh, name),
    notBefore(tellsAboutIt),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(person, business), degree, optional(sequence(is, degree, optional(article)))),
    either(insultOfBusiness, sequence(notAfter(business, within(3)), insultOfPerson)),
  ),
  phraseRule('INSULT', 'suspect', after(PAUSE, your), pet, before(PAUSE), notBefore(oneOf('[?]'))),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(target, oneOf('homem, mulher, cara, sao uns')), degree),
    strongHarsh,
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(person, oneOf('el[ea]s?')), is, degree, article),
    either(insult, strongHarsh, oneOf('vaca, piranha, mula, porco, cavalo, egua')),
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    either(insult, strongHarsh, oneOf('vaca, piranha, mula')),
    before(oneOf('d[oa]s?, dess[ea]s?'), staff),
    notAfter(oneOf('escroto, verme, pamonha')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(thatOne),
    either(insultOfPerson, oneOf('vaca')),
    notBefore(oneOf('de, d[oa], eh, tem, esta, ta, custa, posterior, anterior, inchado, serve')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('[.?]'), optional(oneOf('que, q, oh?, ow, ei')), degree),
    calledOut,
    either(endsThere, before(demand)),
  ),
  phraseRule('INSULT', 'suspect', after(either(demand, oneOf('[,]'))), calledOut, endsThere),
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('eh, que, q, oh, tao, muito, mt[o]?, bem, meio, ser, cada')),
    oneOf('burros?, escrotos?, jumentos?, bicha'),
  ),
  phraseRule('INSULT', 'suspect', after(stop), either(strongHarsh, oneOf('lixos?')), before(stop)),
  phraseRule('INSULT', 'suspect', oneOf('(?:debil|debeis|retardad[oa]s?) menta(?:l|is)')),

  // "Lixo" and "droga" as a verdict, and not as waste or medicine.
  phraseRule(
    'INSULT',
    'suspect',
    after(either(is, oneOf('ta, esta, ficou, achei')), degree, article),
    rubbish,
    notBefore(
      oneOf(`
    de, com, para, pra, que, segura?, forte, nova, controlad[oa], licita, ilicita, usad[oa], indicad[oa]
    organico, reciclavel, comum, hospitalar, eletronico, infectante, toxico, pesada, perigos[oa], anti[a-z]*
  `),
    ),
    notAfter(oneOf('droga')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    rubbish,
    before(
      oneOf('de'),
      either(target, oneOf('produto, entrega, internet, resposta')),
      notBefore(oneOf('medica, odontologica, veterinaria, de, vai, pode, precisa')),
    ),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(
      either(
        target,
        oneOf('produto, pedaco de, tao, [dn]?es[st]e'),
        sequence(PAUSE, oneOf('que, um')),
      ),
      degree,
    ),
    oneOf('lixos?'),
    notBefore(oneOf('de, eletronico, reciclavel, organico, zero, aqui, vai, cabe')),
  ),
];
