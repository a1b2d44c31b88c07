import OpenAI from 'openai';
import { onTestFinished } from 'vitest';
import { startModelServer } from '../support/model-server/index.js';

export const question = { role: 'user', content: 'Where is order A7?' } as const;

/** A model server that lasts as long as the current test, and the real SDK pointed at it. */
export async function startModel(answer: Parameters<typeof startModelServer>[0]) {
  const server = await startModelServer(answer);
  onTestFinished(() => server.close());

  const client = new OpenAI({ baseURL: server.baseUrl, apiKey: server.apiKey, maxRetries: 0 });
  return { server, client, completions: client.chat.completions };
}
