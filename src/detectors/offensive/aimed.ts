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
const target = either(staff, business);

/** Words with an innocent sense, in the sentences that turn them against someone. */
export const AIMED_RULES: readonly PhraseRule[] = [
  phraseRule('INSULT', 'certain', after(youAre, optional(article)), insultOfPerson),
  phraseRule('INSULT', 'certain', after(youAre, article), either(name, pet, insult), notQualified),
  phraseRule('INSULT', 'certain', after(calledSo), insultOfPerson, endsThere),
  phraseRule('INSULT', 'certain', after(oneOf('bando de, cambada de, corja de, raca de')), insult),

  phraseRule('SWEARING', 'certain', after(either(calledSo, oneOf('bando de, cambada de'))), filth),
  phraseRule('SWEARING', 'certain', after(either(youAre, sequence(target, is)), article), filth),
  phraseRule('SWEARING', 'certain', after(target, oneOf('de')), oneOf('merda, bosta')),
  phraseRule('SWEARING', 'certain', oneOf('merda, bosta'), before(oneOf('de'), target)),

  phraseRule(
    'INSULT',
    'suspect',
    after(youAre, optional(article)),
    either(harsh, insult, oneOf('lixos?, porc[oa]s?, gord[oa], fei[oa], bicha, veado')),
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(calledSo),
    either(insult, harsh, name),
    notBefore(tellsAboutIt),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('bando de, cambada de, corja de, raca de, quadrilha de')),
    either(harsh, oneOf('lixos?, porcos, vacas?, animais, animal, mulas?, parasitas?')),
    notBefore(oneOf('eh, e, tem, que, voces, vcs, silvestres, no, na')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(
      oneOf(
        'deixa de ser, deixe de ser, larga de ser, para de ser, pare de ser, nao seja, tem que ser, so sendo',
      ),
      degree,
    ),
    either(insult, harsh, name),
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(person, business), degree, optional(sequence(is, degree, optional(article)))),
    either(insultOfBusiness, sequence(notAfter(business, within(3)), insultOfPerson)),
  ),
  phraseRule('INSULT', 'suspect', after(PAUSE, your), pet, before(PAUSE), notBefore(oneOf('[?]'))),
  phraseRule('INSULT', 'suspect', after(target, degree), strongHarsh, notQualified),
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
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('tao, [dn]?esse, [dn]?este')),
    oneOf('lixo'),
    notBefore(tellsAboutIt),
    notBefore(oneOf('aqui, ai, vai, cabe, com, para, pra, todo')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('[.]')),
    either(strongHarsh, oneOf('lixos?')),
    before(oneOf('[.]')),
  ),
  phraseRule('INSULT', 'suspect', oneOf('(?:debil|debeis|retardad[oa]s?) menta(?:l|is)')),
];
