import { setTimeout as sleep } from 'node:timers/promises';
import { startModelServer } from '../support/model-server/index.js';
import { LENIENT_AGENT } from './scenes.js';
import { readTurn, scriptedAnswer } from './script.js';
import { until } from './until.js';

const MIN_CALLS_SPOILED = 3;
const ASKS_FOR_PAUSE = 'model asks for a pause';
const PAUSE_SECONDS = 2;

export const BAD_ANSWERS = {
  'model answers 429': () => ({ kind: 'error', status: 429, headers: { 'retry-after-ms': '200' } }),
  [ASKS_FOR_PAUSE]: () => ({
    kind: 'error',
    status: 429,
    headers: { 'retry-after': String(PAUSE_SECONDS) },
  }),
  'model answers 500': () => ({ kind: 'error', status: 500 }),
  'model answers nonsense': (chance) => ({
    kind: 'raw',
    body: chance.pick(['<html>Bad gateway', '{"choices":[{"mess', '{"choices":7}', 'null']),
  }),
  'model answers nothing': () => ({ kind: 'message', text: '' }),
  'model hangs': () => new Promise(() => {}),
};

function isLateReview({ response_format, messages }) {
  return Boolean(response_format) && messages.at(-1).content.includes(LENIENT_AGENT);
}

const callOf = (node, { messages }) => `${node.name} ${JSON.stringify(messages)}`;

/** One model, with a server for each node, so that the run knows which node does what. */
export class Model {
  /** The node that was last told to write for each reference. */
  writerOf = new Map();
  /** `{ askedMs, waitedMs }` for each draft that was asked for again after a `Retry-After`. */
  pauses = [];
  /** Is given a turn's messages, and may keep its draft waiting. */
  whileWriting = async () => {};
  #spell = null;
  #pausedAt = new Map();

  constructor(readonly chance) {}

  serve(node) {
    return startModelServer(async (request) => {
      const isDraft = !request.response_format;
      if (isLateReview(request)) node.jobsSeen += 1;
      if (isDraft) this.#noteReturn(node, request);
      await sleep(this.chance.between(20, 200));
      const spell = this.#spell;
      // The judge has no time to sit a pause out, so only a draft shows how long a node waits.
      if (spell && (isDraft || spell.kind !== ASKS_FOR_PAUSE)) {
        spell.calls += 1;
        if (spell.kind === ASKS_FOR_PAUSE) this.#pausedAt.set(callOf(node, request), Date.now());
        return BAD_ANSWERS[spell.kind](this.chance);
      }
      if (isDraft) await this.whileWriting(readTurn(request).asked);
      const answer = scriptedAnswer(request);
      for (const call of answer.calls ?? [])
        this.writerOf.set(JSON.parse(call.arguments).ref, node);
      return answer;
    });
  }

  /** Spoils every call for a while, the judge's too. Gives how many that was. */
  async misbehave(kind, forMs) {
    const spell = (this.#spell = { kind, calls: 0 });
    await sleep(forMs);
    await until(`the ${kind}`, () => spell.calls >= MIN_CALLS_SPOILED);
    this.#spell = null;
    return spell.calls;
  }

  #noteReturn(node, request) {
    const call = callOf(node, request);
    if (!this.#pausedAt.has(call)) return;
    const waitedMs = Date.now() - this.#pausedAt.get(call);
    this.pauses.push({ askedMs: PAUSE_SECONDS * 1_000, waitedMs });
    this.#pausedAt.delete(call);
  }
}
