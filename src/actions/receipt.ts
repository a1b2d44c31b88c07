import { Entity, Index } from '@mikro-orm/core';
import type { ConversationEditor } from '../conversations/conversation-editor.js';
import { Conversation } from '../conversations/conversation.js';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import { failed, type ActionCall, type ActionResult, type ActionServices } from './action.js';

/** The result of a write to Crivo's own tables, committed together with that write. */
@Entity()
@Index({ properties: ['conversationId'] })
export class ActionReceipt {
  @IdColumn()
  idempotencyKey!: string;

  @Reference(() => Conversation)
  conversationId!: string;

  @Column('jsonb')
  result!: ActionResult;
}

export const CONVERSATION_IS_GONE = 'The conversation has been deleted.';

/** Runs `write` on the locked conversation. A repeat of the key gets the first result instead. */
export async function writeOnce(
  { conversation, idempotencyKey }: Pick<ActionCall<unknown>, 'conversation' | 'idempotencyKey'>,
  { conversations }: ActionServices,
  write: (editor: ConversationEditor) => Promise<ActionResult>,
): Promise<ActionResult> {
  const outcome = await conversations.edit(conversation.id, async (editor) => {
    const { em } = editor.tx;
    const receipt = await em.findOne(ActionReceipt, { idempotencyKey });
    if (receipt) return receipt.result;
    const result = await write(editor);
    em.create(ActionReceipt, { idempotencyKey, conversationId: conversation.id, result });
    return result;
  });
  return outcome ?? failed(CONVERSATION_IS_GONE);
}
