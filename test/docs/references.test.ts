import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSchema, parse, validate } from 'graphql';
import { describe, expect, it } from 'vitest';
import { blocksOf, PAGES, textOf } from './pages.js';

const schema = buildSchema(textOf('schema/schema.graphql'));
const { scripts } = JSON.parse(textOf('package.json'));

function matchesIn(page, pattern) {
  return [...textOf(page).matchAll(pattern)].map(([, found]) => found);
}

/** As GitHub makes them. */
function anchorsOf(page) {
  return matchesIn(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file === '' ? page : join(dirname(page), file);
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  it('links only to files and headings that exist', () => {
    const links = matchesIn(page, /\]\((?!https?:)([^)]+)\)/g);
    expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  });

  it('names only npm scripts and script files that exist', () => {
    expect(Object.keys(scripts)).toEqual(
      expect.arrayContaining(matchesIn(page, /npm run (\w[\w:]*)/g)),
    );
    expect(matchesIn(page, /npx tsx ([\w/.-]+)/g).filter((file) => !existsSync(file))).toEqual([]);
  });

  it('has only GraphQL that is valid against the schema', () => {
    expect(blocksOf(page, 'graphql').flatMap((text) => validate(schema, parse(text)))).toEqual([]);
  });
});

it("the README's table lists every page", () => {
  const listed = matchesIn('README.md', /^\| \[.*?\]\(docs\/(.*?)\)/gm);
  expect(listed.sort()).toEqual(readdirSync('docs').filter((file) => file.endsWith('.md')));
});

it('every setting is on the page of settings or of limits', () => {
  const documented = textOf('docs/settings.md') + textOf('docs/limits.md');
  const settings = matchesIn('src/platform/config.ts', /^ +([A-Z][A-Z_]+):/gm);

  expect(settings).toContain('CRIVO_MODEL');
  expect(settings.filter((name) => !documented.includes(`\`${name}\``))).toEqual([]);
});
