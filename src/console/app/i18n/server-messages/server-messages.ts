import { CONVERSATIONS } from './conversations.js';
import { GENERAL } from './general.js';
import { SESSION } from './session.js';

/** The API words its errors in English. These are the ones that the console's forms can cause. */
export const TRANSLATIONS = [...SESSION, ...CONVERSATIONS, ...GENERAL];

/** A message that is not listed stays in English, which still names the cause. */
export function inPortuguese(message: string): string {
  const found = TRANSLATIONS.find(([pattern]) => pattern.test(message));
  return found ? message.replace(...found) : message;
}
