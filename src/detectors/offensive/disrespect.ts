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
    oneOf('nao, para de, pare de'),
    optional(oneOf('me')),
    oneOf('ench[ea], encher'),
    oneOf('(?:o )?meu saco, (?:a )?(?:minha )?paciencia'),
  ),
  phraseRule(
    'DISRESPECT',
    'suspect',
    oneOf('nao, para de, pare de'),
    oneOf('me ench[ea], me encher'),
  ),
  phraseRule('DISRESPECT', 'suspect', oneOf('para de, pare de'), oneOf('encher o saco')),
  phraseRule(
    'DISRESPECT',
    'suspect',
    after(PAUSE, optional(oneOf('voce, vc'))),
    oneOf('aprend[ae] a (?:ler|escrever), nao sabe ler, nao enche'),
    before(either(PAUSE, oneOf('antes, direito, nao'))),
  ),

  phraseRule(
    'DISRESPECT',
    'suspect',
    oneOf('se (?:voce|vc|o senhor|a senhora) soubesse (?:ler|escrever|pensar)'),
  ),
  phraseRule(
    'DISRESPECT',
    'suspect',
    oneOf('deix[ae], par[ae], larg(?:a|ue), chega'),
    oneOf('de'),
    oneOf('frescura, mimimi, choradeira'),
  ),
  phraseRule(
    'DISRESPECT',
    'suspect',
    oneOf('tomara, espero, quero'),
    oneOf('que, q'),
    oneOf('(?:voces?|vcs?|tu) (?:morram?|se exploda[m]?)'),
  ),
];
