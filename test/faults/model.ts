import { setTimeout as sleep } from 'node:timers/promises';
import { startModelServer } from '../support/model-server/index.js';
import { LENIENT_AGENT } from './scenes.js';
import { scriptedAnswer } from './script.js';
import { until } from './until.js';

const MIN_CALLS_SPOILED = 3;

export const BAD_ANSWERS = {
  'model answers 429': () => ({ kind: 'error', status: 429, headers: { 'retry-after-ms': '200' } }),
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

/** One model, with a server for each node, so that the run knows which node does what. */
export class Model {
  /** The node that was last told to write for each reference. */
  writerOf = new Map();
  #spell = null;

  constructor(readonly chance) {}

  serve(node) {
    return startModelServer(async (request) => {
      if (isLateReview(request)) node.jobsSeen += 1;
      await sleep(this.chance.between(20, 200));
      if (this.#spell) {
        this.#spell.calls += 1;
        return BAD_ANSWERS[this.#spell.kind](this.chance);
      }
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
}
