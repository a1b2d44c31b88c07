/**
 * Fails if the committed schemas or the migrations break what schema/released/ promises.
 * With --release, and only if nothing breaks, makes them the new promise.
 */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { operationBreaks, schemaBreaks, type Manifest } from './graphql.js';
import { migrationBreaks, migrationFingerprints, type Fingerprint } from './migrations.js';
import { openApiBreaks, type OpenApi } from './openapi.js';

const RELEASED = 'schema/released';

function read(file: string): string {
  return readFileSync(file, 'utf8');
}

function readJson<Value>(file: string): Value {
  return JSON.parse(read(file)) as Value;
}

function findBreaks(): string[] {
  const schema = read('schema/schema.graphql');
  return [
    ...schemaBreaks(read(`${RELEASED}/schema.graphql`), schema),
    ...operationBreaks(readJson<Manifest>(`${RELEASED}/operations.json`), schema),
    ...openApiBreaks(
      readJson<OpenApi>(`${RELEASED}/openapi.json`),
      readJson('schema/openapi.json'),
    ),
    ...migrationBreaks(
      readJson<Fingerprint[]>(`${RELEASED}/migrations.json`),
      migrationFingerprints(),
    ),
  ];
}

function writeJson(file: string, value: unknown): void {
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
}

function release(): void {
  copyFileSync('schema/schema.graphql', `${RELEASED}/schema.graphql`);
  copyFileSync('schema/openapi.json', `${RELEASED}/openapi.json`);
  writeJson(`${RELEASED}/migrations.json`, migrationFingerprints());

  // An operation that has left the starter set is still registered for the partners who took it.
  const namesByBody = new Map(
    [`${RELEASED}/operations.json`, 'schema/partner/manifest.json']
      .flatMap((file) => readJson<Manifest>(file).operations)
      .map(({ body, name }) => [body, name]),
  );
  const operations = [...namesByBody].map(([body, name]) => ({ name, body }));
  writeJson(`${RELEASED}/operations.json`, { operations });
}

const { values } = parseArgs({ options: { release: { type: 'boolean' } } });
const breaks = findBreaks();
if (breaks.length > 0) {
  const list = breaks.map((line) => `  ${line}\n`).join('');
  process.stderr.write(`This breaks the last release. Add and deprecate instead.\n\n${list}`);
  process.exitCode = 1;
} else if (values.release) {
  release();
}
