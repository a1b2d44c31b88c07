/** The Cloud API takes free text only for 24 hours after the contact's latest message. */
import { conflict } from '../../platform/errors.js';
import type { MessageContent } from './content.js';
import type { Conversation } from '../conversation.js';

export function isShutOut(
  { windowEndsAt }: Conversation,
  content: MessageContent | null | undefined,
): boolean {
  return content?.kind !== 'TEMPLATE' && windowEndsAt !== null && windowEndsAt <= new Date();
}

export function checkWindow(
  conversation: Conversation,
  content: MessageContent | null | undefined,
  field: string[],
): void {
  if (!isShutOut(conversation, content)) return;
  throw conflict(field, 'WINDOW_CLOSED');
}
