import { useState } from 'react';
import { useToasts } from '../../ui/toasts.js';
import { useOutbox } from './outbox-provider.js';
import { useTexts } from './texts.js';

interface AfterReplies {
  /** Gives false, after a toast, if a reply did not go. */
  wait: (conversationIds: string[]) => Promise<boolean>;
  isWaiting: boolean;
}

/**
 * For what gives a conversation away. A reply takes its conversation, so one that arrived later
 * would undo the move.
 */
export function useAfterReplies(): AfterReplies {
  const t = useTexts();
  const outbox = useOutbox();
  const toasts = useToasts();
  const [isWaiting, setWaiting] = useState(false);

  async function wait(conversationIds: string[]): Promise<boolean> {
    setWaiting(true);
    const unsent = await outbox.flush(conversationIds);
    setWaiting(false);
    if (unsent) toasts.failure(t.replyComesFirst(unsent.contactName));
    return !unsent;
  }
  return { wait, isWaiting };
}
