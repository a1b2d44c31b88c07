/** Writes the generated files of schema/ from the code. With --check, fails if one differs instead. */
import { readFile, writeFile } from 'node:fs/promises';
import { generatePersistedQueryManifest } from '@apollo/generate-persisted-query-manifest';
import { isAbstractType, lexicographicSortSchema, printSchema, type GraphQLSchema } from 'graphql';
import { openApiDocument } from '../src/external-agents/requests/openapi.js';
import { PLACEHOLDER, REASONS } from '../src/platform/reasons/reasons.js';
import { withScratchApp } from './scratch.js';

const HEADER = '# Generated from the code by `npm run schema`. Do not edit.';

async function publish(file: string, text: string): Promise<void> {
  if (!process.argv.includes('--check')) return writeFile(file, text);
  if ((await readFile(file, 'utf8')) === text) return;
  process.stderr.write(`${file} does not match the code. Run: npm run schema\n`);
  process.exitCode = 1;
}

function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** What Apollo Client's cache would otherwise learn by introspection. */
function possibleTypesOf(schema: GraphQLSchema): Record<string, string[]> {
  return Object.fromEntries(
    Object.values(schema.getTypeMap())
      .filter(isAbstractType)
      .map((type) => [type.name, schema.getPossibleTypes(type).map(({ name }) => name)]),
  );
}

/** Each reason, with its usual message and the parameters that it always has. */
function reasonList(): Record<string, { message: string; params: string[] }> {
  return Object.fromEntries(
    Object.entries(REASONS).map(([reason, sentence]) => {
      const names = [...sentence.matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []);
      return [
        reason,
        { message: sentence.replace(PLACEHOLDER, '%{$1}'), params: [...new Set(names)] },
      ];
    }),
  );
}

await publish('schema/reasons.json', asJson(reasonList()));
await publish('schema/openapi.json', asJson(openApiDocument()));
const manifest = await generatePersistedQueryManifest(
  { documents: 'schema/partner/*.graphql' },
  undefined,
);
await publish('schema/partner/manifest.json', asJson(manifest));
await withScratchApp(async ({ schema }) => {
  const sorted = lexicographicSortSchema(schema);
  await publish('schema/schema.graphql', `${HEADER}\n\n${printSchema(sorted)}\n`);
  await publish('schema/partner/possible-types.json', asJson(possibleTypesOf(sorted)));
});
