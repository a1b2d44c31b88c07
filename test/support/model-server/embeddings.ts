import { z } from 'zod';
import type { ErrorAnswer, RawAnswer } from './answer.js';
import { parseOrRefuse } from './chat-request.js';
import { RefusedRequest } from './errors.js';
import { countTokens } from './reply.js';

const MAX_INPUTS = 2_048;
const MAX_INPUT_TOKENS = 8_192;
const MAX_REQUEST_TOKENS = 300_000;

const embeddingRequest = z.strictObject({
  model: z.string().min(1),
  input: z.preprocess(
    (input) => (typeof input === 'string' ? [input] : input),
    z.array(z.string().min(1)).min(1).max(MAX_INPUTS),
  ),
  dimensions: z.int().positive().optional(),
  encoding_format: z.enum(['float', 'base64']).default('float'),
  user: z.string().optional(),
});

export type EmbeddingRequest = z.infer<typeof embeddingRequest>;
export type EmbeddingAnswer = { kind: 'vectors'; vectors: number[][] } | ErrorAnswer | RawAnswer;

function tokensOf({ input }: EmbeddingRequest): number {
  return input.reduce((sum, text) => sum + countTokens(text), 0);
}

export function parseEmbeddingRequest(body: unknown): EmbeddingRequest {
  const request = parseOrRefuse(embeddingRequest, body);
  if (request.input.some((text) => countTokens(text) > MAX_INPUT_TOKENS)) {
    throw new RefusedRequest(`An input has at most ${MAX_INPUT_TOKENS} tokens.`);
  }
  if (tokensOf(request) > MAX_REQUEST_TOKENS) {
    throw new RefusedRequest(`A request has at most ${MAX_REQUEST_TOKENS} tokens.`);
  }
  if (request.dimensions !== undefined && !request.model.startsWith('text-embedding-3')) {
    throw new RefusedRequest('This model does not take dimensions.', { param: 'dimensions' });
  }
  return request;
}

export function embeddingsBody(request: EmbeddingRequest, vectors: number[][]): object {
  const encode = (vector: number[]): number[] | string =>
    request.encoding_format === 'base64'
      ? Buffer.from(new Float32Array(vector).buffer).toString('base64')
      : vector;
  const tokens = tokensOf(request);
  return {
    object: 'list',
    data: vectors.map((vector, index) => ({
      object: 'embedding',
      index,
      embedding: encode(vector),
    })),
    model: request.model,
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  };
}
