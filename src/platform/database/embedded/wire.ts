/** The few parts of PostgreSQL's wire protocol that the embedded link must understand. */

export const FROM_CLIENT = { query: 'Q', sync: 'S', terminate: 'X' } as const;
export const FROM_SERVER = { error: 'E', notification: 'A', readyForQuery: 'Z' } as const;

const IDLE = 'I';
const HEADER_BYTES = 5;

export interface WireMessage {
  type: string;
  bytes: Buffer;
}

export function wireMessage(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, type);
  header.writeInt32BE(body.length + 4, 1);
  return Buffer.concat([header, body]);
}

/** AuthenticationOk, then ReadyForQuery. */
export function welcome(): Buffer {
  return Buffer.concat([
    wireMessage('R', Buffer.alloc(4)),
    wireMessage(FROM_SERVER.readyForQuery, Buffer.from(IDLE)),
  ]);
}

export function queryMessage(sql: string): Buffer {
  return wireMessage(FROM_CLIENT.query, Buffer.from(`${sql}\0`));
}

/** Why a connection ends, with the code that PostgreSQL has for it. */
export interface Fatal {
  code: string;
  message: string;
}

export function fatalMessage({ code, message }: Fatal): Buffer {
  return wireMessage(FROM_SERVER.error, Buffer.from(`SFATAL\0C${code}\0M${message}\0\0`));
}

/** The whole messages at the start of `bytes`, and what is left of an unfinished one. */
export function splitMessages(bytes: Buffer): { messages: WireMessage[]; rest: Buffer } {
  const messages: WireMessage[] = [];
  let start = 0;
  while (start + HEADER_BYTES <= bytes.length) {
    const end = start + 1 + bytes.readUInt32BE(start + 1);
    if (end > bytes.length) break;
    messages.push({
      type: bytes.toString('latin1', start, start + 1),
      bytes: bytes.subarray(start, end),
    });
    start = end;
  }
  return { messages, rest: bytes.subarray(start) };
}

/** True for the ReadyForQuery that says no transaction is open. */
export function saysIdle({ type, bytes }: WireMessage): boolean {
  return type === FROM_SERVER.readyForQuery && bytes.toString('latin1', HEADER_BYTES) === IDLE;
}

/** True for the CommandComplete that follows a LISTEN. */
export function confirmsListen({ type, bytes }: WireMessage): boolean {
  return type === 'C' && bytes.toString('latin1', HEADER_BYTES) === 'LISTEN\0';
}

export function reportsError({ type, bytes }: WireMessage, code: string): boolean {
  return type === FROM_SERVER.error && bytes.includes(`\0C${code}\0`);
}
