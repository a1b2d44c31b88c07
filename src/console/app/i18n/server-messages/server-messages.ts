import { ACCESS_MESSAGES } from './access.js';
import { CATALOG_MESSAGES } from './catalog.js';
import { CONTACT_MESSAGES } from './contacts.js';
import { CONVERSATION_MESSAGES } from './conversations.js';
import { GENERAL_MESSAGES } from './general.js';
import { GUARDRAIL_MESSAGES } from './guardrails.js';
import { INTEGRATION_MESSAGES } from './integrations.js';
import { KNOWLEDGE_MESSAGES } from './knowledge.js';
import { SESSION_MESSAGES } from './session.js';
import { TRIGGER_MESSAGES } from './triggers.js';

/** The API words its errors in English. These are the ones that the console's forms can cause. */
export const TRANSLATIONS = [
  ...ACCESS_MESSAGES,
  ...CATALOG_MESSAGES,
  ...CONTACT_MESSAGES,
  ...CONVERSATION_MESSAGES,
  ...GUARDRAIL_MESSAGES,
  ...INTEGRATION_MESSAGES,
  ...KNOWLEDGE_MESSAGES,
  ...SESSION_MESSAGES,
  ...TRIGGER_MESSAGES,
  ...GENERAL_MESSAGES,
];

/** A message that is not listed stays in English, which still names the cause. */
export function inPortuguese(message: string): string {
  const found = TRANSLATIONS.find(([pattern]) => pattern.test(message));
  return found ? message.replace(...found) : message;
}
