import { expect, it, vi } from 'vitest';
import { cacheByVersion } from '../../src/agents/version-cache.js';

function cacheOf(size) {
  const build = vi.fn(async (id) => (id === 'missing' ? null : { value: { id }, size }));
  return { build, load: cacheByVersion(build) };
}

it('builds a version once, even for callers that come together', async () => {
  const { build, load } = cacheOf(1);
  const [first, second] = await Promise.all([load('a'), load('a')]);

  expect(second).toBe(first);
  expect(await load('a')).toBe(first);
  expect(build).toHaveBeenCalledTimes(1);
});

it('keeps neither a failure nor a missing version', async () => {
  const { build, load } = cacheOf(1);
  build.mockRejectedValueOnce(new Error('No connection'));

  await expect(load('a')).rejects.toThrow('No connection');
  expect(await load('a')).toEqual({ id: 'a' });
  expect([await load('missing'), await load('missing')]).toEqual([null, null]);
  expect(build).toHaveBeenCalledTimes(4);
});

it.each([
  ['many', 1, 2_001],
  ['large', 30_000_000, 3],
  ['oversized', 70_000_000, 1],
])('answers for %s versions, and forgets the oldest', async (_name, size, count) => {
  const { build, load } = cacheOf(size);
  const ids = Array.from({ length: count }, (_item, index) => `v${index}`);

  expect(await Promise.all(ids.map(load))).toEqual(ids.map((id) => ({ id })));
  await load('v0');
  expect(build).toHaveBeenCalledTimes(count + 1);
});
