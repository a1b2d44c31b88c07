import { setImmediate as nextTick } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RunsInPlace } from '../../src/platform/jobs/runs-in-place.js';

function heldRuns(concurrency) {
  const started = [];
  const endings = [];
  function run(key) {
    started.push(key);
    return new Promise((end) => endings.push(end));
  }
  const runs = new RunsInPlace(concurrency, run, (key) => runs.take(key));
  async function endAll() {
    for (const end of endings.splice(0)) end();
    await nextTick();
  }
  return { runs, started, endAll };
}

it('merges the wake-ups that come during a run into one more run', async () => {
  const { runs, started, endAll } = heldRuns(5);
  for (const key of ['a', 'a', 'a', 'b']) runs.take(key);
  expect(started).toEqual(['a', 'b']);
  await endAll();
  await endAll();
  expect(started).toEqual(['a', 'b', 'a']);
});

it('leaves to the queue what it has no room for', async () => {
  const { runs, endAll } = heldRuns(1);
  expect(['a', 'b'].map((key) => runs.take(key))).toEqual([true, false]);
  await endAll();
  expect(runs.take('b')).toBe(true);
});
