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
import { errorBody, RefusedRequest, serverError } from './errors.js';
import { buildReply, completionBody, uniqueId } from './reply.js';
import { checkRules } from './rules/index.js';
import { streamAnswer } from './stream.js';
import {
  parseTranscriptionRequest,
  transcriptionBody,
  type TranscriptionAnswer,
  type TranscriptionRequest,
} from './transcriptions.js';

type Script = (request: ChatRequest) => ModelAnswer | Promise<ModelAnswer>;
type Embedder = (request: EmbeddingRequest) => EmbeddingAnswer | Promise<EmbeddingAnswer>;

type Transcriber = (
  request: TranscriptionRequest,
) => TranscriptionAnswer | Promise<TranscriptionAnswer>;

interface OtherScripts {
  embed?: Embedder;
  transcribe?: Transcriber;
}

export interface ModelServer {
  /** Ends in `/v1`. */
  baseUrl: string;
  apiKey: string;
  /** Why each refused request was refused. Errors that the script asked for are not listed. */
  refusals: string[];
  /** Also drops the connections that are still open. */
  close(): Promise<void>;
}

/**
 * Serves OpenAI's Chat Completions on a free loopback port. A request that the real service would
 * refuse is refused here too, and never reaches `answer`. A throw from `answer` becomes a 500.
 * With their scripts, it serves embeddings and transcriptions in the same way.
 */
export async function startModelServer(
  answer: Script,
  others: OtherScripts = {},
): Promise<ModelServer> {
  const apiKey = uniqueId('sk-local-');
  const refusals: string[] = [];

  const server = createApp(answer, others, apiKey, refusals).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    baseUrl: `http://127.0.0.1:${port}/v1`,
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
  { embed, transcribe }: OtherScripts,
  apiKey: string,
  refusals: string[],
): Express {
  const app = express();

  app.use((request, response, next) => {
    response.set('x-request-id', uniqueId('req_'));
    checkApiKey(request, apiKey);
    next();
  });

  const readBody = express.text({ type: 'application/json', limit: '25mb' });
  app.post('/v1/chat/completions', readBody, async (request, response) => {
    const chatRequest = parseChatRequest(parseJson(request.body));
    checkRules(chatRequest);
    await sendAnswer(response, chatRequest, await answer(chatRequest));
  });

  app.post('/v1/embeddings', readBody, async (request, response, next) => {
    if (!embed) return next();
    const embeddingRequest = parseEmbeddingRequest(parseJson(request.body));
    const embedded = await embed(embeddingRequest);
    if (embedded.kind === 'error') sendError(response, embedded);
    else if (embedded.kind === 'raw') response.type('json').send(embedded.body);
    else response.json(embeddingsBody(embeddingRequest, embedded.vectors));
  });

  const readForm = express.raw({ type: 'multipart/form-data', limit: '25mb' });
  app.post('/v1/audio/transcriptions', readForm, async (request, response, next) => {
    if (!transcribe) return next();
    const form = request.body as Buffer<ArrayBuffer>;
    const recording = await parseTranscriptionRequest(form, request.get('content-type'));
    const heard = await transcribe(recording);
    if (heard.kind === 'error') sendError(response, heard);
    else if (heard.kind === 'raw') response.type('json').send(heard.body);
    else response.json(transcriptionBody(recording, heard.text));
  });

  app.use(({ method, path }) => {
    throw new RefusedRequest(`Invalid URL (${method} ${path}).`, { status: 404 });
  });

  app.use((error: unknown, _request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) return next(error);
    if (!(error instanceof RefusedRequest)) return sendError(response, serverError(error));

    refusals.push(error.message);
    sendError(response, error.answer);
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
): Promise<void> {
  if (answer.kind === 'error') {
    sendError(response, answer);
  } else if (answer.kind === 'raw') {
    response.type('json').send(answer.body);
  } else if (request.stream) {
    await streamAnswer(response, request, answer);
  } else {
    response.json(completionBody(buildReply(request, answer)));
  }
}

function sendError(response: Response, answer: ErrorAnswer): void {
  response.set(answer.headers ?? {});
  response.status(answer.status).json(errorBody(answer));
}
