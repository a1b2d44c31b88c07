import { z } from 'zod';
import { unreadableReply } from '../model-error.js';

const wireEmbeddings = z.object({
  data: z.array(z.object({ index: z.int().nullish(), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ prompt_tokens: z.int().optional() }).nullish(),
});

export interface Embeddings {
  /** In the order of the texts. */
  vectors: number[][];
  inputTokens: number | undefined;
}

export function readEmbeddings(body: unknown, expected: number): Embeddings {
  const reply = wireEmbeddings.safeParse(body).data;
  if (reply?.data.length !== expected) throw unreadableReply();
  const inOrder = reply.data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0));
  return {
    vectors: inOrder.map(({ embedding }) => embedding),
    inputTokens: reply.usage?.prompt_tokens,
  };
}
