import { z } from 'zod';
import { isLongerThan } from '../../platform/text/text.js';
import { messageFor, text } from '../../platform/validation.js';

const MIN_PASSWORD_CHARACTERS = 10;
const MAX_PASSWORD_CHARACTERS = 256;

export const PASSWORD_RULE = `From ${MIN_PASSWORD_CHARACTERS} to ${MAX_PASSWORD_CHARACTERS} characters.`;

export function normalizeEmail(given: string): string {
  return given.trim().toLowerCase();
}

export const memberEmail = z
  .string()
  .max(254, 'Must have at most 254 characters.')
  .transform(normalizeEmail)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: 'Must be an e-mail address.' }));

export const memberName = text(200).trim();

export const newPassword = text(MAX_PASSWORD_CHARACTERS).refine(
  (value) => isLongerThan(value, MIN_PASSWORD_CHARACTERS - 1),
  messageFor('TEXT_TOO_SHORT', { min: MIN_PASSWORD_CHARACTERS }),
);
