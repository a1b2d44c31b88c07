import { z } from 'zod';
import { jsonBody, urlBelow } from '../../../integrations/vendor.js';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import { ChannelError, type ChannelProblem } from '../../channel-error.js';
import type { Party } from '../../channel-event.js';
import { callProvider, errorOfStatus } from '../calls.js';
import type { ZApiLine } from './settings.js';

interface Call<Answer> {
  method: 'GET' | 'POST' | 'PUT';
  /** Below the instance's address. Encode any value in it first. */
  path: string;
  body?: JsonObject;
  answer: z.ZodType<Answer>;
  isSend?: boolean;
}

/** Z-API has no error codes and answers 400 to most things, so only its words tell them apart. */
const PROBLEM_OF_WORDS: [RegExp, ChannelProblem][] = [
  [/client-token|^(null|[\da-f.:]+) not allowed|instance not found/i, 'CREDENTIALS'],
  [/subscri/i, 'ACCOUNT_RESTRICTED'],
  // The queue fills up only while the phone is away.
  [/queue.*(full|limit)|(full|limit).*queue/i, 'DISCONNECTED'],
  [/invalid phone|phone.*not exist/i, 'UNDELIVERABLE'],
];

export function problemOfWords(words: unknown): ChannelProblem | null {
  if (typeof words !== 'string') return null;
  const start = words.slice(0, 300);
  return PROBLEM_OF_WORDS.find(([pattern]) => pattern.test(start))?.[1] ?? null;
}

function errorOf(status: number, json: unknown, isSend: boolean): ChannelError {
  if (status >= 500 || status === 429) return errorOfStatus(status, isSend);

  const { error, messageId, zaapId } = isJsonObject(json) ? json : {};
  const code = `HTTP ${status}`;
  // With an id, the message may be in the queue whatever else the answer says.
  const isPlainRefusal = Boolean(error) && !messageId && !zaapId;
  if (status < 300 && !isPlainRefusal) return new ChannelError('NO_ANSWER', code);

  const problem = problemOfWords(error);
  return problem ? new ChannelError(problem, code) : errorOfStatus(status, isSend);
}

export async function callZApi<Answer>(
  { http, config, credentials }: ZApiLine,
  { method, path, body, answer, isSend = false }: Call<Answer>,
): Promise<Answer> {
  const instance = encodeURIComponent(config.instanceId);
  const token = encodeURIComponent(credentials.instanceToken);
  const { status, json } = await callProvider(http, {
    method,
    url: urlBelow(config.baseUrl, `/instances/${instance}/token/${token}${path}`),
    headers: credentials.clientToken ? { 'client-token': credentials.clientToken } : {},
    body: body && jsonBody(body),
    isSend,
  });

  const parsed = answer.safeParse(json);
  if (status < 300 && parsed.success) return parsed.data;
  throw errorOf(status, json, isSend);
}

/** A change that Z-API confirms with `value: true`, and turns down with `value: false`. */
export async function putChange(line: ZApiLine, path: string, body?: JsonObject): Promise<void> {
  const answer = z.object({ value: z.boolean() });
  const { value } = await callZApi(line, { method: 'PUT', path, body, answer });
  if (!value) throw new ChannelError('REFUSED');
}

/** What Z-API calls `phone`, which may be a LID. */
export function addressOf({ phone, opaqueId }: Party): string {
  const address = phone ?? opaqueId;
  if (address === null) throw new ChannelError('UNDELIVERABLE');
  return address;
}
