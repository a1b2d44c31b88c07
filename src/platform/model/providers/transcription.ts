import { toFile, type OpenAI } from 'openai';
import { z } from 'zod';
import { toStorable } from '../../text/text.js';
import { unreadableReply } from '../model-error.js';
import { estimateTokens } from '../tokens.js';
import type { Recording } from '../types.js';

/** Whisper reports seconds instead of tokens, and other servers nothing. */
const wireTranscript = z.object({
  text: z.string(),
  usage: z.object({ input_tokens: z.int32(), output_tokens: z.int32() }).nullish().catch(null),
});

export interface Transcript {
  text: string;
  inputTokens: number;
  outputTokens: number;
}

export async function requestTranscript(
  sdk: OpenAI,
  model: string,
  { audio, extension }: Recording,
  signal: AbortSignal,
): Promise<Transcript> {
  // Left to guess, a model takes a short Portuguese clip for another language.
  const hint = /gpt-(live-)?transcribe/.test(model) ? { languages: ['pt'] } : { language: 'pt' };
  const file = await toFile(audio, `audio.${extension}`);
  const body = await sdk.audio.transcriptions.create({ model, file, ...hint }, { signal });

  const transcript = wireTranscript.safeParse(body).data;
  if (!transcript) throw unreadableReply();
  const { text, usage } = transcript;
  return {
    text: toStorable(text).trim(),
    inputTokens: usage?.input_tokens ?? 0,
    outputTokens: usage?.output_tokens ?? estimateTokens(text),
  };
}
