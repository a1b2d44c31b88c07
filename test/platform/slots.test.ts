import { setImmediate as nextTick } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { Slots } from '../../src/platform/jobs/slots.js';

/** Jobs hang until they are ended. A key is `workspace/destination/number`, or any word. */
function hangingJobs(concurrency) {
  const started = [];
  const endings = new Map();
  const slots = new Slots(concurrency, async ({ key }, slot) => {
    const [, destination] = key.split('/');
    if (destination && !slot.useFor(destination)) return;
    started.push(key);
    await new Promise((end) => endings.set(key, end));
  });
  const jobOf = (key) => ({ key, workspaceId: key.split('/')[0] });
  const running = (prefix = '') => [...endings.keys()].filter((key) => key.startsWith(prefix));

  /** Gives how many of them run. */
  async function wakeMany(prefix, count) {
    for (let number = 0; number < count; number += 1) void slots.run(jobOf(`${prefix}/${number}`));
    await nextTick();
    return running(prefix).length;
  }
  async function end(keys = running()) {
    for (const key of keys) {
      endings.get(key)();
      endings.delete(key);
    }
    await nextTick();
  }
  return { slots, started, jobOf, running, wakeMany, end };
}

it('merges the wake-ups that come during a run into one more run', async () => {
  const { slots, started, jobOf, end } = hangingJobs(5);
  for (const key of ['a', 'a', 'a', 'b']) void slots.run(jobOf(key));
  expect(started).toEqual(['a', 'b']);
  await end();
  await end();
  expect(started).toEqual(['a', 'b', 'a']);
});

it('has no room past its concurrency, until a run ends', async () => {
  const { slots, jobOf, wakeMany, end } = hangingJobs(1);
  await wakeMany('a/', 1);
  expect(slots.hasRoomFor(jobOf('a//other'))).toBe(false);
  await end();
  expect(slots.hasRoomFor(jobOf('a//other'))).toBe(true);
});

describe('a fair share', () => {
  it('gives a workspace alone its whole concurrency, and runs the rest in order', async () => {
    const { started, wakeMany, end } = hangingJobs(500);
    expect(await wakeMany('a/', 600)).toBe(500);
    await end();
    expect(started).toEqual(Array.from({ length: 600 }, (_, number) => `a//${number}`));
  });

  it('leaves room after each workspace that hangs, up to four times the concurrency', async () => {
    const { running, wakeMany } = hangingJobs(8);
    const held = [];
    for (let number = 10; number < 32; number += 1) held.push(await wakeMany(`${number}/`, 24));
    expect(held).toEqual([8, 4, 2, ...Array(18).fill(1), 0]);
    expect(running()).toHaveLength(32);
  });

  it('evens out between busy workspaces as their jobs end', async () => {
    const { running, wakeMany, end } = hangingJobs(30);
    await wakeMany('a/', 200);
    await wakeMany('b/', 200);
    for (let count = 0; count < 100; count += 1) await end(running().slice(0, 1));
    expect([running('a').length, running('b').length]).toEqual([20, 20]);
  });

  it("leaves room for a workspace's other destinations, and loses no job", async () => {
    const { started, running, wakeMany, end } = hangingJobs(8);
    expect(await wakeMany('a/first', 24)).toBe(4);
    expect(await wakeMany('a/second', 24)).toBe(2);
    expect(await wakeMany('a/third', 1)).toBe(1);
    while (running().length > 0) await end();
    expect(started).toHaveLength(49);
    expect(await wakeMany('a/first', 24)).toBe(4);
  });

  it("leaves room for a workspace's other destinations while other workspaces hang too", async () => {
    const { wakeMany } = hangingJobs(8);
    for (const workspace of 'abcde') await wakeMany(`${workspace}/first`, 24);
    expect(await wakeMany('a/second', 24)).toBe(1);
  });

  it('keeps room for a new workspace while others hang on many destinations each', async () => {
    const { running, wakeMany } = hangingJobs(8);
    for (const workspace of 'abcd') {
      for (let host = 0; host < 20; host += 1) await wakeMany(`${workspace}/${host}`, 2);
    }
    expect(running()).toHaveLength(25);
    expect(await wakeMany('e/first', 1)).toBe(1);
  });

  it("does not count one workspace's calls to a host against another's", async () => {
    const { wakeMany } = hangingJobs(8);
    await wakeMany('a/host', 24);
    expect(await wakeMany('b/host', 24)).toBe(4);
  });
});

describe('a reservation', () => {
  it('counts against the share, and is refused for a key that runs', () => {
    const { slots, jobOf } = hangingJobs(2);
    const keys = ['a//1', 'a//1', 'a//2', 'a//3', 'b//1'];
    const isGiven = keys.map((key) => slots.reserve(jobOf(key)) !== null);
    expect(isGiven).toEqual([true, false, true, false, true]);
  });

  it('holds wake-ups back until its work ends, even if it is released meanwhile', async () => {
    const { slots, started, jobOf } = hangingJobs(2);
    const reserved = slots.reserve(jobOf('a'));
    void slots.run(jobOf('a'));
    let finish;
    reserved.run(() => new Promise((resolve) => (finish = resolve)));
    reserved.release();
    void slots.run(jobOf('a'));
    await nextTick();
    expect(started).toEqual([]);

    finish();
    await nextTick();
    expect(started).toEqual(['a']);
  });

  it('runs nothing once it has been released', () => {
    const { slots, jobOf } = hangingJobs(2);
    const reserved = slots.reserve(jobOf('a'));
    const work = vi.fn();
    reserved.release();
    reserved.run(work);
    expect(work).not.toHaveBeenCalled();
  });
});

it('a stop gives back the jobs that wait, and waits for runs and reservations', async () => {
  const { slots, jobOf, end } = hangingJobs(1);
  const [first, second] = ['a//1', 'a//2'].map((key) => slots.run(jobOf(key)));
  const reserved = slots.reserve(jobOf('b'));
  const stopped = vi.fn();
  void slots.stop().then(stopped);

  expect(await second).toBe(false);
  expect(slots.reserve(jobOf('c'))).toBeNull();
  await end();
  expect(await first).toBe(true);
  expect(stopped).not.toHaveBeenCalled();
  reserved.release();
  await nextTick();
  expect(stopped).toHaveBeenCalled();
});
