import { useRef } from 'react';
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

interface Writing {
  /** Gives the chat's id, and starts it if need be. */
  open: () => Promise<string | undefined>;
  send: Send;
}

/** How a member writes to the agent, in a test or to the copilot. */
export function usePrivateChat({ agentId, id, start, onStarted }: PrivateChat): Writing {
  const begin = useChange(StartPrivateChatDocument);
  const ask = useChange(AskAgentDocument);
  const isAsking = useRef(false);

  async function open(): Promise<string | undefined> {
    // A double click on a ready-made question would start two chats.
    if (id || begin.isBusy) return id;
    const startedId = (await begin.run({ agentId, input: start }))?.conversation?.id;
    if (startedId) onStarted(startedId);
    return startedId;
  }

  const send: Send = async (input) => {
    // Only a click has no key, and a double click would say the same thing twice.
    if (isAsking.current && !input.idempotencyKey) return null;
    isAsking.current = true;
    const conversationId = await open();
    const sent = conversationId ? await ask.run({ conversationId, input }) : null;
    isAsking.current = false;
    return sent;
  };
  return { open, send };
}
