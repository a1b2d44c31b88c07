/**
 * What the log may say of an error. A library's message can quote anything: a statement with a
 * contact's words, a URL with a token, the text that failed to parse. So none is copied whole.
 */
import { DriverException } from '@mikro-orm/core';
import { messageOf } from '../errors.js';

/** Fields that hold a name from the code, the schema or the network, never a value. */
const SAFE_FIELDS = ['code', 'problem', 'syscall', 'address', 'port', 'table', 'constraint'];

/** The fixed words of common failures that come with no code. Only these words are logged. */
const KNOWN_PHRASES = [
  /Connection terminated( unexpectedly| due to connection timeout)?|timeout expired/,
  /Timeout acquiring a connection|timeout exceeded when trying to connect|not queryable/,
  /^(WRONGPASS|NOAUTH|NOPERM)|Command timed out|Connection is closed/,
  /could not renew lock|Missing lock|unable to authenticate data/,
  /Cannot read properties of (undefined|null)|is not a function|Maximum call stack size exceeded/,
];

const FRAME = /^ {4}at .*:\d+:\d+\)?$/gm;
const OWN_CODE = new URL('../..', import.meta.url).pathname;

function framesOf({ stack = '', message }: Error): string[] {
  // A stack repeats the message, in which a contact's line can look like a frame.
  const frames = stack.match(FRAME) ?? [];
  return frames.filter((frame) => !message.includes(frame)).map((frame) => frame.trim());
}

function safeMessage(error: unknown, frames: string[]): string | undefined {
  const message = messageOf(error);
  // Crivo's own plain errors name ids, and nothing else.
  if (error?.constructor === Error && frames[0]?.includes(OWN_CODE)) return message;
  const phrase = KNOWN_PHRASES.map((known) => known.exec(message)?.[0]).find(Boolean);
  return phrase ?? (error instanceof DriverException ? 'A database query failed.' : undefined);
}

export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = framesOf(error);
  const fields = Object.entries(error).filter(([name]) => SAFE_FIELDS.includes(name));
  const message = safeMessage(error, stack);
  return { type: error.constructor.name, ...Object.fromEntries(fields), message, stack };
}
