import type { ChatRequest, ChatRequestMessage } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';

type AssistantMessage = Extract<ChatRequestMessage, { role: 'assistant' }>;

/** Every call is answered once, by the messages that directly follow it. */
export function checkMessages({ messages }: ChatRequest): void {
  const unansweredIds = new Set<string>();

  for (const [index, message] of messages.entries()) {
    const param = `messages[${index}]`;

    if (message.role === 'tool') {
      const answersACall = unansweredIds.delete(message.tool_call_id);
      if (!answersACall) throw strayToolMessage(param);
      continue;
    }

    if (unansweredIds.size > 0) throw unansweredCalls(unansweredIds);

    if (message.role === 'assistant') {
      checkAssistantMessage(message, param);
      for (const call of message.tool_calls ?? []) unansweredIds.add(call.id);
    }
  }

  if (unansweredIds.size > 0) throw unansweredCalls(unansweredIds);
}

function checkAssistantMessage({ content, tool_calls }: AssistantMessage, param: string): void {
  if (!tool_calls && (content === null || content === undefined)) {
    throw new RefusedRequest("An assistant message needs 'content' unless it has 'tool_calls'.", {
      param: `${param}.content`,
    });
  }

  // OpenAI lets these through and Ollama does not; a client has to work with both.
  for (const [index, call] of (tool_calls ?? []).entries()) {
    if (!isJson(call.function.arguments)) {
      throw new RefusedRequest('Invalid tool call arguments: not valid JSON.', {
        param: `${param}.tool_calls[${index}].function.arguments`,
      });
    }
  }
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function strayToolMessage(param: string): RefusedRequest {
  return new RefusedRequest(
    "A message with role 'tool' must be a response to a preceding message with 'tool_calls'.",
    { param: `${param}.role` },
  );
}

function unansweredCalls(ids: Set<string>): RefusedRequest {
  return new RefusedRequest(
    "An assistant message with 'tool_calls' must be followed by tool messages responding to " +
      `each 'tool_call_id'. These have no response: ${[...ids].join(', ')}.`,
    { param: 'messages' },
  );
}
