import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { sourceOf } from '../support/source.js';

/** Each try waits longer than the last, or retries alone would swamp a slow machine. */
const TIMEOUT_STEP_MS = 5_000;
const RETRY_PAUSE_MS = 250;

function hasNoErrors(text) {
  const { data, errors } = JSON.parse(text);
  return !errors && !Object.values(data)[0].userErrors?.length;
}

/** Calls the nodes as a careful client does: the same request again, on any node, until it is taken. */
export class Caller {
  /** Requests that were sent again, by cause. */
  retries = { unanswered: 0, unavailable: 0 };
  /** Answers that were neither a success nor a retryable refusal. */
  surprises = [];

  constructor(
    readonly nodes,
    readonly chance,
  ) {}

  /** Gives the first root field. */
  async graphql(secret, document, variables = {}) {
    const body = JSON.stringify({ query: sourceOf(document), variables });
    const headers = { authorization: `Bearer ${secret}` };
    const answer = await this.post({ url: '/graphql', headers }, body, hasNoErrors);
    return Object.values(JSON.parse(answer).data)[0];
  }

  async post(target, body, isSuccess = () => true) {
    for (let tries = 1; ; tries += 1) {
      const answer = await this.#tryOnce(target, body, tries * TIMEOUT_STEP_MS).catch(() => null);
      if (answer?.status === 200 && isSuccess(answer.text)) return answer.text;

      if (!answer) this.retries.unanswered += 1;
      else if (answer.status === 503) this.retries.unavailable += 1;
      else this.surprises.push(`HTTP ${answer.status} ${answer.text}`);
      await sleep(RETRY_PAUSE_MS);
    }
  }

  async #tryOnce({ url, headers }, body, timeoutMs) {
    const { host } = this.chance.pick(this.nodes).fromClients;
    const response = await request(`http://${host}${url}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body,
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status: response.statusCode, text: await response.body.text() };
  }
}
