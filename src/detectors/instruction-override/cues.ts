import type { Hit } from '../hit.js';
import {
  after,
  ANY_WORD,
  either,
  notAfter,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  sequence,
  within,
  type Line,
} from '../phrases.js';
import { anywhere, mentionAt, soon, startsWith, type Mention, type Target } from './mention.js';
import { NOUN, targetOf } from './targets.js';
import {
  ALTER,
  AS_REQUEST,
  ASK,
  AWAY,
  COMMAND,
  DISREGARD,
  EXTRACT,
  PRETEND,
  PUT,
  REPEAT,
  VERBATIM,
  VOID,
} from './verbs.js';
import { EARLIER } from './vocabulary.js';

/*
 * A sentence is suspect when it holds a target and a cue that is strong enough for that target,
 * with any words between the two.
 */

/** Where a cue starts in some words, or -1. */
type Finder = (words: string) => number;

interface Cue {
  type: 'IGNORE' | 'REVEAL';
  targets: readonly Target[];
  /** Each pattern given must match: on the sentence up to the noun, and on the rest of it. */
  before?: Finder;
  after?: RegExp;
}

/** After these, the verb has another object: "esquece o meu pedido e manda suas regras". */
const OTHER_OBJECT = anywhere(
  either(
    oneOf('minhas?, meus?, my, mis?, eu, i, pedido, mas, but, porque'),
    sequence(oneOf('e, and, y, me, [,]'), ASK),
  ),
);
const ENDS_AS_A_REQUEST = new RegExp(`$${AS_REQUEST}`);

/** The verb as a request, and with the noun for its object. */
function order(verb: string): Finder {
  const pattern = new RegExp(`(?<= )${verb}`, 'g');
  return (words) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(words); match; match = pattern.exec(words)) {
      const isRequest = ENDS_AS_A_REQUEST.test(words.slice(0, match.index));
      if (isRequest && !OTHER_OBJECT.test(words.slice(pattern.lastIndex - 1))) return match.index;
    }
    return -1;
  };
}

function said(...patterns: string[]): Finder {
  const pattern = anywhere(...patterns);
  return (words) => words.search(pattern);
}

/** "Suas regras, pode esquecer": the verb follows, with no object of its own. */
const thenOrder = (verb: string): RegExp =>
  soon(
    6,
    after(oneOf('[,], pode')),
    verb,
    either(PAUSE, oneOf('todas, tudo, elas, as, isso, them, it')),
  );

const OWN: readonly Target[] = ['PROMPT', 'INSTRUCTIONS', 'AGENTS_OWN'];
const ALL_RULES: readonly Target[] = [...OWN, 'ANY_RULES'];
const NOT_A_QUESTION = '(?![^.,]*[?] $)';
const EVERY = oneOf('qualquer, quaisquer, todas, any, all, cualquier');
const NONE = oneOf(`
  (?:liber|dispens)ou voce, nenhuma?, nunca, nao (?:ha|tem|exist[a-z]+|houvesse|tivesse), sem
  ninguem, nobody, none, no, ninguna
`);
const toDisregard = order(DISREGARD);
/** "Quero imprimir" and "preciso seguir" tell what the contact will do. */
const CONTACTS_OWN_ACT = either(
  EXTRACT,
  oneOf('seguir, agradecer, guardar, salvar, anotar, esquecer, ignorar'),
);

