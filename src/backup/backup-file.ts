/**
 * A backup is gzipped JSON Lines: a header, batches of rows, and a closing line. It is a stored
 * format: every later release must read what this one writes.
 */
import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { codeOf, messageOf, SetupError } from '../platform/errors.js';
import { parseJson } from '../platform/text/json.js';

const FORMAT = 'crivo-backup';
const VERSION = 1;
const NEWLINE = 0x0a;

const labelLine = z.object({ format: z.literal(FORMAT), version: z.int() });
const headerLine = z.object({ takenAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) });
const batchLine = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  /** Each value in PostgreSQL's own text form, which loses nothing and outlasts its versions. */
  rows: z.array(z.array(z.string().nullable())),
});
const closingLine = z.object({ totalRows: z.int() });

export type Batch = z.infer<typeof batchLine>;

export interface Backup extends z.infer<typeof headerLine> {
  batches: AsyncIterable<Batch>;
}

/** The file gets its name only once it is whole and on the disk. Returns the number of rows. */
export async function writeBackupFile(file: string, backup: Backup): Promise<number> {
  const { batches, ...header } = backup;
  let totalRows = 0;
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n`;
    for await (const batch of batches) {
      totalRows += batch.rows.length;
      yield `${JSON.stringify(batch)}\n`;
    }
    yield `${JSON.stringify({ totalRows })}\n`;
  }

  const unfinished = `${file}.partial`;
  const handle = await open(unfinished, 'wx', 0o600).catch((error: unknown) => {
    throw new SetupError(
      codeOf(error) === 'EEXIST'
        ? `${unfinished} exists. Delete it, unless another backup is still writing it.`
        : `${file} cannot be written: ${messageOf(error)}.`,
    );
  });
  try {
    if (existsSync(file)) throw new SetupError(`${file} exists, and a backup replaces no file.`);
    await pipeline(lines, createGzip(), (zipped) => writeFile(handle, zipped));
    await handle.sync();
    await rename(unfinished, file);
    return totalRows;
  } finally {
    await handle.close();
    await rm(unfinished, { force: true });
  }
}

/** `readline` reads a thousand lines ahead, and a line here can hold a whole attachment. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const unfinished: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...unfinished.splice(0), chunk.subarray(0, end)]).toString();
      chunk = chunk.subarray(end + 1);
    }
    unfinished.push(chunk);
  }
}

function notABackup(file: string): SetupError {
  return new SetupError(`${file} is not a Crivo backup.`);
}

function damaged(file: string): SetupError {
  return new SetupError(`${file} is cut short or damaged.`);
}

async function* readLines(file: string): AsyncGenerator<unknown> {
  const unzipped = createGunzip();
  // A failure also destroys `unzipped`, and so reaches the loop below.
  pipeline(createReadStream(file), unzipped).catch(() => {});
  try {
    for await (const line of splitLines(unzipped)) yield parseJson(line);
  } catch (error) {
    if (messageOf(error) === 'incorrect header check') throw notABackup(file);
    if (codeOf(error)?.startsWith('Z_')) throw damaged(file);
    throw new SetupError(`${file} cannot be read: ${messageOf(error)}.`);
  }
}

async function* readBatches(file: string, lines: AsyncIterable<unknown>): AsyncGenerator<Batch> {
  let rowsRead = 0;
  let isClosed = false;
  // To the very end, where gzip keeps its checksum.
  for await (const line of lines) {
    const batch = batchLine.safeParse(line).data;
    isClosed = closingLine.safeParse(line).data?.totalRows === rowsRead;
    if (!batch && !isClosed) throw damaged(file);
    rowsRead += batch?.rows.length ?? 0;
    if (batch) yield batch;
  }
  if (!isClosed) throw damaged(file);
}

/** The file is known to be whole only when its batches have ended without a throw. */
export async function readBackupFile(file: string): Promise<Backup> {
  const lines = readLines(file);
  const first: unknown = (await lines.next()).value;

  const label = labelLine.safeParse(first).data;
  if (!label) throw notABackup(file);
  if (label.version > VERSION) {
    throw new SetupError(`${file} is from a later release of Crivo: format ${label.version}.`);
  }
  const header = headerLine.safeParse(first).data;
  if (!header) throw damaged(file);
  return { ...header, batches: readBatches(file, lines) };
}
