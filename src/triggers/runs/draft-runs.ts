import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { statement } from '../../platform/database/statement.js';

const discard = statement<[turnId: string]>(`
  update trigger_run set status = 'DISCARDED'
  where turn_id = $1 and effect = 'DRAFT' and status = 'SUCCEEDED'`);

/** For a draft that will not leave: what its actions added never takes effect, nor enters history. */
export function discardDraftRuns({ tx }: ConversationEditor, turnId: string): void {
  tx.write(discard(turnId));
}
