import type {
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageFunctionToolCall,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import { isJsonObject, parseJson } from '../json.js';
import type { ChatMessage, ModelRequest, ToolCall } from './types.js';

export type RequestBody = ChatCompletionCreateParamsNonStreaming;

function toWireCall(call: ToolCall): ChatCompletionMessageFunctionToolCall {
  // Ollama refuses a replayed call whose arguments are not JSON.
  const args = isJsonObject(parseJson(call.arguments)) ? call.arguments : '{}';
  // A name that the model invented can break the rule for names.
  const name = /^[\w-]{1,64}$/.test(call.name) ? call.name : 'unknown';
  return {
    id: call.id,
    type: 'function',
    function: { name, arguments: args },
    ...(call.extraContent !== undefined && { extra_content: call.extraContent }),
  };
}

function toWireMessage(message: ChatMessage): ChatCompletionMessageParam {
  switch (message.role) {
    case 'calls':
      return { role: 'assistant', content: null, tool_calls: message.calls.map(toWireCall) };
    case 'tool':
      return { role: 'tool', tool_call_id: message.callId, content: message.text };
    default:
      return { role: message.role, content: message.text };
  }
}

/**
 * Sends only what every compatible server takes. Models differ on `temperature` and the token
 * caps, and Ollama ignores `tool_choice`, so the way to forbid calls is to leave the tools out.
 */
export function toRequestBody({ model, messages, tools = [], format }: ModelRequest): RequestBody {
  const body: RequestBody = { model, messages: messages.map(toWireMessage) };
  if (tools.length > 0) body.tools = tools.map((tool) => ({ type: 'function', function: tool }));
  if (format)
    body.response_format = { type: 'json_schema', json_schema: { ...format, strict: true } };
  return body;
}
