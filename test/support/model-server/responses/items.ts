import { createHash } from 'node:crypto';
import { uniqueId, type Reply } from '../reply.js';

export type OutputPart =
  { type: 'output_text'; text: string; annotations: [] } | { type: 'refusal'; refusal: string };

export type OutputItem = { id: string } & (
  | { type: 'reasoning'; summary: []; encrypted_content: string }
  | { type: 'message'; status: string; role: 'assistant'; content: OutputPart[] }
  | { type: 'function_call'; status: string; call_id: string; name: string; arguments: string }
);

/** An item's id holds that of the reasoning before it, so the server need remember nothing. */
export function reasoningIdBehind(itemId: string): string | undefined {
  return /_(rs_\w+)$/.exec(itemId)?.[1];
}

export function encryptedContentOf(reasoningId: string): string {
  return createHash('sha512').update(reasoningId).digest('base64url');
}

export function outputItems({ content, refusal, calls }: Reply, reasoned: boolean): OutputItem[] {
  const id = uniqueId('rs_');
  const idWith = (prefix: string): string => uniqueId(prefix) + (reasoned ? `_${id}` : '');
  const status = 'completed';

  const parts: OutputPart[] = [];
  if (content !== null) parts.push({ type: 'output_text', text: content, annotations: [] });
  if (refusal !== null) parts.push({ type: 'refusal', refusal });

  const items: OutputItem[] = [];
  if (reasoned)
    items.push({ id, type: 'reasoning', summary: [], encrypted_content: encryptedContentOf(id) });
  if (parts.length > 0)
    items.push({ id: idWith('msg_'), type: 'message', status, role: 'assistant', content: parts });
  for (const call of calls) {
    items.push({
      id: idWith('fc_'),
      type: 'function_call',
      status,
      call_id: call.id,
      ...call.function,
    });
  }
  return items;
}
