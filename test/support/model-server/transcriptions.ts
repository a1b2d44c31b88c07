import type { ErrorAnswer, RawAnswer } from './answer.js';
import { RefusedRequest } from './errors.js';
import { countTokens } from './reply.js';

const FORMATS = /\.(flac|mp3|mp4|mpeg|mpga|m4a|ogg|wav|webm)$/;

export interface TranscriptionRequest {
  model: string;
  audio: Buffer;
  /** From `language` or `languages[]`, whichever the model takes. */
  languages: string[];
}

export type TranscriptionAnswer = { kind: 'transcript'; text: string } | ErrorAnswer | RawAnswer;

export async function parseTranscriptionRequest(
  body: Buffer<ArrayBuffer>,
  contentType = '',
): Promise<TranscriptionRequest> {
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData();
  const [model, file] = ['model', 'file'].map((name) => form.get(name));
  if (typeof model !== 'string') throw new RefusedRequest('Name a model.', { param: 'model' });
  if (!(file instanceof File) || file.size === 0 || !FORMATS.test(file.name)) {
    throw new RefusedRequest('Unsupported file format.', { param: 'file' });
  }
  const languages = readLanguages(form, model);
  return { model, languages, audio: Buffer.from(await file.arrayBuffer()) };
}

function readLanguages(form: FormData, model: string): string[] {
  const taken = model.startsWith('gpt-transcribe') ? 'languages[]' : 'language';
  const refused = ['language', 'languages', 'languages[]'].find(
    (name) => name !== taken && form.has(name),
  );
  if (refused) {
    throw new RefusedRequest(`${model} takes '${taken}', not '${refused}'.`, {
      code: 'unsupported_parameter',
      param: refused.replace('[]', ''),
    });
  }
  return form.getAll(taken).map((language) => {
    if (typeof language === 'string' && /^[a-z]{2}$/.test(language)) return language;
    throw new RefusedRequest('The language must be in ISO 639-1.', {
      param: taken.replace('[]', ''),
    });
  });
}

export function transcriptionBody({ audio }: TranscriptionRequest, text: string): object {
  const [input, output] = [Math.ceil(audio.length / 200), countTokens(text)];
  const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
  return { text, usage: { type: 'tokens', ...usage } };
}
