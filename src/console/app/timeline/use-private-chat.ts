import { useChange } from '../api/use-change.js';
import {
  AskAgentDocument,
  StartPrivateChatDocument,
  type ConversationStartInput,
} from '../generated/graphql.js';
import type { Send } from './use-draft.js';

interface PrivateChat {
  agentId: string;
  /** Undefined until the first message starts it. */
  id: string | undefined;
  start: ConversationStartInput;
  onStarted: (id: string) => void;
}

/** Gives the function by which a member writes to the agent, in a test or to the copilot. */
export function usePrivateChat({ agentId, id, start, onStarted }: PrivateChat): Send {
  const begin = useChange(StartPrivateChatDocument);
  const ask = useChange(AskAgentDocument);

  return async (input) => {
    // A double click on a ready-made question would start two chats.
    if (begin.isBusy || ask.isBusy) return null;
    const conversationId = id ?? (await begin.run({ agentId, input: start }))?.conversation?.id;
    if (!conversationId) return null;
    if (!id) onStarted(conversationId);
    return ask.run({ conversationId, input });
  };
}
