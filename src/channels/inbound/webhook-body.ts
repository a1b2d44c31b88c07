/** Reads JSON that may hold a file of any size as base64, in bounded memory. */
import { FILE_LEFT_OUT, MAX_FILE_BYTES } from '../providers/calls.js';

const MB = 1024 * 1024;
/** Longer than any text that WhatsApp carries, so a string past it is a file. */
const FILE_FROM_BYTES = MB;
/** Base64 takes four bytes for three, and a data URI starts with the file's type. */
const MAX_ENCODED_BYTES = Math.ceil(MAX_FILE_BYTES / 3) * 4 + 1024;
const ROOM_BYTES = 96 * MB;
const [QUOTE, BACKSLASH] = Buffer.from('"\\');

export class WebhookTooLarge extends Error {}

/** What is left for files, among all the webhooks that a node is reading or storing. */
export class FileRoom {
  constructor(public freeBytes = ROOM_BYTES) {}
}

/** One webhook's body. `release` gives its room back, once it is stored or has failed. */
export class WebhookBody {
  private readonly kept: Buffer[] = [];
  /** The string that is being read, or null between strings. */
  private open: { parts: Buffer[]; bytes: number; heldBytes: number; hasRoom: boolean } | null =
    null;
  private isEscaped = false;
  private otherBytes = 0;
  private heldBytes = 0;

  constructor(
    private readonly room: FileRoom,
    private readonly maxOtherBytes: number,
  ) {}

  /**
   * A file that is too large becomes FILE_LEFT_OUT. One that finds no room becomes empty, as if the
   * webhook had come without it. Throws WebhookTooLarge when the rest is past its limit.
   */
  async read(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
    for await (const chunk of chunks) {
      this.scan(chunk);
      if (this.otherBytes > this.maxOtherBytes) throw new WebhookTooLarge();
    }
    return Buffer.concat(this.kept.splice(0));
  }

  release(): void {
    this.hold(-this.heldBytes);
  }

  private scan(chunk: Buffer): void {
    // Text and short strings are kept as one piece, so that many small strings cost no more than one.
    let keptTo = 0;
    let opensAt = 0;
    for (let at = 0; at < chunk.length; at++) {
      if (this.isEscaped) this.isEscaped = false;
      else if (chunk[at] === BACKSLASH) this.isEscaped = true;
      else if (chunk[at] !== QUOTE) continue;
      else if (!this.open) {
        this.open = { parts: [], bytes: 0, heldBytes: 0, hasRoom: true };
        opensAt = at + 1;
      } else {
        if (opensAt === 0) {
          this.extend(chunk.subarray(0, at));
          this.close();
          keptTo = at;
        }
        this.open = null;
      }
    }
    this.keep(chunk.subarray(keptTo, this.open ? opensAt : chunk.length));
    this.extend(chunk.subarray(opensAt));
  }

  private keep(piece: Buffer): void {
    if (piece.length === 0) return;
    // A copy, since a view would keep its whole chunk in memory.
    this.kept.push(Buffer.from(piece));
    this.otherBytes += piece.length;
  }

  private extend(piece: Buffer): void {
    const { open } = this;
    if (!open) return;
    open.bytes += piece.length;
    if (!open.hasRoom) return;
    open.parts.push(piece);
    if (open.bytes <= FILE_FROM_BYTES) return;

    const needed = open.bytes - open.heldBytes;
    open.hasRoom = needed <= Math.min(this.room.freeBytes, MAX_ENCODED_BYTES - this.heldBytes);
    const change = open.hasRoom ? needed : -open.heldBytes;
    this.hold(change);
    open.heldBytes += change;
    if (!open.hasRoom) open.parts = [];
  }

  private close(): void {
    const { parts = [], bytes = 0 } = this.open ?? {};
    if (bytes > MAX_ENCODED_BYTES) this.keep(Buffer.from(FILE_LEFT_OUT));
    else if (bytes <= FILE_FROM_BYTES) this.keep(Buffer.concat(parts));
    else for (const part of parts) this.kept.push(part);
  }

  private hold(bytes: number): void {
    this.heldBytes += bytes;
    this.room.freeBytes -= bytes;
  }
}
