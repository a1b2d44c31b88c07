import { expect, it } from 'vitest';

it('hashes a password at the full cost, which only the test servers lower', async () => {
  // The query gives a copy of the module that no other test has changed.
  const { hashPassword } = await import('../../src/workspaces/members/password-hash.js?unchanged');
  expect(await hashPassword('uma senha bem comprida', [])).toMatch(/^scrypt\$32768\$8\$3\$/);
});
