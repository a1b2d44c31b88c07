/** Writes the generated files of schema/ from the code. With --check, fails if one differs instead. */
import { readFile, writeFile } from 'node:fs/promises';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { openApiDocument } from '../src/external/requests/openapi.js';
import { withScratchApp } from './scratch.js';

const HEADER = '# Generated from the code by `npm run schema`. Do not edit.';

async function publish(file: string, text: string): Promise<void> {
  if (!process.argv.includes('--check')) return writeFile(file, text);
  if ((await readFile(file, 'utf8')) === text) return;
  process.stderr.write(`${file} does not match the code. Run: npm run schema\n`);
  process.exitCode = 1;
}

await publish('schema/openapi.json', `${JSON.stringify(openApiDocument(), null, 2)}\n`);
await withScratchApp(({ schema }) =>
  publish(
    'schema/schema.graphql',
    `${HEADER}\n\n${printSchema(lexicographicSortSchema(schema))}\n`,
  ),
);
