import type { ChatRequest } from '../chat-request.js';
import { RefusedRequest } from '../errors.js';
import { findStrictSchemaProblem } from './strict-schema.js';

export function checkStreamOptions({ stream, stream_options }: ChatRequest): void {
  if (stream_options && !stream) {
    throw new RefusedRequest("'stream_options' is only allowed when 'stream' is enabled.", {
      param: 'stream_options',
    });
  }
}

export function checkResponseFormat({ response_format: format, messages }: ChatRequest): void {
  if (format?.type === 'json_object' && !/json/i.test(JSON.stringify(messages))) {
    throw new RefusedRequest("'messages' must contain the word 'json' to use 'json_object'.", {
      param: 'messages',
    });
  }

  if (format?.type !== 'json_schema') return;
  const { name, schema, strict } = format.json_schema;

  // The real service accepts a lax schema but may then ignore it, which a script would hide.
  const problem = strict ? findStrictSchemaProblem(schema) : "'strict' must be true";
  if (problem) {
    throw new RefusedRequest(`Invalid schema for response_format '${name}': ${problem}.`, {
      param: 'response_format',
    });
  }
}
