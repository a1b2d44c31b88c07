import OpenAI from 'openai';
import { expect, it, onTestFinished } from 'vitest';
import { startModelServer } from '../support/model-server/index.js';
import { says } from '../support/model.js';

async function embeddingsClient() {
  const server = await startModelServer(() => says('Oi.'), {
    embed: ({ input }) => ({ kind: 'vectors', vectors: input.map((text) => [text.length, 0.5]) }),
  });
  onTestFinished(() => server.close());
  return new OpenAI({ baseURL: server.baseUrl, apiKey: server.apiKey, maxRetries: 0 }).embeddings;
}

it.each([undefined, 'float'])(
  'serves embeddings to the SDK, with the format %s',
  async (format) => {
    const request = { model: 'local', input: 'frete', encoding_format: format };
    const { data, usage } = await (await embeddingsClient()).create(request);

    expect(data).toEqual([{ object: 'embedding', index: 0, embedding: [5, 0.5] }]);
    expect(usage.prompt_tokens).toBe(2);
  },
);

it.each([
  ['an empty text', { input: ['a', ''] }],
  ['too many texts', { input: Array(2049).fill('a') }],
  ['too long a text', { input: 'a'.repeat(40_000) }],
  ['too many tokens', { input: Array(50).fill('a'.repeat(30_000)) }],
  ['dimensions for a model without them', { input: 'a', dimensions: 2 }],
  ['an unknown parameter', { input: 'a', stream: true }],
])('refuses to embed %s', async (_name, fields) => {
  const embeddings = await embeddingsClient();

  await expect(embeddings.create({ model: 'local', ...fields })).rejects.toMatchObject({
    status: 400,
  });
});
