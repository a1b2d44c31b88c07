import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import type { ErrorAnswer, ModelAnswer } from './answer.js';
import { parseChatRequest, type ChatRequest } from './chat-request.js';
import {
  embeddingsBody,
  parseEmbeddingRequest,
  type EmbeddingAnswer,
  type EmbeddingRequest,
} from './embeddings.js';
import { RefusedRequest, serverError } from './errors.js';
import { PROVIDERS, type ProviderName } from './providers/index.js';
import { errorBodyOf, type Provider } from './providers/provider.js';
import { buildReply, completionBody, uniqueId } from './reply.js';
import { parseResponsesRequest } from './responses/request.js';
import { sendResponse } from './responses/send.js';
import { checkRules } from './rules/index.js';
import { endWithError, openStream, streamAnswer } from './stream.js';
import {
  parseTranscriptionRequest,
  transcriptionBody,
  type TranscriptionAnswer,
  type TranscriptionRequest,
} from './transcriptions.js';

const DEFAULT_CONTEXT_TOKENS = 4_096;

type Script = (request: ChatRequest) => ModelAnswer | Promise<ModelAnswer>;
type Embedder = (request: EmbeddingRequest) => EmbeddingAnswer | Promise<EmbeddingAnswer>;

type Transcriber = (
  request: TranscriptionRequest,
) => TranscriptionAnswer | Promise<TranscriptionAnswer>;

export interface ModelServerOptions {
  /** Whose habits to play. The default is OpenAI. */
  provider?: ProviderName;
  /** How long a prompt Ollama and llama.cpp can hold. */
  contextTokens?: number;
  embed?: Embedder;
  transcribe?: Transcriber;
}

export interface ModelServer {
  /** Ends in the provider's own path, such as `/v1`. */
  baseUrl: string;
  apiKey: string;
  /** Why each refused request was refused. Errors that the script asked for are not listed. */
  refusals: string[];
  /** Also drops the connections that are still open. */
  close(): Promise<void>;
}

/**
 * Serves a provider's Chat Completions on a free loopback port. A request that the provider would
 * refuse is refused here too, and never reaches `answer`. A throw from `answer` becomes a 500.
 * With their scripts, it serves embeddings and transcriptions in the same way. A request to
 * the Responses API reaches `answer` in the shape of a chat request, with `api: 'responses'`.
 */
export async function startModelServer(
  answer: Script,
  options: ModelServerOptions = {},
): Promise<ModelServer> {
  const apiKey = uniqueId('sk-local-');
  const refusals: string[] = [];
  const provider: Provider = PROVIDERS[options.provider ?? 'openai'];

  const server = createApp(answer, options, provider, apiKey, refusals).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    baseUrl: `http://127.0.0.1:${port}${provider.path}`,
    apiKey,
    refusals,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function createApp(
  answer: Script,
  { embed, transcribe, contextTokens = DEFAULT_CONTEXT_TOKENS }: ModelServerOptions,
  provider: Provider,
  apiKey: string,
  refusals: string[],
): Express {
  const app = express();

  app.use((request, response, next) => {
    response.set('x-request-id', uniqueId('req_'));
    if (!provider.takesKey?.(request.headers, apiKey)) checkApiKey(request, apiKey);
    next();
  });

  const readBody = express.text({ type: 'application/json', limit: '25mb' });
  app.post(`${provider.path}/chat/completions`, readBody, async (request, response) => {
    const sent = parseChatRequest(parseJson(request.body));
    provider.check?.(sent, contextTokens);
    checkRules(sent);
    const seen = provider.trim?.(sent, contextTokens) ?? sent;
    const scripted = await answer(seen);
    const rewritten = scripted.kind === 'message' ? provider.rewrite?.(scripted, seen) : undefined;
    await sendAnswer(response, seen, rewritten ?? scripted, provider);
  });

  app.post(`${provider.path}/responses`, readBody, async (request, response, next) => {
    if (!provider.servesResponses) return next();
    const seen = parseResponsesRequest(parseJson(request.body));
    const given = await answer(seen);
    if (given.kind === 'error') sendError(response, given, provider);
    else if (given.kind === 'raw') response.type('json').send(given.body);
    else await sendResponse(response, seen, given);
  });

  app.post(`${provider.path}/embeddings`, readBody, async (request, response, next) => {
    if (!embed) return next();
    const embeddingRequest = parseEmbeddingRequest(parseJson(request.body));
    const embedded = await embed(embeddingRequest);
    if (embedded.kind === 'error') sendError(response, embedded, provider);
    else if (embedded.kind === 'raw') response.type('json').send(embedded.body);
    else response.json(embeddingsBody(embeddingRequest, embedded.vectors));
  });

  const readForm = express.raw({ type: 'multipart/form-data', limit: '25mb' });
  app.post(`${provider.path}/audio/transcriptions`, readForm, async (request, response, next) => {
    if (!transcribe) return next();
    const form = request.body as Buffer<ArrayBuffer>;
    const recording = await parseTranscriptionRequest(form, request.get('content-type'));
    const heard = await transcribe(recording);
    if (heard.kind === 'error') sendError(response, heard, provider);
    else if (heard.kind === 'raw') response.type('json').send(heard.body);
    else response.json(transcriptionBody(recording, heard.text));
  });

  app.use(({ method, path }) => {
    throw new RefusedRequest(`Invalid URL (${method} ${path}).`, { status: 404 });
  });

  app.use((error: unknown, _request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) return next(error);
    if (!(error instanceof RefusedRequest))
      return sendError(response, serverError(error), provider);

    refusals.push(error.message);
    sendError(response, error.answer, provider);
  });

  return app;
}

function checkApiKey(request: Request, apiKey: string): void {
  if (request.get('authorization') !== `Bearer ${apiKey}`) {
    throw new RefusedRequest('Incorrect API key provided.', {
      status: 401,
      code: 'invalid_api_key',
    });
  }
}

function parseJson(body: unknown): unknown {
  try {
    return JSON.parse(String(body));
  } catch {
    throw new RefusedRequest('The body of the request is not valid JSON.');
  }
}

async function sendAnswer(
  response: Response,
  request: ChatRequest,
  answer: ModelAnswer,
  provider: Provider,
): Promise<void> {
  if (answer.kind === 'raw') {
    response.type('json').send(answer.body);
  } else if (answer.kind === 'message') {
    if (request.stream) await streamAnswer(response, request, answer, provider);
    else response.json(completionBody(buildReply(request, answer), provider));
  } else if (!provider.failsUnder200?.(answer, request)) {
    sendError(response, answer, provider);
  } else if (request.stream) {
    openStream(response, provider.streamPreamble);
    endWithError(response, answer, provider);
  } else {
    response.json(errorBodyOf(provider, answer));
  }
}

function sendError(response: Response, answer: ErrorAnswer, provider: Provider): void {
  response.set(answer.headers ?? {});
  response.status(answer.status).json(errorBodyOf(provider, answer));
}
