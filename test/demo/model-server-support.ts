import OpenAI from 'openai';
import { onTestFinished } from 'vitest';
import { startModelServer } from '../support/model-server/index.js';
import { question } from './model-client.js';

export const hello = { kind: 'message', text: 'On its way.' };
export const lookUp = { name: 'find_order', arguments: '{"code":"A7"}' };
export const tools = [{ type: 'function', function: { name: 'find_order' } }];
export const schema = { type: 'object', properties: {}, required: [], additionalProperties: false };
export const verdict = { name: 'verdict', schema, strict: true };
export const withSchema = { response_format: { type: 'json_schema', json_schema: verdict } };

/** A provider that gives one answer to everything, for as long as the current test. */
export async function start(provider, answer = hello, options = {}) {
  const seen = [];
  const script = (request) => (seen.push(request), answer);
  const server = await startModelServer(script, { provider, ...options });
  onTestFinished(() => server.close());

  const client = new OpenAI({ baseURL: server.baseUrl, apiKey: server.apiKey, maxRetries: 0 });
  const post = (fields = {}, headers = { authorization: `Bearer ${server.apiKey}` }) =>
    fetch(`${server.baseUrl}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ model: 'any', messages: [question], ...fields }),
    });
  const chat = (fields = {}) =>
    client.chat.completions.create({ model: 'any', messages: [question], ...fields });
  const stream = async (fields = {}) => {
    const chunks = [];
    for await (const chunk of await chat({ ...fields, stream: true })) chunks.push(chunk);
    return chunks;
  };
  return { server, client, seen, post, chat, stream };
}
