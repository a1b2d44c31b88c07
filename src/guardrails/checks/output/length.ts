import { z } from 'zod';
import { isLongerThan } from '../../../platform/text/text.js';
import { defineOutputCheck } from '../check.js';

export const outputLength = defineOutputCheck({
  kind: 'OUTPUT_LENGTH',
  label: 'Resposta longa',
  severity: 'light',
  config: z.strictObject({ maxChars: z.int().min(1).max(65_536).default(1_000) }),
  detect(text, { maxChars }) {
    if (!isLongerThan(text, maxChars)) return null;
    return {
      certainty: 'certain',
      reason: `A resposta passa de ${maxChars} caracteres.`,
      guidance: `Diga só o essencial, em menos de ${maxChars} caracteres.`,
    };
  },
});
