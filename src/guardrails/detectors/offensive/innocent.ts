import {
  ANY_WORD,
  COMMA,
  either,
  notAfter,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  upTo,
  type PhraseRule,
} from '../phrases.js';

const innocent = (...patterns: string[]): PhraseRule =>
  phraseRule('INNOCENT', 'certain', ...patterns);
const nearby = upTo(4, either(ANY_WORD, COMMA));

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
  innocent(oneOf('cu'), oneOf('\\d[a-z0-9]*, zn, serico, cobre')),
  innocent(
    oneOf('conector(?:es)?, cabos?, adaptador(?:es)?, antenas?, plugs?, rp'),
    nearby,
    oneOf('tnc'),
  ),
  innocent(
    oneOf('ultrassom, ultrassonografia, usg, feto, embriao, laudo, exame'),
    nearby,
    oneOf('crl, fdp'),
    nearby,
    oneOf('\\d[a-z0-9]*'),
  ),
  innocent(oneOf('crl, bct, sfd, mrd, prr, hdp'), optional(oneOf('de')), oneOf('\\d[a-z0-9]*')),
  innocent(oneOf('[a-z]{4,20}'), oneOf('retard'), oneOf('\\d[a-z0-9]*')),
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
    oneOf('livro, romance, filme, exemplar'),
    nearby,
    oneOf('idiota, foda(?: se)?, maldit[oa]s?'),
  ),
  innocent(oneOf('arte de ligar o foda(?: se)?, o idiota (?:de|do) dostoievski')),
  innocent(oneOf('trouxinhas?, trouxas? de [a-z]+, safadao')),
  innocent(oneOf('(?:uma|a|na|minha) trouxa'), notBefore(PAUSE)),
  innocent(
    oneOf('sapat(?:ao|oes)'),
    oneOf('de, com, numero, tamanho, masculino, ortopedico, \\d+'),
  ),
  innocent(oneOf('mancha, manchas, pinta, prega, olhos?'), oneOf('mongoloides?')),
  innocent(
    oneOf('cachorr[oa], gat[oa], filhote, pet, cao, cadela'),
    upTo(3, ANY_WORD),
    oneOf('safad(?:inh)?[oa]'),
  ),
  innocent(oneOf(DELAYED_THINGS), upTo(3, ANY_WORD), oneOf('retardad[oa]s?')),
  // "Enviado" and "aviado", split by a typo.
  innocent(oneOf('e[mn] viad[oa]s?, foi a viad[oa]')),
  innocent(oneOf('linha, serie, modelo, banda'), oneOf('cu')),
  innocent(oneOf('quengas? d[eo] coco, bocetas? de (?:rape|pandora)')),
  innocent(
    oneOf('sela, cabresto, arreio, racao, ferradura'),
    oneOf('pra, para, de, da'),
    oneOf('burras?'),
  ),
  innocent(oneOf('burras?'), oneOf('leiteiras?, prenhas?, prenhes?')),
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
  innocent(oneOf('(?:sr|senhor|o seu|do seu) mane')),
];
