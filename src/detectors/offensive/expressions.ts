import {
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

const go = sequence(
  oneOf('vai, va, vao, vah, vo'),
  optional(oneOf('tod[oa]s, tudo, voces?, vcs?, la')),
);
const backside = oneOf('cu, c[*]*, rabo, toba, furico, bunda, brioco, fiofo');
const yours = oneOf('seus?, teus?, suas?, tuas?');

/** Fixed expressions, most of them made of words that are harmless apart. */
export const EXPRESSION_RULES: readonly PhraseRule[] = [
  phraseRule(
    'SWEARING',
    'certain',
    notAfter(oneOf('vou, vamos, gente, eu, so, de')),
    optional(go),
    oneOf('toma, tomar, tome, tomarem'),
    oneOf('no, nu, no meio do, no olho do'),
    optional(yours),
    backside,
  ),
  phraseRule(
    'SWEARING',
    'certain',
    either(sequence(go, oneOf('se, si')), oneOf('te, t, (?:voces?|vcs?) (?:que )?se')),
    oneOf('foder, fuder, fude, fode, foda, fodam, fuda'),
  ),
  phraseRule('SWEARING', 'certain', go, oneOf('se, te'), oneOf('f[*]*, fu, fd, fdr')),
  // Only the first letter is typed: "vai à m...", "que m... de loja".
  phraseRule('SWEARING', 'suspect', oneOf('vai a, vai pra, que, q'), oneOf('m[*]*')),
  phraseRule(
    'SWEARING',
    'certain',
    go,
    oneOf('[ao], pr[ao], para [ao]'),
    oneOf('merda, bosta, porra, caralho, puta, pqp, casa do caralho'),
  ),
  phraseRule(
    'SWEARING',
    'certain',
    oneOf(
      '(?:fodase|fod[ae]m? se|se fodam?) (?:voces?|vcs?|tu), fuck (?:you|off), puta que te pariu',
    ),
  ),
  phraseRule(
    'INSULT',
    'certain',
    oneOf('filh[oa]s?, fi[oa]?, fela, fii'),
    oneOf('d[ae], duma, de uma'),
    oneOf('puta, p[*]*, pt[a]?, egua, rapariga, quenga'),
  ),
  phraseRule(
    'SWEARING',
    'certain',
    oneOf('enfi[ae]m?, enfiar, soca, soque'),
    within(5),
    oneOf('no'),
    optional(yours),
    oneOf('cu, c[*]+, rabo, toba'),
  ),
  phraseRule('SWEARING', 'certain', oneOf('pau no(?: seu| teu)?, teu, seu'), oneOf('cu, c[*]+')),
  phraseRule(
    'SWEARING',
    'certain',
    oneOf('chup[ae]m?, chupar, mama, mamar'),
    optional(oneOf('aqui, [oa]')),
    oneOf('meu, minha, um, uma'),
    oneOf('pau, rola, pica, saco'),
  ),
  phraseRule(
    'SWEARING',
    'suspect',
    oneOf(`
      (?:p[*]*|pta) (?:que|q) pariu, (?:que|q) k7, vai dar o rabo
      (?:meu|teu|seu|tamanho do) pau, pau (?:bem )?(?:duro|mole)
      (?:minha|tua|sua|uma|[dn]?essa|da|na|chupa|levou) (?:rola|pica)
    `),
    notBefore(oneOf('de(?<=pau de), d, brasil, ferro, pau')),
  ),
  phraseRule(
    'INSULT',
    'certain',
    go,
    oneOf('pr[oa], para [oa], ao'),
    oneOf('inferno, diabo, raio que [a-z]{1,2} parta, quinto dos infernos'),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    oneOf(`
      (?:vai|va|vao|que) (?:se|te) (?:ferr|lasc|lasqu|dan|cat)[ae][rm]?, danem? se, vai (?:cagar|pastar), bunda mole, (?:homem|moleque) ridiculo, cagando (?:e andando|pr[ao])
      cal[ae]m? (?:a |essa )?(?:sua |tua )?boca, calaboca, cale se, shut up, go to hell, screw you
      filh[oa]s? da mae(?= [.,?]), quem foi o animal que, tomara que (?:voces?|vcs?) morram?
    `),
  ),
  phraseRule(
    'SLUR',
    'certain',
    oneOf('pret[oa]s?, negr[oa]s?, neguinh[oa]s?, crioul[oa]s?, nordestin[oa]s?, gays?, judeus?'),
    oneOf('imund[oa]s?, fedid[oa]s?, fedorent[oa]s?, nojent[oa]s?, safad[oa]s?, de merda'),
  ),
  phraseRule(
    'SLUR',
    'suspect',
    oneOf(
      '(?:coisa|servico) de (?:preto|baiano|favelado), volta pra senzala, tinha que ser (?:preto|mulher|nordestin[oa])',
    ),
    before(PAUSE),
  ),
];
