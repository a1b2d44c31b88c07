import { z } from 'zod';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import type { ChannelProblem } from '../../channel-error.js';
import {
  connectionNotice,
  forAnotherNumber,
  ignored,
  unknownPayload,
  type ChannelEvent,
  type Receipt,
  type Skipped,
} from '../../channel-event.js';
import { chatOfMessageId, messageId } from './message-id.js';
import { readMessage } from './message.js';
import type { MyZapLine } from './settings.js';

const MESSAGES = ['RECEIVE_MESSAGE', 'SEND_MESSAGE', 'TEMPLATE_BUTTON_REPLY'];
const NOTICES = [
  'E2E_NOTIFICATION',
  'GP2',
  'INTERFACE_CHANGED',
  'NOTIFICATION_MESSAGE',
  'PROTOCOL',
  'QRCODE',
];

const PROGRESS = new Map<string, Receipt['status']>([
  ['SENT', 'SENT'],
  ['RECEIVED', 'DELIVERED'],
  ['READ', 'READ'],
  ['PLAYED', 'READ'],
]);

const FAILURES = new Map<string, ChannelProblem>([
  ['FAILED', 'UNDELIVERABLE'],
  ['EXPIRED', 'UNDELIVERABLE'],
  ['INACTIVE', 'UNDELIVERABLE'],
  ['MD_DOWNGRADE', 'UNDELIVERABLE'],
  ['CONTENT_GONE', 'FILE_UNAVAILABLE'],
  ['CONTENT_UNUPLOADABLE', 'FILE_UNAVAILABLE'],
  ['CONTENT_TOO_BIG', 'FILE_TOO_LARGE'],
]);

const statusUpdate = z.object({ id: messageId, status: z.string() });

function readReceipt(payload: JsonObject): Receipt | Skipped {
  const { data: update } = statusUpdate.safeParse(payload);
  if (!update) return unknownPayload('unreadable status');
  const { id, status: code } = update;
  if (chatOfMessageId(id)?.endsWith('@g.us')) return ignored('status in a group');
  if (code === 'CLOCK') return ignored('status CLOCK');

  const problem = FAILURES.get(code);
  const status = problem ? 'FAILED' : PROGRESS.get(code);
  if (!status) return unknownPayload('unknown status');
  const failure = problem ? { problem, code } : null;
  return { kind: 'receipt', id, status, reference: null, failure };
}

function readEvent({ config, credentials }: MyZapLine, payload: unknown): ChannelEvent | Skipped {
  if (!isJsonObject(payload) || typeof payload.wook !== 'string') {
    return unknownPayload('no event name');
  }
  const { wook, session } = payload;
  if (wook === 'STATUS_CONNECT') return connectionNotice(`event ${wook}`);
  if (NOTICES.includes(wook)) return ignored(`event ${wook}`);
  if ('phone' in payload && !('data' in payload)) return unknownPayload('payload of MyZap 2');
  if (wook !== 'MESSAGE_STATUS' && !MESSAGES.includes(wook)) {
    return unknownPayload(/^[A-Z_]{1,40}$/.test(wook) ? `event ${wook}` : 'unknown event');
  }

  if (typeof session !== 'string') return unknownPayload('no session');
  // One fork names a session by its key.
  if (session !== config.session && session !== credentials.sessionKey) {
    return forAnotherNumber();
  }
  return wook === 'MESSAGE_STATUS' ? readReceipt(payload) : readMessage(payload);
}

export function read(line: MyZapLine, payload: unknown): (ChannelEvent | Skipped)[] {
  return [readEvent(line, payload)];
}
