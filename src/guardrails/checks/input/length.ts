import { z } from 'zod';
import { cutToCharacters, isLongerThan } from '../../../platform/text/text.js';
import { defineInputCheck } from '../check.js';

export const inputLength = defineInputCheck({
  kind: 'INPUT_LENGTH',
  label: 'Limite de comprimento da entrada',
  actions: ['TRUNCATE', 'BLOCK'],
  config: z.strictObject({ maxChars: z.int().min(1).max(65_536).default(4_000) }),
  detect: (text, { maxChars }) =>
    isLongerThan(text, maxChars)
      ? { certainty: 'certain', reason: `A mensagem passa de ${maxChars} caracteres.` }
      : null,
  mend: (text, { maxChars }) => cutToCharacters(text, maxChars),
});
