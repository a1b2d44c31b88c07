import { expect, it } from 'vitest';
import { readConfig } from '../../src/platform/config.js';
import { doublingPause, retryPause } from '../../src/platform/jobs/backoff.js';
import { DEFAULT_TIMINGS } from '../../src/platform/timings.js';

it('CRIVO_TIMINGS changes the timings that it names, and no others', () => {
  const { timings, model } = readConfig({ CRIVO_TIMINGS: '{"leaseMs":500,"backoffScale":0.5}' });
  expect(timings).toEqual({ ...DEFAULT_TIMINGS, leaseMs: 500, backoffScale: 0.5 });
  expect(model.backoffScale).toBe(0.5);
});

it.each([
  ['fast', /^CRIVO_TIMINGS must be a JSON object/],
  ['{"leaseMs":0}', /^CRIVO_TIMINGS .*\(leaseMs: /],
  ['{"lease":500}', /^CRIVO_TIMINGS .*"lease"/],
  ['{"backoffScale":0}', /^CRIVO_TIMINGS .*\(backoffScale: /],
])('CRIVO_TIMINGS=%s is refused', (CRIVO_TIMINGS, message) => {
  expect(() => readConfig({ CRIVO_TIMINGS })).toThrow(message);
});

it('pauses follow their schedule, times the scale', () => {
  const half = { backoffScale: 0.5 };
  const failures = [1, 2, 3, 4];
  const scheduled = failures.map((count) => retryPause(half, [300, 1_000, 8_000], count));
  const doubled = failures.map((count) => doublingPause(half, { firstMs: 100, maxMs: 500 }, count));
  expect(scheduled).toEqual([150, 500, 4_000, undefined]);
  expect(doubled).toEqual([50, 100, 200, 250]);
});
