import { randomBytes } from 'node:crypto';
import OpenAI, { BadRequestError, toFile } from 'openai';
import { z } from 'zod';
import { hasModel, type ModelConfig } from '../config.js';
import type { Metrics } from '../metrics.js';
import { toStorable } from '../text.js';
import { attempt } from './attempt.js';
import { ModelError, notConfigured, unreadableReply } from './model-error.js';
import { readEmbeddings } from './read-embeddings.js';
import { readCompletion, readStream } from './read-reply.js';
import { toRequestBody, type RequestBody } from './request-body.js';
import type {
  EmbeddingRequest,
  ModelReply,
  ModelRequest,
  RawReply,
  TokenUsage,
  ToolCall,
  TranscriptionRequest,
} from './types.js';

const CHARACTERS_PER_TOKEN = 3.5;

/** Whisper reports seconds instead of tokens, and other servers nothing. */
const wireTranscript = z.object({
  text: z.string(),
  usage: z.object({ input_tokens: z.int(), output_tokens: z.int() }).nullish().catch(null),
});

/** Close enough for Portuguese, where a provider gives no count and to fit history in a budget. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

function usageOf(body: RequestBody, { usage, text, calls }: RawReply): TokenUsage {
  return {
    model: body.model,
    inputTokens: usage?.prompt_tokens ?? estimateTokens(JSON.stringify(body)),
    outputTokens: usage?.completion_tokens ?? estimateTokens(text + JSON.stringify(calls)),
  };
}

/** A call is replayed in later requests, where a missing, repeated or long id would be refused. */
function toReplayable(calls: ToolCall[]): ToolCall[] {
  const seen = new Set<string>();
  return calls.map((call) => {
    const isUsable = /^[\w-]{1,40}$/.test(call.id) && !seen.has(call.id);
    seen.add(call.id);
    return {
      ...call,
      id: isUsable ? call.id : `call_${randomBytes(12).toString('hex')}`,
      name: toStorable(call.name).slice(0, 128),
      arguments: toStorable(call.arguments),
    };
  });
}

function toUsableReply(reply: RawReply, mayBeEmpty = false): ModelReply {
  if (reply.refusal !== '' || reply.finishReason === 'content_filter') {
    throw new ModelError('O modelo se recusou a responder.', false, 'refusal');
  }
  if (reply.finishReason === 'length') {
    throw new ModelError(
      'A resposta do modelo foi cortada pelo limite de tokens.',
      false,
      'cut_off',
    );
  }
  if (reply.finishReason === 'error') throw unreadableReply();

  const text = toStorable(reply.text).trim();
  if (text === '' && reply.calls.length === 0 && !mayBeEmpty) {
    throw new ModelError('O modelo deu uma resposta vazia.', true, 'empty');
  }
  return { text, calls: toReplayable(reply.calls) };
}

/** Chat Completions, embeddings and transcription on OpenAI or any compatible server. */
export class ModelClient {
  private readonly openai: OpenAI | undefined;
  /** Newer models take tools only with reasoning off, and say so in a 400. */
  private readonly needsReasoningOff = new Set<string>();

  constructor(
    readonly config: ModelConfig,
    private readonly metrics?: Metrics,
  ) {
    if (!hasModel(config)) return;
    this.openai = new OpenAI({
      // A local server needs no key, but the SDK does.
      apiKey: config.apiKey ?? 'none',
      baseURL: config.baseUrl ?? null,
      // The SDK would retry an empty account, and wait however long a header says.
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  get isConfigured(): boolean {
    return this.openai !== undefined;
  }

  /** One attempt. Throws a ModelError unless the reply has text or calls. */
  complete(request: ModelRequest): Promise<ModelReply> {
    const body = toRequestBody(request);
    return attempt(this.metrics, {
      call: request.format ? 'judge' : 'chat',
      timeoutMs: request.timeoutMs,
      send: (signal) => this.sendAdapted(body, signal, request.onText),
      async read(reply) {
        await request.onUsage?.(usageOf(body, reply));
        return toUsableReply(reply, request.mayBeEmpty);
      },
    });
  }

  /** One attempt. Gives a vector for each text, or throws a ModelError. */
  embed({ model, texts, timeoutMs, onUsage }: EmbeddingRequest): Promise<number[][]> {
    // Left to itself the SDK asks for base64, and misreads a server that answers with numbers.
    const request = { model, input: texts, encoding_format: 'float' } as const;
    return attempt(this.metrics, {
      call: 'embedding',
      timeoutMs,
      send: (signal) => this.provider.embeddings.create(request, { signal }),
      async read(body) {
        const embeddings = readEmbeddings(body, texts.length);
        const inputTokens = embeddings.inputTokens ?? estimateTokens(texts.join(''));
        await onUsage?.({ model, inputTokens, outputTokens: 0 });
        return embeddings.vectors;
      },
    });
  }

  /** One attempt. Gives the words of a recording, which may be none, or throws a ModelError. */
  async transcribe({
    audio,
    extension,
    timeoutMs,
    onUsage,
  }: TranscriptionRequest): Promise<string> {
    const model = this.config.transcriptionModel;
    // Left to guess, a model takes a short Portuguese clip for another language.
    const request = { model, file: await toFile(audio, `audio.${extension}`), language: 'pt' };
    return attempt(this.metrics, {
      call: 'transcription',
      timeoutMs,
      send: (signal) => this.provider.audio.transcriptions.create(request, { signal }),
      async read(body) {
        const transcript = wireTranscript.safeParse(body).data;
        if (!transcript) throw unreadableReply();
        const { text, usage } = transcript;
        const outputTokens = usage?.output_tokens ?? estimateTokens(text);
        await onUsage?.({ model, inputTokens: usage?.input_tokens ?? 0, outputTokens });
        return toStorable(text).trim();
      },
    });
  }

  private get provider(): OpenAI {
    if (!this.openai) throw notConfigured();
    return this.openai;
  }

  private async sendAdapted(
    body: RequestBody,
    signal: AbortSignal,
    onText: ModelRequest['onText'],
  ): Promise<RawReply> {
    if (!body.tools || !this.needsReasoningOff.has(body.model)) {
      try {
        return await this.send(body, signal, onText);
      } catch (error) {
        if (!(error instanceof BadRequestError) || error.param !== 'reasoning_effort') throw error;
        this.needsReasoningOff.add(body.model);
      }
    }
    return this.send({ ...body, reasoning_effort: 'none' }, signal, onText);
  }

  private async send(
    body: RequestBody,
    signal: AbortSignal,
    onText: ModelRequest['onText'],
  ): Promise<RawReply> {
    const { completions } = this.provider.chat;
    if (!onText) return readCompletion(await completions.create(body, { signal }));

    const streaming = { ...body, stream: true, stream_options: { include_usage: true } } as const;
    return readStream(await completions.create(streaming, { signal }), onText);
  }
}
