import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { TriggerRun } from './trigger-run.js';

/** For a draft that will not leave: what its actions added never takes effect, nor enters history. */
export async function discardDraftRuns(editor: ConversationEditor, turnId: string): Promise<void> {
  const ofDraft = { conversationId: editor.conversation.id, turnId, effect: 'DRAFT' } as const;
  await editor.tx.em.nativeUpdate(
    TriggerRun,
    { ...ofDraft, status: 'SUCCEEDED' },
    { status: 'DISCARDED' },
  );
}
