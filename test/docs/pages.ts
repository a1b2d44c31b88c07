import { readdirSync, readFileSync } from 'node:fs';
import { parse, print } from 'graphql';
import { expect } from 'vitest';
import { onTestFinished } from '../support/side-by-side.js';

export const PAGES = [
  'README.md',
  'README.pt-BR.md',
  ...readdirSync('docs').map((file) => `docs/${file}`),
].filter((page) => page.endsWith('.md'));

export function textOf(page) {
  return readFileSync(page, 'utf8');
}

export function blocksOf(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...textOf(page).matchAll(fence)].map(([, text]) => text);
}

export function operationsOf(page) {
  const definitions = blocksOf(page, 'graphql').flatMap((text) => parse(text).definitions);
  return new Map(definitions.map((definition) => [definition.name.value, print(definition)]));
}

/**
 * Gives a function that runs one of the page's operations by name, and expects no error of any kind.
 * `local` replaces what stands for an outside service. The test fails unless it runs them all,
 * but for the `subscriptions` that it opens itself.
 */
export function follow(page, subscriptions = []) {
  const operations = operationsOf(page);
  const unused = new Set([...operations.keys()].filter((name) => !subscriptions.includes(name)));
  onTestFinished(() => expect([...unused], `examples of ${page} that were not run`).toEqual([]));

  return async (client, name, variables = {}, local = {}) => {
    const data = await client.data(replaceIn(operations.get(name), local), variables);
    expect(Object.values(data).flatMap((field) => field?.userErrors ?? [])).toEqual([]);
    unused.delete(name);
    return data;
  };
}

/** Fails on a text that is missing, so that a changed example cannot reach an outside address. */
export function replaceIn(example, replacements) {
  return Object.entries(replacements).reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, () => to);
  }, example);
}
