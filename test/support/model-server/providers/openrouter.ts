import type { Provider } from './provider.js';

export const openrouter: Provider = {
  path: '/api/v1',
  showReasoning: (text) => ({
    reasoning: text,
    reasoning_details: text ? [{ type: 'reasoning.text', text, format: 'unknown', index: 0 }] : [],
  }),
  streamPreamble: ': OPENROUTER PROCESSING\n\n'.repeat(2),
  usageWithFinish: true,
  errorBody: ({ message }, code) => ({ error: { code, message } }),
  // Its own refusals keep their status. The model behind it fails after the 200 has left.
  failsUnder200: ({ status }) => status >= 500,
};
