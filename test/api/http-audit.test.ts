import { auditServer } from 'graphql-http';
import { expect, it } from 'vitest';
import { sharedServer } from '../support/server.js';

it('the GraphQL over HTTP audit passes every MUST', async () => {
  const results = await auditServer({ url: `${(await sharedServer()).url}/graphql` });
  const musts = results.filter(({ name }) => name.startsWith('MUST'));

  expect(musts).not.toEqual([]);
  expect(musts.filter(({ status }) => status !== 'ok')).toEqual([]);
});
