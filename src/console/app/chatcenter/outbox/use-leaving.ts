import { useOutbox, useUnsentReplies } from './outbox-provider.js';
import { useTexts } from './texts.js';

interface Leaving {
  /** What signing out now would lose. Null if nothing. */
  warning: string | null;
  /** Sends what it can, and gives whether that was all. */
  sendRest: () => Promise<boolean>;
  /** The next person at this browser must not find the member's words in it. */
  discardRest: () => void;
}

/** What signing out does with the replies that have not gone. */
export function useLeaving(): Leaving {
  const t = useTexts();
  const outbox = useOutbox();
  const unsent = useUnsentReplies();
  const names = [...new Set(unsent.map(({ contactName }) => contactName))];
  const ids = unsent.map(({ conversationId }) => conversationId);
  return {
    warning: unsent.length > 0 ? t.lostOnLeaving(names.join(', ')) : null,
    sendRest: async () => !(await outbox.flush(ids)),
    discardRest: () => ids.forEach((id) => outbox.removeAll(id)),
  };
}
