/** Writes schema/schema.graphql from the code. With --check, fails if the file differs instead. */
import { readFile, writeFile } from 'node:fs/promises';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { withScratchApp } from './scratch.js';

const FILE = 'schema/schema.graphql';
const HEADER = '# Generated from the code by `npm run schema`. Do not edit.';

await withScratchApp(async ({ schema }) => {
  const text = `${HEADER}\n\n${printSchema(lexicographicSortSchema(schema))}\n`;
  if (!process.argv.includes('--check')) return writeFile(FILE, text);
  if ((await readFile(FILE, 'utf8')) === text) return;
  process.stderr.write(`${FILE} does not match the code. Run: npm run schema\n`);
  process.exitCode = 1;
});
