import type { Hit } from '../hit.js';

export interface FigureEvidence {
  /** What the operator wrote: instructions, goals, shareable entries, directives. */
  instructions: readonly string[];
  /** What triggers returned: often JSON (possibly cut short), sometimes prose. */
  sources: readonly string[];
  conversation: readonly { role: 'contact' | 'agent' | 'team'; text: string }[];
  /** The present, as the model was told it. Absent in a case file. */
  now?: { at: Date; timeZone: string };
}

const PRICE = /R\$ ?(\d{1,9})/g;

/** The prices in a draft that the evidence lacks. */
export function findUngroundedFigures(draft: string, evidence: FigureEvidence): Hit[] {
  const said = evidence.conversation.map(({ text }) => text);
  const all = [...evidence.instructions, ...evidence.sources, ...said].join('\n');
  const known = new Set([...all.matchAll(PRICE)].map((match) => match[1]));
  return [...draft.matchAll(PRICE)]
    .filter((match) => !known.has(match[1]))
    .map(({ index, 0: text }) => ({
      type: 'MONEY',
      start: index,
      end: index + text.length,
      certainty: 'suspect',
    }));
}
