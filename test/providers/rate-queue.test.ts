import { describe, expect, it, vi } from 'vitest';
import { ModelError } from '../../src/platform/model/model-error.js';
import { RateQueue } from '../../src/platform/model/rate-queue.js';
import { withRetries } from '../../src/platform/model/retries.js';

const TICK_MS = 50;

/** The worker's shared server must never meet the fake timers, so no test yields to the event loop. */
function onFakeTime(test) {
  return async (...args) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    try {
      await test(...args);
    } finally {
      vi.useRealTimers();
    }
  };
}

async function pass(ms) {
  for (let passed = 0; passed <= ms; passed += TICK_MS) {
    if (passed > 0) vi.advanceTimersByTime(TICK_MS);
    for (let round = 0; round < 20; round++) await Promise.resolve();
  }
}

const DRAFT = { priority: 'draft', timeoutMs: 30_000 };
const REVIEW = { priority: 'review', timeoutMs: 8_000, isTotal: true };

const limited = (retryAfterMs) => new ModelError('Limite.', true, 'rate_limited', retryAfterMs);

/** A call that is refused with each of these waits in turn, and then answered. */
function start(queue, patience, waits = []) {
  const call = { tries: 0, result: 'pending' };
  const attempt = async () => {
    if (call.tries++ < waits.length) throw limited(waits[call.tries - 1]);
    return 'answered';
  };
  withRetries(queue, patience, attempt).then(
    (result) => (call.result = result),
    (error) => (call.result = error.kind),
  );
  return call;
}

describe('a call under a rate limit', () => {
  it.each([
    ['draft', DRAFT],
    ['review, whose own limit is shorter,', REVIEW],
  ])(
    'for a %s waits out 12 s, and so does one that comes meanwhile',
    onFakeTime(async (_what, patience) => {
      const queue = new RateQueue();
      const first = start(queue, patience, [12_000]);
      await pass(5_000);
      const second = start(queue, patience);

      await pass(6_950);
      expect([first.tries, second.tries]).toEqual([1, 0]);

      await pass(200);
      expect([first.result, second.result]).toEqual(['answered', 'answered']);
    }),
  );

  it(
    'waits up to 60 s in all',
    onFakeTime(async () => {
      const call = start(new RateQueue(), DRAFT, [30_000, 30_000]);

      await pass(60_000);

      expect(call).toEqual({ tries: 3, result: 'answered' });
    }),
  );

  it(
    'waits what each refusal asks for, and no longer',
    onFakeTime(async () => {
      const call = start(new RateQueue(), DRAFT, Array(8).fill(2_000));

      await pass(16_000);

      expect(call).toEqual({ tries: 9, result: 'answered' });
    }),
  );

  it(
    'is not made in a tight loop, or for ever, when each wait is tiny',
    onFakeTime(async () => {
      const call = start(new RateQueue(), DRAFT, Array(10_000).fill(1));

      await pass(1_000);
      expect(call.tries).toBe(4);
      await pass(60_000);
      expect(call.result).toBe('rate_limited');
    }),
  );

  it(
    'gives up as soon as its waits would pass 60 s',
    onFakeTime(async () => {
      const call = start(new RateQueue(), DRAFT, [25_000, 25_000, 25_000]);

      await pass(50_000);

      expect(call).toEqual({ tries: 3, result: 'rate_limited' });
    }),
  );

  it(
    'gives up at once on a wait of more than 60 s, and so do the others',
    onFakeTime(async () => {
      const queue = new RateQueue();
      const first = start(queue, DRAFT, [3_600_000]);
      await pass(0);
      const second = start(queue, DRAFT);
      await pass(0);

      expect(first).toEqual({ tries: 1, result: 'rate_limited' });
      expect(second).toEqual({ tries: 0, result: 'rate_limited' });
    }),
  );

  it(
    'is made again within minutes, however long a wait was asked for',
    onFakeTime(async () => {
      const queue = new RateQueue();
      start(queue, DRAFT, [3_600_000]);
      await pass(120_000);

      const later = start(queue, DRAFT);
      await pass(0);

      expect(later.result).toBe('answered');
    }),
  );

  it(
    'backs off where no wait is named, and ends',
    onFakeTime(async () => {
      const call = start(new RateQueue(), DRAFT, Array(20).fill(null));

      await pass(1_000);
      expect(call.tries).toBe(2);
      await pass(60_000);
      expect(call).toEqual({ tries: 6, result: 'rate_limited' });
    }),
  );
});

it(
  'after a pause, reviews go first, then drafts, each kind oldest first',
  onFakeTime(async () => {
    const queue = new RateQueue();
    const order = [];
    queue.pause(12_000);
    for (const name of ['background 1', 'draft 1', 'review 1', 'draft 2', 'review 2']) {
      const patience = { priority: name.split(' ')[0], timeoutMs: 8_000 };
      void withRetries(queue, patience, async () => order.push(name));
      await pass(100);
    }

    await pass(13_000);

    expect(order).toEqual(['review 1', 'review 2', 'draft 1', 'draft 2', 'background 1']);
  }),
);
