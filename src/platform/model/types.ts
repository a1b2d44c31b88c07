import type { JsonObject } from '../json.js';

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text, as the model wrote it. It may be broken. */
  arguments: string;
  /** Gemini's thought signature, which must go back unchanged with the call. */
  extraContent?: unknown;
}

export type ChatMessage =
  | { role: 'system' | 'user' | 'assistant'; text: string }
  | { role: 'calls'; calls: ToolCall[] }
  | { role: 'tool'; callId: string; text: string };

export interface Tool {
  name: string;
  description: string;
  parameters: JsonObject;
}

export interface TokenUsage {
  model: string;
  inputTokens: number;
  outputTokens: number;
}

export interface ModelRequest {
  model: string;
  messages: ChatMessage[];
  tools?: Tool[];
  /** Asks for JSON that follows this strict schema. */
  format?: { name: string; schema: JsonObject };
  timeoutMs: number;
  /** Whether a reply with neither text nor calls is an answer too. */
  mayBeEmpty?: boolean;
  /** Streams the reply, and receives its text piece by piece. */
  onText?: (piece: string) => void;
  /** Called for every response, an unusable one too, since that is also paid for. */
  onUsage?: (usage: TokenUsage) => Promise<void>;
}

export interface EmbeddingRequest extends Pick<ModelRequest, 'model' | 'timeoutMs' | 'onUsage'> {
  /** None may be empty. */
  texts: string[];
}

export interface TranscriptionRequest extends Pick<ModelRequest, 'timeoutMs' | 'onUsage'> {
  audio: Buffer;
  /** Such as "ogg". The provider goes by the file's name. */
  extension: string;
}

export interface ModelReply {
  text: string;
  calls: ToolCall[];
}

/** What a response held, whole or joined from a stream, before it is judged usable. */
export interface RawReply extends ModelReply {
  refusal: string;
  finishReason: string | null;
  usage: { prompt_tokens?: number; completion_tokens?: number } | null;
}
