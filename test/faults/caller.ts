import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { sourceOf } from '../support/source.js';

/** Each try waits longer than the last, or retries alone would swamp a slow machine. */
const TIMEOUT_STEP_MS = 5_000;
const RETRY_PAUSE_MS = 250;

function hasNoErrors(text, expectedCode) {
  const { data, errors } = JSON.parse(text);
  if (errors) return false;
  return (Object.values(data)[0].userErrors ?? []).every(({ code }) => code === expectedCode);
}

export function graphqlRequest(secret, document, variables = {}) {
  const headers = { authorization: `Bearer ${secret}` };
  const body = JSON.stringify({ query: sourceOf(document), variables });
  return [{ url: '/graphql', headers }, body];
}

export async function postOnce(node, { url, headers }, body, timeoutMs) {
  const response = await request(`http://${node.fromClients.host}${url}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    signal: AbortSignal.timeout(timeoutMs),
  });
  const retryAfterMs = Number(response.headers['retry-after']) * 1_000;
  return { status: response.statusCode, retryAfterMs, text: await response.body.text() };
}

/** Calls the nodes as a careful client does: the same request again, on any node, until it is taken. */
export class Caller {
  /** Requests that were sent again, by cause. */
  retries = { unanswered: 0, unavailable: 0, limited: 0 };
  /** Answers that were neither a success nor a retryable refusal. */
  surprises = [];

  constructor(
    readonly nodes,
    readonly chance,
  ) {}

  /** Gives the first root field. A user error with `expectedCode` is an answer like any other. */
  async graphql(secret, document, variables = {}, expectedCode = null) {
    const [target, body] = graphqlRequest(secret, document, variables);
    const answer = await this.post(target, body, (text) => hasNoErrors(text, expectedCode));
    return Object.values(JSON.parse(answer).data)[0];
  }

  async post(target, body, isSuccess = () => true) {
    for (let tries = 1; ; tries += 1) {
      const node = this.chance.pick(this.nodes);
      const answer = await postOnce(node, target, body, tries * TIMEOUT_STEP_MS).catch(() => null);
      if (answer?.status === 200 && isSuccess(answer.text)) return answer.text;

      const isLimited = answer?.status === 429 && answer.retryAfterMs > 0;
      if (!answer) this.retries.unanswered += 1;
      else if (answer.status === 503) this.retries.unavailable += 1;
      else if (isLimited) this.retries.limited += 1;
      else this.surprises.push(`HTTP ${answer.status} ${answer.text}`);
      await sleep(isLimited ? answer.retryAfterMs : RETRY_PAUSE_MS);
    }
  }
}
