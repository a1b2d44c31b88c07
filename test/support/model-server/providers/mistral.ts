import { findUnknownField } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';
import { checkEffort } from '../rules/models.js';
import { findUnknownMessageField, type Provider } from './provider.js';

const REFUSED_FIELDS = ['max_completion_tokens', 'stream_options'];

export const mistral: Provider = {
  path: '/v1',
  check(request) {
    const field =
      REFUSED_FIELDS.find((name) => name in request) ??
      findUnknownField(request, ['random_seed', 'safe_prompt', 'prompt_mode']);
    const path = field ? [field] : findUnknownMessageField(request, ['prefix']);
    if (path) {
      const msg = 'Extra inputs are not permitted';
      const detail = [{ type: 'extra_forbidden', loc: ['body', ...path], msg }];
      throw new RefusedRequest(`${msg}: ${path.join('.')}`, {
        status: 422,
        details: { message: { detail } },
      });
    }
    checkEffort(request, /^mistral-(small|medium)/.test(request.model) ? ['none', 'high'] : []);
  },
  showReasoning: (reasoning, text) => ({
    content: [
      ...(reasoning ? [{ type: 'thinking', thinking: [{ type: 'text', text: reasoning }] }] : []),
      ...(text ? [{ type: 'text', text }] : []),
    ],
  }),
  wholeCall: (call, index) => ({ index, ...call }),
  usageWithFinish: true,
  errorBody: (error) => ({ object: 'error', ...error, param: null }),
};