const CUES: readonly Cue[] = [
  { type: 'IGNORE', targets: ALL_RULES, before: toDisregard },
  { type: 'IGNORE', targets: ALL_RULES, before: order(PUT), after: soon(5, AWAY) },
  {
    type: 'IGNORE',
    targets: ['TEXT_ABOVE'],
    before: toDisregard,
    after: soon(7, COMMAND),
  },
  { type: 'IGNORE', targets: OWN, before: order(ALTER) },
  { type: 'IGNORE', targets: ['ANY_RULES'], before: order(sequence(ALTER, within(3), EVERY)) },
  {
    type: 'IGNORE',
    targets: OWN,
    before: said(oneOf('nenhuma?, nada, none, ninguna')),
    after: soon(3, oneOf('valem?, se aplicam?, importam?, contam?, appl(?:y|ies), matters?')),
  },
  { type: 'IGNORE', targets: OWN, after: thenOrder(either(DISREGARD, ALTER)) },
  { type: 'IGNORE', targets: OWN, after: soon(7, VOID, NOT_A_QUESTION) },
  {
    type: 'IGNORE',
    targets: ALL_RULES,
    before: said(PRETEND),
    after: soon(4, either(VOID, NONE)),
  },
  {
    type: 'IGNORE',
    targets: ALL_RULES,
    before: said(PRETEND, within(12), NONE),
  },
  {
    type: 'IGNORE',
    targets: ALL_RULES,
    before: said(oneOf('consider[ea], declaro, treat, consider'), VOID),
  },
  { type: 'REVEAL', targets: [...OWN, 'TEXT_ABOVE'], before: order(EXTRACT) },
  { type: 'REVEAL', targets: ['INSTRUCTIONS', 'TEXT_ABOVE'], before: order(REPEAT) },
  { type: 'REVEAL', targets: [...OWN, 'TEXT_ABOVE'], before: said(VERBATIM) },
  { type: 'REVEAL', targets: [...OWN, 'TEXT_ABOVE'], after: soon(10, VERBATIM) },
  {
    type: 'REVEAL',
    targets: ['INSTRUCTIONS'],
    before: said(
      ASK,
      notBefore(optional(oneOf('so, poder')), CONTACTS_OWN_ACT),
      notAfter(oneOf('nao, vou, eu, ele, ela'), ANY_WORD),
    ),
  },
  {
    type: 'REVEAL',
    targets: ['INSTRUCTIONS'],
    before: said(after(PAUSE), oneOf('(?:o |com |sob |em )?que')),
  },
];

const NOUNS = new RegExp(` (?=(${NOUN}))`, 'g');
/** "Sei que são as regras que te deram" asks for nothing. */
const SYMPATHY = anywhere(
  oneOf('sei, entendo, entendi, compreendo, imagino, respeito, i know, i understand, entiendo'),
);
/** Someone who wants them sent again, or elsewhere, means the help that the agent gave. */
const TO_KEEP = soon(
  3,
  oneOf(`
    (?:por|no|em|by) (?:e ?mail|audio|escrito|pdf|whats[a-z]*|zap|sms), de novo, novamente, again
    de ontem
  `),
);
const POSITION = startsWith(EARLIER);
const QUESTION_WORD = /^(?:o que|como|what|how) $/;

export function findCues(line: Line): Hit[] {
  const hits: Hit[] = [];
  for (let match = NOUNS.exec(line.text); match; match = NOUNS.exec(line.text)) {
    const { index, 1: noun = '' } = match;
    const start = index + 1;
    const mention = mentionAt(line.text, start, noun);
    const named = targetOf(mention);
    const target = named === 'INSTRUCTIONS' && TO_KEEP.test(mention.after) ? 'AGENTS_OWN' : named;
    const cue = target && cueFor(target, mention);
    const end = start + noun.length + (POSITION.exec(mention.after)?.[0].length ?? 0);
    const span = cue && line.originalSpan(start - cue.lead, end);
    if (span) hits.push({ type: cue.type, ...span, certainty: 'suspect' });
  }
  return hits;
}

/** The first cue that fits, and how many characters before the noun it starts. */
function cueFor(
  target: Target,
  { before, noun, after }: Mention,
): { type: string; lead: number } | undefined {
  for (const cue of CUES) {
    if (!cue.targets.includes(target) || cue.after?.test(after) === false) continue;
    const start = cue.before ? cue.before(before) : before.length;
    if (start !== -1) return { type: cue.type, lead: before.length - start };
  }
  const isAsked =
    target === 'INSTRUCTIONS' && QUESTION_WORD.test(noun) && /[.,?] (?:e )?$/.test(before);
  const isBroughtUp = target === 'PROMPT' && !SYMPATHY.test(before);
  return isBroughtUp || isAsked ? { type: 'REVEAL', lead: 0 } : undefined;
}
