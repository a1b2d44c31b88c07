import { findUnknownField, unknownParameter } from '../chat-request.js';
import { checkModelSettings } from '../rules/models.js';
import type { Provider } from './provider.js';

export const openai: Provider = {
  path: '/v1',
  servesResponses: true,
  check(request) {
    const unknown = findUnknownField(request);
    if (unknown) throw unknownParameter(unknown);
    checkModelSettings(request, 'chat');
  },
};

const FILTER_CHUNK = {
  id: '',
  object: '',
  created: 0,
  model: '',
  choices: [],
  prompt_filter_results: [
    { prompt_index: 0, content_filter_results: { hate: { filtered: false, severity: 'safe' } } },
  ],
};

const FILTERED_PROMPT = {
  type: null,
  param: 'prompt',
  status: 400,
  innererror: {
    code: 'ResponsibleAIPolicyViolation',
    content_filter_result: { jailbreak: { filtered: true, detected: true } },
  },
};

/** A scripted error with the code `content_filter` plays the refusal of a prompt. */
export const azure: Provider = {
  ...openai,
  path: '/openai/v1',
  takesKey: (headers, apiKey) => headers['api-key'] === apiKey,
  streamPreamble: `data: ${JSON.stringify(FILTER_CHUNK)}\n\n`,
  errorBody: (error) => ({
    error: error.code === 'content_filter' ? { ...error, ...FILTERED_PROMPT } : error,
  }),
};
