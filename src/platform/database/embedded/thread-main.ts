/** The database's thread. PGlite has one session, so links take turns, a transaction at a time. */
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { DISK_FULL } from './disk.js';
import { startPglite } from './pglite.js';
import { queryMessage, reportsError, saysIdle, splitMessages } from './wire.js';

export type ToThread =
  | { kind: 'request'; link: number; bytes: Uint8Array }
  | { kind: 'leave'; link: number }
  | { kind: 'close'; link?: undefined };

export type FromThread =
  | { kind: 'ready' }
  | { kind: 'response'; link: number; bytes: Uint8Array }
  | { kind: 'no room' }
  | { kind: 'crash'; cause: string };

const port = parentPort as MessagePort;
const tell = (message: FromThread): void => port.postMessage(message);

const pglite = await startPglite(workerData as string, {
  onNoRoom: () => tell({ kind: 'no room' }),
  onCrash(cause) {
    tell({ kind: 'crash', cause });
    // It ends this thread only.
    process.exit(1);
  },
});

const waiting: ToThread[] = [];
/** The link whose transaction is open. */
let holder: number | undefined;
let isWorking = false;

/** PGlite's other ways to run a request keep every result, for as long as it lives. */
async function execute(link: number, request: Uint8Array): Promise<void> {
  const chunks: Uint8Array[] = [];
  const onRawData = (chunk: Uint8Array): void => void chunks.push(chunk.slice());
  await pglite.execProtocolRawStream(request, { onRawData, syncToFs: false });

  const response = Buffer.concat(chunks);
  const { messages } = splitMessages(response);
  holder = messages.some(saysIdle) ? undefined : link;
  // A write that only partly fits is no error to the filesystem.
  if (messages.some((message) => reportsError(message, DISK_FULL))) tell({ kind: 'no room' });
  // A small Buffer is a view of a larger one, all of which would be sent.
  const bytes = new Uint8Array(response);
  port.postMessage({ kind: 'response', link, bytes } satisfies FromThread, [bytes.buffer]);
}

function takeNext(): ToThread | undefined {
  const index = holder === undefined ? 0 : waiting.findIndex(({ link }) => link === holder);
  return index < 0 ? undefined : waiting.splice(index, 1)[0];
}

async function work(): Promise<void> {
  isWorking = true;
  for (let next = takeNext(); next; next = takeNext()) {
    if (next.kind === 'close') await pglite.close().then(() => process.exit(0));
    else if (next.kind === 'request') await execute(next.link, next.bytes);
    else if (next.link === holder) await execute(next.link, queryMessage('rollback'));
  }
  isWorking = false;
}

port.on('message', (message: ToThread) => {
  waiting.push(message);
  if (!isWorking) void work();
});
tell({ kind: 'ready' });
