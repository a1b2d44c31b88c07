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
  upTo,
  type PhraseRule,
} from '../phrases.js';
import { article, degree } from './address.js';

const innocent = (...patterns: string[]): PhraseRule =>
  phraseRule('INNOCENT', 'certain', ...patterns);
/** After these, a word is a name that someone is called, whatever the sentence was about. */
const CALLING = oneOf('seus?, suas?, oh?, voces?, vcs?, tu, bando, cambada, ess[ea]s?');
const wordOfTheSameSubject = sequence(
  notBefore(CALLING, notBefore(oneOf('conector, cabo, diu, exame'))),
  ANY_WORD,
);
const nearby = upTo(4, either(wordOfTheSameSubject, COMMA));
/** "Está muito", "é bem": all that may part a thing from its adjective. */
const described = upTo(
  3,
  oneOf(
    'eh?, esta, ta, foi, ficou, sera, anda, muito, bem, meio, mais, tao, um, pouco, de, d[oa] [a-z]+',
  ),
);
/** A number that measures or names something, and does not count the wait or the attempts. */
const measureOrCode = sequence(
  oneOf('\\d{1,3}(?:mm|cm|mg|ml|g|a)?, \\d{4}[a-z0-9]*'),
  either(
    before(PAUSE),
    notBefore(
      oneOf(
        'dias?, horas?, hrs?, h, min, minutos?, semanas?, mes(?:es)?, anos?, vezes, x, reais, contos?, pila, pedidos?, mensagens, ligacoes, de',
      ),
    ),
  ),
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
    oneOf('diu, cobre, zn, fe, zinco, ferro, dosagem, simbolo, elemento, liga, mg'),
    nearby,
    notAfter(oneOf('no, seu, teu, meu')),
    oneOf('cu'),
  ),
  innocent(
    notAfter(oneOf('no, seu, teu, meu')),
    oneOf('cu'),
    either(measureOrCode, oneOf('zn, serico, cobre')),
  ),
  innocent(
    oneOf('conector(?:es)?, cabos?, adaptador(?:es)?, antenas?, plugs?, rp'),
    upTo(3, oneOf('de, com, para, tipo, macho, femea, coaxial, sma, bnc, n, rp, x, e, ou')),
    oneOf('tnc'),
  ),
  innocent(oneOf('crl, bct, sfd, mrd, prr, hdp'), optional(oneOf('de')), measureOrCode),
  innocent(
    oneOf('voltaren, adalat, biofenac, diclofenaco, nifedipino, comprimidos?, versao'),
    oneOf('retard'),
  ),
  innocent(
    oneOf(
      'punhetas? de bacalhau, pao (?:de )?cacete, cacete de (?:pao|borracha), fita cacete, video cacete',
    ),
  ),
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
  innocent(oneOf('linha, serie, modelo, banda'), oneOf('cu')),
  innocent(oneOf('quengas? d[eo] coco, bocetas? de (?:rape|pandora)')),
  innocent(
    oneOf('sela, cabresto, arreio, racao, ferradura'),
    oneOf('pra, para, de, da'),
    oneOf('burras?'),
  ),
  innocent(oneOf('leite de, minha, tomada, lampada, tv'), oneOf('burra')),
  innocent(oneOf('(?:aconteceu|houve|evitar|acontecer|por) (?:uma )?desgraca')),
  innocent(
    oneOf(
      '(?:comer|comi|comeu|comendo|come|como) (?:muita |muitas |so |umas? |alguma )?porcarias?',
    ),
  ),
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
