import type { ErrorAnswer, RawAnswer } from './answer.js';
import { RefusedRequest } from './errors.js';
import { countTokens } from './reply.js';

const FORMATS = /\.(flac|mp3|mp4|mpeg|mpga|m4a|ogg|wav|webm)$/;

export interface TranscriptionRequest {
  model: string;
  audio: Buffer;
}

export type TranscriptionAnswer = { kind: 'transcript'; text: string } | ErrorAnswer | RawAnswer;

export async function parseTranscriptionRequest(
  body: Buffer<ArrayBuffer>,
  contentType = '',
): Promise<TranscriptionRequest> {
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData();
  const [model, file, language] = ['model', 'file', 'language'].map((name) => form.get(name));
  if (typeof model !== 'string') throw new RefusedRequest('Name a model.', { param: 'model' });
  if (!(file instanceof File) || file.size === 0 || !FORMATS.test(file.name)) {
    throw new RefusedRequest('Unsupported file format.', { param: 'file' });
  }
  if (language && !(typeof language === 'string' && /^[a-z]{2}$/.test(language))) {
    throw new RefusedRequest('The language must be in ISO 639-1.', { param: 'language' });
  }
  return { model, audio: Buffer.from(await file.arrayBuffer()) };
}

export function transcriptionBody({ audio }: TranscriptionRequest, text: string): object {
  const [input, output] = [Math.ceil(audio.length / 200), countTokens(text)];
  const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
  return { text, usage: { type: 'tokens', ...usage } };
}
