import type { ChatRequest } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';
import { countPromptTokens } from '../reply.js';
import { checkEffort } from '../rules/models.js';
import type { Provider } from './provider.js';

const THINKING_MODELS = /qwen3|deepseek-r1|gpt-oss|magistral/;

export const ollama: Provider = {
  path: '/v1',
  takesKey: () => true,
  check(request) {
    const { model, reasoning_effort: effort = 'none' } = request;
    checkEffort(request, ['none', 'low', 'medium', 'high', 'max']);
    if (effort !== 'none' && !THINKING_MODELS.test(model)) {
      throw new RefusedRequest(`"${model}" does not support thinking`);
    }
  },
  trim: (request, contextTokens) => ({
    ...dropOldestMessages(request, contextTokens),
    tool_choice: undefined,
    parallel_tool_calls: undefined,
    max_completion_tokens: undefined,
  }),
  showReasoning: (reasoning) => ({ reasoning }),
  wholeCall: (call, index) => ({ index, ...call }),
};

/** System messages and the last message stay, even when they alone are too long. */
function dropOldestMessages(request: ChatRequest, contextTokens: number): ChatRequest {
  const messages = [...request.messages];
  while (countPromptTokens({ ...request, messages }) > contextTokens) {
    const oldest = messages.slice(0, -1).findIndex(({ role }) => role !== 'system');
    if (oldest === -1) break;
    messages.splice(oldest, 1);
  }
  return { ...request, messages };
}

export const llamacpp: Provider = {
  path: '/v1',
  takesKey: () => true,
  check(request, contextTokens) {
    const tokens = countPromptTokens(request);
    if (tokens <= contextTokens) return;
    throw new RefusedRequest(
      `request (${tokens} tokens) exceeds the available context size (${contextTokens} tokens)`,
      {
        type: 'exceed_context_size_error',
        details: { n_prompt_tokens: tokens, n_ctx: contextTokens },
      },
    );
  },
  showReasoning: (reasoning) => ({ reasoning_content: reasoning }),
  errorBody: (error, code) => ({ error: { ...error, code, param: undefined } }),
};
