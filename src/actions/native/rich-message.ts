import { z } from 'zod';
import { plainTextOf } from '../../conversations/messages/content-text.js';
import type { RichContent } from '../../conversations/messages/content.js';
import { numberAsText, text } from '../../platform/validation.js';
import { succeeded, type ActionResult, type RichMessage } from '../action.js';

/** It quotes nothing of the message: a result is evidence, and a draft must not ground itself. */
const ADDED =
  'It is now part of your reply. Do not repeat what it says. If it says everything, answer with an empty text.';

export function wording(maxCharacters: number): z.ZodType<string> {
  return z.preprocess(numberAsText, text(maxCharacters));
}

export function added(message: RichMessage): ActionResult {
  return { ...succeeded(ADDED), draftPart: message };
}

export function addedContent(content: RichContent): ActionResult {
  return added({ text: plainTextOf(content), content });
}
