import {
  after,
  before,
  either,
  notAfter,
  notBefore,
  oneOf,
  PAUSE,
  phraseRule,
  sequence,
  type PhraseRule,
} from '../phrases.js';
import { article, business, degree, is, rubbish, staff } from './address.js';

/** "Lixo" and "droga" as a verdict, and not as waste or medicine. */
export const RUBBISH_RULES: readonly PhraseRule[] = [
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
      either(business, staff, oneOf('produto, entrega, internet, resposta')),
      notBefore(oneOf('medica, odontologica, veterinaria, de, vai, pode, precisa')),
    ),
  ),
  phraseRule(
    'INSULT',
    'suspect',
    after(
      either(business, staff, oneOf('produto, pedaco de'), sequence(PAUSE, oneOf('que, um'))),
      degree,
    ),
    oneOf('lixos?'),
    notBefore(oneOf('de, eletronico, reciclavel, zero')),
  ),
];
