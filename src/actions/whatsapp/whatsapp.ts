import { z } from 'zod';
import { PROVIDERS } from '../../channels/providers/providers.js';
import { MemoryCleared } from '../../conversations/events/event-types.js';
import { Message } from '../../conversations/messages/message.js';
import { succeeded, type Action, type ActionType } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { writeOnce } from '../receipt.js';
import { labelAction } from './labels.js';

/** A provider's own "session" is the whole number's connection, so this never calls the provider. */
function resetSession(type: ActionType): Action {
  return defineBuiltIn({
    type,
    subtype: 'RESET_SESSION',
    label: 'Recomeçar a conversa',
    description:
      'Faz você esquecer o que foi dito nesta conversa. Use quando o contato pedir para recomeçar do zero.',
    effect: 'WRITE',
    honoursKey: true,
    config: NO_CONFIG,
    input: z.object({}),

    run: (call, services) =>
      writeOnce(call, services, async (editor) => {
        const { tx, conversation } = editor;
        // What the contact has written since belongs to the new start.
        const waiting = { conversationId: conversation.id, isUnanswered: true };
        const first = await tx.em.findOne(Message, waiting, { orderBy: { position: 'asc' } });
        conversation.forgottenUpTo = first ? first.position - 1 : conversation.messageCount;
        editor.record(MemoryCleared, {});
        return succeeded('The conversation starts over. Use nothing that was said before now.');
      }),
  });
}

/** The same three actions for each provider that has labels. */
export const WHATSAPP_ACTIONS: Action[] = PROVIDERS.flatMap((provider) => {
  const { labels, integration } = provider;
  if (!labels) return [];
  return [
    labelAction(provider, labels, 'add'),
    labelAction(provider, labels, 'remove'),
    resetSession(integration.type as ActionType),
  ];
});
