import { z } from 'zod';

const text = z.string().min(1);

/** `{true|false}_{chat}_{hex}`, kept whole. WPPConnect also writes it as an object. */
export const messageId = z.union([
  text,
  z.object({ _serialized: text }).transform((id) => id._serialized),
]);

export function chatOfMessageId(id: string): string | null {
  return /^(?:true|false)_([^_]+)_/.exec(id)?.[1] ?? null;
}
