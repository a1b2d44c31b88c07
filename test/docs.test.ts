import { readdirSync, readFileSync } from 'node:fs';
import { parse, validate } from 'graphql';
import { expect, it } from 'vitest';
import { sharedServer } from './support/server.js';

const pages = ['README.md', ...readdirSync('docs').map((file) => `docs/${file}`)];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```graphql\n(.*?)^```/gms)].map(([, text]) => [
      page,
      text,
    ]),
  );

it.each(examples)('an example in %s is valid against the schema', async (_page, text) => {
  expect(validate((await sharedServer()).schema, parse(text))).toEqual([]);
});
