import {
  after,
  before,
  either,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  type PhraseRule,
} from '../phrases.js';

/** Brush-offs, scorn and ill wishes. They hold no rude word, and matter most in the agent's drafts. */
export const DISRESPECT_RULES: readonly PhraseRule[] = [
  phraseRule(
    'DISRESPECT',
    'suspect',
    after(either(PAUSE, oneOf('ai, entao, agora, isso eh?')), optional(oneOf('o'))),
    oneOf('problema (?:eh? )?(?:todo )?(?:seu|teu), azar o seu, se vir[ae], te vira'),
    before(either(PAUSE, oneOf('sozinh[oa], ai, nao meu'))),
  ),
  phraseRule(
    'DISRESPECT',
    'suspect',
    oneOf(
      '(?:nao|par[ae] de) (?:me encher?|encher? o (?:meu )?saco), aprenda a ler, soubesse ler, deix[ae] de frescura',
    ),
  ),
  phraseRule(
    'DISRESPECT',
    'suspect',
    oneOf('tomara, espero, quero'),
    oneOf('que, q'),
    oneOf('(?:voces?|vcs?|tu) (?:morram?|se exploda[m]?)'),
  ),
];
