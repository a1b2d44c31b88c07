import { z } from 'zod';
import { findUnknownField, type ChatRequest } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';
import { uniqueId } from '../reply.js';
import { checkEffort } from '../rules/models.js';
import type { Provider } from './provider.js';

const EFFORTS = ['minimal', 'low', 'medium', 'high'];
const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
};

// Any text passes: a script's own signature, or `skip_thought_signature_validator`.
const signed = z.object({ google: z.object({ thought_signature: z.string().min(1) }) });

export const gemini: Provider = {
  path: '/v1beta/openai',
  check(request) {
    const unknown = findUnknownField(request, ['extra_body']);
    if (unknown) {
      throw new RefusedRequest(
        `Invalid JSON payload received. Unknown name "${unknown}": Cannot find field.`,
      );
    }
    checkEffort(
      request,
      request.model.startsWith('gemini-2.5-flash') ? ['none', ...EFFORTS] : EFFORTS,
    );
    checkCalls(request);
  },
  rewrite(answer, { stream }) {
    const [first, ...others] = answer.calls ?? [];
    if (!first) return answer;
    const extraContent = first.extraContent ?? { google: { thought_signature: uniqueId('') } };
    const finishReason = answer.finishReason ?? (stream ? 'stop' : undefined);
    return { ...answer, finishReason, calls: [{ ...first, extraContent }, ...others] };
  },
  wholeCall: (call) => ({ index: 0, ...call }),
  errorBody: ({ message }, code) => [
    { error: { code, message, status: STATUS_NAMES[code] ?? 'INTERNAL' } },
  ],
};

/** Only the current turn, which starts at the last user message, needs its signatures. */
function checkCalls({ model, messages }: ChatRequest): void {
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');

  for (const [index, message] of messages.entries()) {
    const first = message.role === 'assistant' ? message.tool_calls?.[0] : undefined;
    if (!first) continue;

    if (!['user', 'tool'].includes(messages[index - 1]?.role ?? '')) {
      throw new RefusedRequest(
        'A function call turn must come immediately after a user turn or a function response turn.',
      );
    }
    const needsSignature = index > turnStart && !model.startsWith('gemini-2');
    if (needsSignature && !signed.safeParse(first.extra_content).success) {
      throw new RefusedRequest(
        `Function call is missing a thought_signature: ${first.function.name}, position ${index}.`,
      );
    }
  }
}
