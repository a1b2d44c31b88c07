import type { ErrorAnswer, ScriptedCall } from '../answer.js';
import { findUnknownField, type ChatRequest } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';
import { isJson } from '../rules/messages.js';
import { checkEffort } from '../rules/models.js';
import { findUnknownMessageField, type Provider } from './provider.js';

const GPT_OSS = /gpt-oss/;
const QWEN = /qwen/;

export const groq: Provider = {
  path: '/openai/v1',
  check(request) {
    const { model, response_format: format } = request;
    const unknown =
      findUnknownField(request, ['reasoning_format', 'include_reasoning']) ??
      findUnknownMessageField(request, ['reasoning'])?.at(-1);
    if (unknown) throw new RefusedRequest(`property '${unknown}' is unsupported`);

    if (GPT_OSS.test(model)) return checkEffort(request, ['low', 'medium', 'high']);
    checkEffort(request, QWEN.test(model) ? ['none', 'default'] : []);
    if (format?.type === 'json_schema') {
      throw new RefusedRequest('This model does not support response format `json_schema`.', {
        param: 'response_format',
      });
    }
  },
  rewrite(answer, request) {
    const badCall = answer.calls?.find((call) => !isUsable(call, request));
    if (badCall) return toolUseFailed(badCall);

    const { reasoning, ...withoutReasoning } = answer;
    const format = request.reasoning_format ?? (request.response_format ? 'parsed' : 'raw');
    if (format === 'hidden' || request.include_reasoning === false) return withoutReasoning;
    if (!reasoning || format !== 'raw' || !QWEN.test(request.model)) return answer;
    return { ...withoutReasoning, text: `<think>\n${reasoning}\n</think>\n\n${answer.text ?? ''}` };
  },
  showReasoning: (reasoning) => ({ reasoning }),
  wholeCall: (call, index) => ({ index, ...call }),
  // The call is checked once it has been written, by when a stream has begun.
  failsUnder200: ({ code }, { stream }) => code === 'tool_use_failed' && stream === true,
};

function isUsable(call: ScriptedCall, { tools = [], tool_choice: choice }: ChatRequest): boolean {
  const offered = choice !== 'none' && tools.some((tool) => tool.function.name === call.name);
  return offered && isJson(call.arguments);
}

function toolUseFailed(call: ScriptedCall): ErrorAnswer {
  return {
    kind: 'error',
    status: 400,
    code: 'tool_use_failed',
    message: "Failed to call a function. See 'failed_generation' for more details.",
    details: { failed_generation: `{"name": "${call.name}", "arguments": ${call.arguments}}` },
  };
}
