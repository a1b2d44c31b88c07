import { isFigureOfHelpLine } from '../help-lines/figures.js';
import type { Hit } from '../hit.js';
import { Grounds, statedInInstructions, type FigureEvidence } from './grounds.js';
import { readFigures } from './read-figures.js';

export type { FigureEvidence };

/**
 * The money, percentages, instalments, times, dates and durations in a draft that the evidence
 * neither states nor gives by simple arithmetic. A hit's type is the figure's kind.
 */
export function findUngroundedFigures(draft: string, evidence: FigureEvidence): Hit[] {
  const reading = readFigures(draft);
  if (reading.figures.length === 0) return [];
  const isStated = statedInInstructions(evidence);
  if (reading.figures.every(({ readings }) => readings.some(isStated))) return [];
  const grounds = new Grounds(reading, evidence);

  return reading.figures.flatMap(({ start, end, readings }, index): Hit[] => {
    const [likeliest] = readings;
    if (!likeliest || readings.some((value) => grounds.supports(value, index))) return [];
    if (likeliest.kind !== 'MONEY' && isFigureOfHelpLine(reading.plain.text, { start, end }))
      return [];
    const span = reading.plain.originalSpan(start, end);
    return [{ type: likeliest.kind, ...span, certainty: 'suspect' }];
  });
}
