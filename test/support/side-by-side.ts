/**
 * vitest's global `onTestFinished` and `expect.poll` act on whichever test started last, which is
 * wrong once tests overlap. Here each test keeps its own context, so helpers work in both cases.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import * as vitest from 'vitest';

const currentTest = new AsyncLocalStorage<vitest.TestContext>();

export function onTestFinished(cleanUp) {
  (currentTest.getStore() ?? vitest).onTestFinished(cleanUp);
}

/**
 * Runs this file's tests at the same time, but for those marked `sequential`. It is for tests that
 * mostly wait, and that touch nothing outside their own workspace or server: no spy, fake clock,
 * count of queries or change of a table.
 */
export function runSideBySide() {
  const { aroundEach, beforeAll, expect, vi } = vitest;
  vi.setConfig({ sequence: { concurrent: true, hooks: 'stack' } });
  aroundEach((runTest, context) => currentTest.run(context, runTest));
  beforeAll(() => {
    const { poll } = expect;
    expect.poll = (...args) => (currentTest.getStore()?.expect.poll ?? poll)(...args);
    return () => {
      expect.poll = poll;
      // While it is on, every promise of the process costs more.
      currentTest.disable();
    };
  });
}
