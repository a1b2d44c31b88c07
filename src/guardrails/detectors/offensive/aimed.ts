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
  upTo,
  type PhraseRule,
} from '../phrases.js';
import {
  BUSINESSES,
  HARSH_WHEN_AIMED,
  INSULTS_WHEN_AIMED,
  NAMES_CALLED,
  PEOPLE,
  PETS,
  USUALLY_INSULTS,
} from './vocabulary.js';

const insult = oneOf(...INSULTS_WHEN_AIMED, ...USUALLY_INSULTS);
const harsh = oneOf(...HARSH_WHEN_AIMED);
const name = oneOf(...NAMES_CALLED);
const pet = oneOf(...PETS);
const person = oneOf(PEOPLE);
const business = oneOf(BUSINESSES);

const you = oneOf('voces?, vcs?, ces?, oce, tu, (?:o )?senhor(?:es)?, (?:a )?senhora, you, usted');
const is = oneOf('eh?, es, sao, era, foi, foram, parecem?, deve ser, so pode ser, are, re');
const degree = upTo(
  3,
  oneOf(`
  muito, mt[o]?, mui, tao, bem, meio, mais, tudo, tod[oa]s, mesmo, so, realmente, completamente
  totalmente, simplesmente, um pouco, so, such, really
`),
);
const article = sequence(
  oneOf('um, uma, uns, umas, an?'),
  optional(oneOf('grandes?, baita, belo, bela, verdadeir[oa]s?, complet[oa]s?, tremend[oa]s?')),
);
const youAre = sequence(notAfter(oneOf('de, com, pra, para, se, caso')), you, degree, is, degree);
const your = sequence(oneOf('seus?, suas?'), optional(oneOf('grandes?, velh[oa]')));
const thatOne = oneOf('[dn]?ess[ea]s?, [dn]?aquel[ea]s?');

/** "Louco por café", "tonta de fome", "porco assado": what follows makes the word literal. */
const notQualified = notBefore(oneOf('por, pel[oa]s?, pra, para, com, em, de(?! (?:merda|bosta))'));
const endsThere = before(
  either(PAUSE, oneOf('mesmo, msm, demais, dms, hein, viu, ne, k{2,20}, do caramba')),
);

/** Words after which `seu` can only mean "your". */
const leadsToPossessive = oneOf(`
  [dn]?[oa]s?, aos?, de, em, com, sem, pr[oa]s?, para, pel[oa]s?, por, sobre, se, quando, caso, como
  esta, ta, tra(?:ga|zer|z), lev(?:e|ar|amos), busc(?:ar|amos), busque, separ(?:e|ar), deix(?:e|ar)
  descart(?:e|ar), colo(?:que|car), retir(?:e|ar|amos), recolhe(?:r|mos|m), colet(?:ar|amos|am)
  vacin(?:e|ar|amos), castr(?:e|ar), atende(?:r|mos), escolh(?:a|er), garanta, compr(?:e|ar), peca
  recicl(?:e|ar), envi(?:ar|amos), monte, aliment(?:e|ar), examinar, pesar, cadastr(?:e|ar), guarde
`);
/** Words after which the noun was the subject of a sentence about it. */
const tellsAboutIt = oneOf(`
  esta, estao, ta, eh, ja, foi, sera, tem, pode, precisa, deve, chegou, saiu, fica, ficou, vai ser
  de, d[oa]s?, reciclavel, organico, eletronico, hospitalar, sao, pesa, come, toma, possui, passou
`);
const calledSo = sequence(notAfter(leadsToPossessive), your);

/** Feeling dizzy or cheated, a broken door, a slow site: said of things and patients all day. */
const literalOfAnyone = oneOf(
  'tont[oa]s?, lesad[oa]s?, dementes?, mongol, mane, pamonhas?, vermes?',
);
const literalOfPremises = oneOf('arrombad[oa]s?, lerd[oa]s?, tapad[oa]s?, palhac[oa]s?');
const insultOfPerson = sequence(notBefore(literalOfAnyone), insult);
const insultOfBusiness = sequence(notBefore(literalOfPremises), insultOfPerson);
const staff = sequence(notBefore(oneOf('pessoas?, clientes?, mulher, homem, gente, cara')), person);
const strongHarsh = sequence(
  notBefore(oneOf('(?:chat|louc|doid|maluc|ridicul)[a-z]+, incapaz(?:es)?, insuportave(?:l|is)')),
  harsh,
);
const rubbish = oneOf('lixos?, lixao, lixinho, droga, nojo, joca, bagaca, porqueira');

/** Words with an innocent sense, in the sentences that turn them against someone. */
export const AIMED_RULES: readonly PhraseRule[] = [
  phraseRule('INSULT', 'certain', after(youAre, optional(article)), insultOfPerson),
  phraseRule('INSULT', 'certain', after(youAre, article), either(name, pet, insult), notQualified),
  phraseRule('INSULT', 'certain', after(calledSo), insultOfPerson, endsThere),
  phraseRule('INSULT', 'certain', after(oneOf('bando de, cambada de, corja de, raca de')), insult),

  phraseRule(
    'INSULT',
    'suspect',
    after(youAre, optional(article)),
    either(harsh, insult),
    notQualified,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(youAre),
    oneOf('lixos?, porc[oa]s?, gord[oa], fei[oa], bicha, veado, trash, garbage'),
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
    after(either(PAUSE, oneOf('logo, boca, ai')), your),
    pet,
    before(oneOf('[.]')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(PAUSE, your),
    pet,
    before(PAUSE, oneOf('responde, devolve, me, cade')),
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
    after(person, degree, optional(sequence(is, degree, optional(article)))),
    insultOfPerson,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(business, degree, optional(sequence(is, degree))),
    insultOfBusiness,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(staff, business), degree),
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
  phraseRule('INSULT', 'suspect', after(oneOf('el[ea]s?'), is, degree), insultOfBusiness),
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('sao'), degree, oneOf('uns, umas')),
    either(insult, strongHarsh),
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
    after(PAUSE, optional(oneOf('que, q, o, oh, mas que, ai')), degree),
    notBefore(oneOf('escroto')),
    insultOfPerson,
    endsThere,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(oneOf('[.]')),
    either(strongHarsh, oneOf('lixos?')),
    before(oneOf('[.]')),
  ),
  phraseRule('INSULT', 'suspect', oneOf('(?:debil|debeis|retardad[oa]s?) menta(?:l|is)')),
  phraseRule(
    'INSULT',
    'suspect',
    either(name, pet, insult, oneOf('velh[oa]s?')),
    oneOf('imund[oa]s?, nojent[oa]s?, d[oe]s? infernos?, do capeta, escrot[oa]s?'),
  ),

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
    after(
      either(business, oneOf('produto, aparelho, isso, tudo')),
      optional(oneOf('de voces, de vcs')),
      is,
      article,
    ),
    oneOf('droga'),
    endsThere,
  ),
  phraseRule(
    'INSULT',
    'suspect',
    rubbish,
    before(
      oneOf('de'),
      either(business, staff, oneOf('produto, entrega, internet, resposta')),
      notBefore(oneOf('medica, odontologica, veterinaria, de, vai, pode, precisa')),
    ),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(either(business, staff, oneOf('produto')), degree),
    oneOf('lixos?'),
    notBefore(oneOf('de, eletronico, reciclavel, zero')),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(PAUSE, oneOf('que, q, um, mas que')),
    oneOf('lixo'),
    endsThere,
  ),
  phraseRule('INSULT', 'suspect', oneOf('lixo humano, lixo de pessoa, lixo de gente')),
];
