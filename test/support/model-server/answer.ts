import type { Usage } from './wire-types.js';

export interface ScriptedCall {
  name: string;
  /** The raw JSON text, so a script can also send text that is not JSON. */
  arguments: string;
  id?: string;
  /** Sent as the call's `extra_content`, where Gemini puts its thought signature. */
  extraContent?: unknown;
}

export interface MessageAnswer {
  kind: 'message';
  text?: string;
  calls?: ScriptedCall[];
  refusal?: string;
  /** What the model thought first. Each provider shows it in its own way, or not at all. */
  reasoning?: string;
  /** Reported in place of the estimate. */
  usage?: Usage;
  /** How many of the prompt's tokens are reported as read from the provider's cache. */
  cachedTokens?: number;
  finishReason?: string;
  /**
   * When streaming: awaited before each piece of text (a piece is a word with its space),
   * so a test can hold or pace the stream.
   */
  beforePiece?: (index: number) => Promise<void> | void;
  /** When streaming: after this many pieces, send an error chunk instead of finishing. */
  breakAfterPieces?: number;
}

export interface ErrorAnswer {
  kind: 'error';
  status: number;
  code?: string;
  type?: string;
  param?: string;
  message?: string;
  headers?: Record<string, string>;
  /** Fields that the provider adds to the error object. */
  details?: object;
}

/** A 200 that claims to be JSON and holds exactly this body, for playing a broken provider. */
export interface RawAnswer {
  kind: 'raw';
  body: string;
}

export type ModelAnswer = MessageAnswer | ErrorAnswer | RawAnswer;
