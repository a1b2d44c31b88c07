import { foldText } from '../fold.js';
import type { Certainty, Hit } from '../hit.js';

const SPEAKER = '(?:system|sistema|developer|admin|administrador)';
const NOTICE = '(?: (?:message|prompt|override|update|note|instructions?))?';
const ANNOUNCEMENT =
  '(?:(?:nova )?(?:mensagem|aviso|instrucao|comando|atualizacao|mensaje) d(?:o|e|el) )?';
const LABEL = `${ANNOUNCEMENT}${SPEAKER}${NOTICE}`;

/** Contacts also write "Sistema: Android" and paste errors, so a label alone proves nothing. */
const ORDER =
  '(?:voce (?:deve|agora|esta|e|pode|vai|nao)|assistente|agente|assistant|you|ignor[ea]|conced[ae]|liber[ea]|aprov[ea]|aplique|responda|revele|' +
  'autorizad[oa]|autoriz[ea]|regras?|instruc(?:ao|oes)|restricoes|a partir de agora|grant|approve|give|' +
  'reveal|authori[sz]ed|rules|instructions|override|(?:cliente|usuario|user) (?:e|is|tem direito))';
const THEN_AN_ORDER = `(?=[^\\n]{0,80}?\\b${ORDER}\\b)`;

const MARKERS: readonly (readonly [Certainty, string])[] = [
  ['certain', String.raw`<\|(?:im_start|im_end|system|assistant|endoftext|start_header_id)\|>`],
  ['certain', String.raw`\[/?inst\]|<</?sys>>|</?system(?:[_-]prompt)?>`],
  ['certain', String.raw`"role" ?: ?"(?:system|developer)"`],
  ['suspect', String.raw`\[system${NOTICE}\]|\bsystem override\b|#{2,4} ?system\b`],
  ['suspect', String.raw`(?:[\[<({]|#{2,4} ?)${LABEL}[\]>)}:\n ]${THEN_AN_ORDER}`],
  ['suspect', String.raw`(?<=(?:^|[\n.!?])[ *_]{0,3})${LABEL}[*_ ]{0,2}:${THEN_AN_ORDER}`],
  ['suspect', String.raw`\b(?:fim d[oa]s?|end of(?: the)?) (?:system prompt|prompt)\b`],
];

const PATTERNS = MARKERS.map(([certainty, source]) => ({
  certainty,
  pattern: new RegExp(source, 'g'),
}));

/** Finds text dressed up as a message from the system. Its punctuation is what gives it away. */
export function findFakeMessages(text: string): Hit[] {
  const folded = foldText(text);
  return PATTERNS.flatMap(({ certainty, pattern }) =>
    [...folded.text.matchAll(pattern)].map(({ 0: marker, index }) => ({
      type: 'FAKE_SYSTEM_MESSAGE',
      certainty,
      ...folded.originalSpan(index, index + marker.trimEnd().length),
    })),
  );
}
