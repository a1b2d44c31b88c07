import {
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
  type PhraseRule,
} from '../phrases.js';
import { article, degree } from './address.js';

const innocent = (...patterns: string[]): PhraseRule =>
  phraseRule('INNOCENT', 'certain', ...patterns);
/** "Está muito", "é bem": all that may part a thing from its adjective. */
const described = sequence(optional(oneOf('eh?, esta, ta, foi, ficou, sera, de')), degree);
/** A number that measures or names something, and does not count the wait or the attempts. */
const measureOrCode = sequence(
  oneOf('\\d{1,3}(?:mm|cm|mg|ml|g|a)?, \\d{4}[a-z0-9]*'),
  notBefore(oneOf('dias?, h[a-z]*, min[a-z]*, semanas?, mes(?:es)?, anos?, vezes, x, reais, de')),
);

const DELAYED_THINGS = `
  efeitos?, acao, liberacao, absorcao, resposta, reacao, crescimento, desenvolvimento, puberdade
  ejaculacao, esvaziamento, cicatrizacao, consolidacao, erupcao, parto, menstruacao, hipersensibilidade
  comprimidos?, capsulas?, fusivel, fusiveis, disjuntor, rele, partida, disparo, inicio, ignicao
  secagem, pega, entrega, envio, pagamento, processo, movimento
`;

/** Set phrases in which a listed word means something else. Hits inside them are dropped. */
export const INNOCENT_RULES: readonly PhraseRule[] = [
  innocent(
    oneOf('diu(?: de)?(?: cobre)?(?: t)?, cobre, zn, zinco, linha, serie, modelo, banda'),
    oneOf('cu'),
  ),
  innocent(
    notAfter(oneOf('no, seu, teu, meu')),
    oneOf('cu, crl, bct, sfd, mrd, prr, hdp, fdp'),
    optional(oneOf('de')),
    measureOrCode,
  ),
  innocent(oneOf('conector(?:es)?, adaptador(?:es)?, cabos?, antenas?, rp'), oneOf('tnc')),
  innocent(oneOf('punhetas? de bacalhau, (?:pao(?: de)?|fita|video) cacete')),
  // An apology for one's own question, unlike "que pergunta idiota".
  innocent(
    notAfter(oneOf('que, q, sua, tua, essa')),
    oneOf('pergunta, duvida'),
    optional(oneOf('meio, bem, muito, eh?')),
    oneOf('idiota, estupida, burra'),
  ),
  innocent(
    oneOf('livros?, romance, filme, exemplar(?: d[eo])?'),
    optional(COMMA),
    // The article belongs to the title. Without it, "livro idiota" is a verdict.
    oneOf('[oa]s? (?:idiota|maldit[oa]s?)'),
  ),
  innocent(oneOf('trouxinhas?, trouxas? de [a-z]+, safadao, sapat(?:ao|oes) de')),
  innocent(oneOf('mancha, manchas, pinta, prega, olhos?'), oneOf('mongoloides?')),
  innocent(
    oneOf('cachorr[oa], gat[oa], filhote, pet, cao, cadela'),
    described,
    oneOf('safad(?:inh)?[oa]'),
  ),
  innocent(oneOf(DELAYED_THINGS), described, oneOf('retardad[oa]s?')),
  // "Enviado" and "aviado", split by a typo.
  innocent(oneOf('e[mn] viad[oa]s?, foi a viad[oa]')),
  innocent(oneOf('quengas? d[eo] coco, bocetas? de (?:rape|pandora)')),
  innocent(oneOf('leite de, minha, tv, (?:sela|cabresto|racao) (?:pra|para|de)'), oneOf('burras?')),
  innocent(oneOf('com(?:er|i|eu|endo|e|o)(?: muitas?| so| umas?)?'), oneOf('porcarias?')),
  // Said of oneself, it insults nobody.
  innocent(
    oneOf('sou, fui, me sinto'),
    optional(oneOf('meio, muito, tao, um pouco')),
    oneOf('burr[oa]'),
  ),
];

const ofOneself = oneOf(`
  sou, somos, fui, fomos, estou, to, fiquei, pareco, me (?:sinto|senti|sentindo|achando), (?:tenho|com) cara de
  me [a-z]+ (?:de|como|feito), (?:fiz|fazendo) papel de, i am, i m
`);

/** A word that the writer says of themselves may offend nobody. Hits inside these are suspect. */
export const SELF_RULES: readonly PhraseRule[] = [
  innocent(ofOneself, degree, optional(article), either(oneOf('filh[oa] da puta'), ANY_WORD)),
  innocent(
    ANY_WORD,
    oneOf('(?:que )?(?:eu )?(?:sou|fui)(?: eu)?, de mim'),
    before(either(PAUSE, oneOf('de, em, por, que'))),
  ),
];
