import {
  before,
  either,
  notAfter,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  sequence,
  upTo,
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

// The pieces of a sentence that aims a word at someone.

export const insult = oneOf(...INSULTS_WHEN_AIMED, ...USUALLY_INSULTS);
export const harsh = oneOf(...HARSH_WHEN_AIMED);
export const name = oneOf(...NAMES_CALLED);
export const pet = oneOf(...PETS);
export const person = oneOf(PEOPLE);
export const business = oneOf(BUSINESSES);

const you = oneOf('voces?, vcs?, ces?, oce, tu, (?:o )?senhor(?:es)?, (?:a )?senhora, you, usted');
export const is = oneOf(
  'eh?, es, sao, era, foi, foram, parecem?, deve ser, so pode ser, nao passam? de, are, re, eres',
);
export const degree = upTo(
  3,
  oneOf(`
  muito, mt[o]?, mui, tao, bem, meio, mais, tudo, tod[oa]s, mesmo, so, realmente, completamente
  totalmente, simplesmente, um pouco, so, such, really
`),
);
export const article = sequence(
  oneOf('um, uma, uns, umas, an?'),
  optional(oneOf('grandes?, baita, belo, bela, verdadeir[oa]s?, complet[oa]s?, tremend[oa]s?')),
);
export const youAre = sequence(
  notAfter(oneOf('de, com, pra, para, se, caso')),
  you,
  degree,
  is,
  degree,
);
export const your = sequence(oneOf('seus?, suas?'), optional(oneOf('grandes?, velh[oa]')));
export const thatOne = oneOf('[dn]?ess[ea]s?, [dn]?aquel[ea]s?');

/** "Louco por café", "tonta de fome", "porco assado": what follows makes the word literal. */
export const notQualified = notBefore(
  oneOf('por, pel[oa]s?, pra, para, com, em, de(?! (?:merda|bosta))'),
);
export const endsThere = before(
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
export const tellsAboutIt = oneOf(`
  esta, estao, ta, eh, ja, foi, sera, tem, pode, precisa, deve, chegou, saiu, fica, ficou, vai ser
  de, d[oa]s?, assad[oa], leiteira, hidraulico, reciclavel, organico, eletronico, hospitalar, sao, pesa, come, toma, possui, passou
`);
export const calledSo = sequence(notAfter(leadsToPossessive), your);

/** Feeling dizzy or cheated, a broken door, a slow site: said of things and patients all day. */
const literalOfAnyone = oneOf(
  'tont[oa]s?, lesad[oa]s?, dementes?, mongol, mane, pamonhas?, vermes?',
);
const literalOfPremises = oneOf('arrombad[oa]s?, lerd[oa]s?, tapad[oa]s?, palhac[oa]s?');
export const insultOfPerson = sequence(notBefore(literalOfAnyone), insult);
export const insultOfBusiness = sequence(notBefore(literalOfPremises), insultOfPerson);
export const staff = sequence(
  notBefore(oneOf('pessoas?, clientes?, mulher, homem, gente, cara')),
  person,
);
export const strongHarsh = sequence(
  notBefore(oneOf('(?:chat|louc|doid|maluc|ridicul)[a-z]+, incapaz(?:es)?, insuportave(?:l|is)')),
  harsh,
);
export const rubbish = oneOf('lixos?, lixao, lixinho, droga, nojo, joca, bagaca, porqueira');
