/** What a node holds after a forced collection, asked of each of its threads through the inspector. */
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';

export const INSPECT = '--inspect=127.0.0.1:0';

const MB = 1e6;

/** To the end of what the allocator has taken. The memory's own size grows in steps of 20%. */
const WASM_BYTES = `function (memories) {
  const postgres = this.findLast((instance) => instance.exports.PostgresMainLoopOnce);
  if (!postgres) return 0;
  const end = postgres.exports.emscripten_get_sbrk_ptr();
  const fitting = memories.filter(({ buffer }) => buffer.byteLength > 100e6);
  return Math.max(...fitting.map(({ buffer }) => new DataView(buffer).getUint32(end, true)));
}`;

/** One side of the inspector's protocol. Feed it what arrives, with `receive`. */
function newSession(send) {
  const events = new EventEmitter();
  let lastId = 0;
  return {
    events,
    receive(text) {
      const message = JSON.parse(text);
      events.emit(String(message.id ?? message.method), message);
    },
    async call(method, params = {}) {
      const id = ++lastId;
      const answered = once(events, String(id));
      send(JSON.stringify({ id, method, params }));
      const [{ result, error }] = await answered;
      const failure = error ?? result.exceptionDetails;
      if (failure) throw new Error(`${method}: ${JSON.stringify(failure)}`);
      return result;
    },
  };
}

async function measureThread({ call }) {
  const evaluate = async (expression, returnByValue = false) =>
    (await call('Runtime.evaluate', { expression, returnByValue })).result;
  const everyOne = async (type) => {
    const { objectId } = await evaluate(`WebAssembly.${type}.prototype`);
    return (await call('Runtime.queryObjects', { prototypeObjectId: objectId })).objects.objectId;
  };
  // Buffers are freed after the collection that finds them dead.
  for (let pass = 0; pass < 2; pass++) await call('HeapProfiler.collectGarbage');
  const { heapUsed, arrayBuffers } = (await evaluate('process.memoryUsage()', true)).value;
  const { result } = await call('Runtime.callFunctionOn', {
    objectId: await everyOne('Instance'),
    arguments: [{ objectId: await everyOne('Memory') }],
    functionDeclaration: WASM_BYTES,
  });
  return { heap: heapUsed / MB, buffers: arrayBuffers / MB, wasm: result.value / MB };
}

/** In MB, summed over the threads of a node that was started with INSPECT. */
export async function measureHeap(node) {
  const socket = new WebSocket(/ws:\/\/127\.0\.0\.1:\S+/.exec(node.output.stderr)[0]);
  await once(socket, 'open');
  const main = newSession((text) => socket.send(text));
  socket.on('message', (data) => main.receive(String(data)));

  const workers = new Map();
  main.events.on('NodeWorker.attachedToWorker', ({ params: { sessionId } }) => {
    const send = (message) => main.call('NodeWorker.sendMessageToWorker', { sessionId, message });
    workers.set(sessionId, newSession(send));
  });
  main.events.on('NodeWorker.receivedMessageFromWorker', ({ params }) =>
    workers.get(params.sessionId).receive(params.message),
  );
  await main.call('NodeWorker.enable', { waitForDebuggerOnStart: false });

  const threads = [await measureThread(main)];
  for (const worker of workers.values()) threads.push(await measureThread(worker));
  socket.close();
  await once(socket, 'close');

  const [heap, buffers, wasm] = ['heap', 'buffers', 'wasm'].map((part) =>
    threads.reduce((sum, thread) => sum + thread[part], 0),
  );
  return { threads: threads.length, heap, buffers, wasm, total: heap + buffers + wasm };
}
