import { stat } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { hashesMatching, hashPassword } from '../../src/workspaces/members/password-hash.js';

/** RFC 7914, section 12: the first 32 bytes for "password" and "NaCl", at N 1024, r 8 and p 16. */
const RFC_KEY = 'fdbabe1c9d3472007856e7190d01e9fe7c6ad7cbc8237830e77376634b373162';
const RFC_HASH = `scrypt$1024$8$16$NaCl$${Buffer.from(RFC_KEY, 'hex').toString('base64url')}`;

it('checks a hash at the cost that it records', async () => {
  const hashes = [RFC_HASH, await hashPassword('another', [RFC_HASH])];

  expect(await hashesMatching('password', hashes)).toEqual([RFC_HASH]);
  expect(await hashesMatching('another', hashes)).toEqual([hashes[1]]);
});

it("leaves Node's threads free for other work during a burst", async () => {
  let finished = 0;
  const burst = Array.from({ length: 8 }, () => hashPassword('senha', []).then(() => finished++));
  await new Promise(setImmediate);

  await stat('.');

  // Had it queued behind them on four threads, five would have finished first.
  expect(finished).toBeLessThan(5);
  await Promise.all(burst);
});
