import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseJson } from '../../../src/platform/text/json.js';
import { onTestFinished } from '../side-by-side.js';

export const BUSINESS_PHONE = '551130000001';

/** A PNG of one pixel. */
export const QR_CODE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNk+A8AAQUBAScY42YAAAAASUVORK5CYII=';

/**
 * A provider gives its port up while it is down, and Crivo goes on calling it after the test. So
 * ports are counted off below those that the system hands out, and no other server gets them.
 */
let lastPort = randomInt(12_000, 30_000);

export function newMessageId() {
  return `3EB0${randomBytes(8).toString('hex').toUpperCase()}`;
}

/**
 * A WhatsApp provider on a loopback port: what all four have in common. A dialect speaks for one.
 *
 * A dialect has:
 * - `type`, `config(url)` and `credentials`, as `integrationCreate` takes them.
 * - `route(request, fake)`: answers `{ method, url, headers, body }` with `{ status, headers, body }`,
 *   and refuses what the real service refuses. It passes each message that it takes to
 *   `fake.accept`, and fills `fake.typing`, `fake.chatLabels` and `fake.webhook`.
 * - `call(webhook, rawBody)`: the `{ url, headers }` with which the provider posts to
 *   `webhook = { url, secret }`, and `forgedCall`, the same from someone without its secrets.
 * - `newId(party, isOwn)`: a message id in the provider's shape.
 * - `opaqueId`: an example of what stands for a contact whose number is hidden.
 * - `refusal`: the answer to a send that will never work, and `disconnected`, where it can be.
 * - `payloads`, whose functions return a webhook's body. One that cannot occur is left out:
 *   `message({ id, party, name, at, body, referral }, fake)`, `typedOnPhone({ id, party, text })`,
 *   `echo(sent)`, `receipt(sent, status)`, `group()`, `statusBroadcast()`, `reaction(party)`,
 *   `forAnotherNumber(party)` and `dropped()`, which tells that the number lost its connection.
 *
 * A `party` is `{ phone }`, `{ opaqueId }` or both, and `at` is in milliseconds. A `body` is
 * `{ text }`, `{ button }` or `{ row }` with a title, `{ location: { latitude, longitude, name,
 * address } }`, `{ unsupported: true }`, or `{ file: { type, mimeType, bytes, caption, fileName } }`
 * with the type audio, image, video or document. A file without `bytes` cannot be fetched.
 * A `referral` is `{ sourceId, sourceUrl, headline, clickId }`.
 */
export class FakeProvider {
  url;
  requests = [];
  /**
   * What reached phones: `{ id, to, kind, text }`, where `to` is digits or an opaque id and `kind`
   * is text, buttons, list, image, audio, video, document, location or template. By kind also
   * `options` (titles), `url`, `fileName`, `latitude`, `longitude`, `name` and `parameters`.
   */
  sent = [];
  /** What each typing indicator was for: a party's address, or the message that it follows. */
  typing = [];
  /** Files that webhooks have announced, by whatever the dialect finds them by. */
  files = new Map();
  labels = [];
  /** The ids of the labels on each chat, by its address. */
  chatLabels = new Map();
  webhook = null;
  isConnected = true;
  /** Whether a disconnected gateway has been asked for a QR code. The first ask may be too early. */
  isPairing = false;
  qrCode = QR_CODE;
  /** Spellings under which WhatsApp has no account, for a provider that takes them as given. */
  unknownNumbers = [];
  /** While set, `{ status, body }` or 'hang up' answers the sends in place of the dialect. */
  sendFault = null;
  /** Runs once a message has left, and before its send is answered. May give another answer. */
  afterSend = null;
  /** Runs beside the answer to a send. */
  afterAnswer = null;
  /** While set, every request gets this answer, as from a proxy whose server is down. */
  outage = null;

  #server = createServer((incoming, response) => this.#serve(incoming, response));
  #port = 0;

  constructor(readonly dialect) {}

  static async start(dialect) {
    const fake = new FakeProvider(dialect);
    await fake.listen();
    onTestFinished(() => fake.stop());
    return fake;
  }

  get config() {
    return this.dialect.config(this.url);
  }

  async listen() {
    while (true) {
      const port = this.#port || ++lastPort;
      try {
        await once(this.#server.listen(port, '127.0.0.1'), 'listening');
        this.#port = port;
        break;
      } catch (error) {
        if (error.code !== 'EADDRINUSE' || this.#port) throw error;
      }
    }
    this.url = `http://127.0.0.1:${this.#port}`;
  }

  /** Connections are refused until `listen` is called again. */
  stop() {
    this.#server.close().closeAllConnections();
  }

  /** For a dialect: records a valid send, and gives the answer that `reply(sent)` words for it. */
  async accept(message, reply) {
    if (this.sendFault) return this.sendFault;
    const party = /^\d+$/.test(message.to) ? { phone: message.to } : { opaqueId: message.to };
    const sent = { id: this.dialect.newId(party, true), party, ...message };
    this.sent.push(sent);
    const fault = await this.afterSend?.(sent);
    if (fault) return fault;
    // The test, and with it the server that this posts to, may be over by then.
    this.afterAnswer?.(sent).catch(() => {});
    return reply(sent);
  }

  /** Calls Crivo's webhook, and gives the status of its answer. */
  async post(payload, how = 'call') {
    const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
    const { url, headers } = this.dialect[how](this.webhook, body);
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body,
    });
    await response.arrayBuffer();
    return response.status;
  }

  async #serve(incoming, response) {
    const { method, url, headers } = incoming;
    const raw = await buffer(incoming);
    const request = { method, url, headers, body: parseJson(raw.toString()) };
    this.requests.push(request);

    const reply = this.outage ?? (await this.dialect.route({ ...request, raw }, this));
    if (reply === 'hang up') return response.destroy();
    const { status = 200, body } = reply;
    response.writeHead(status, reply.headers);
    response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }
}
