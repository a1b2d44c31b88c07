import { RefusedRequest } from '../errors.js';
import type { Provider } from './provider.js';

export const anthropic: Provider = {
  path: '/v1',
  // Its page says that the format is ignored, yet the live service refuses this one.
  check({ response_format: format }) {
    if (format?.type === 'json_object') {
      throw new RefusedRequest("response_format.type: Input should be 'json_schema'");
    }
  },
  trim: (request) => ({ ...request, response_format: undefined, reasoning_effort: undefined }),
  cacheUsage: () => ({}),
};
