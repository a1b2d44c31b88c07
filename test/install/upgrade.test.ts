/** Runs a real build of release 0.1.0, which takes git's history and the npm registry. */
import { execFile } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { promisify } from 'node:util';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { expectValuesOf } from '../backup/released.js';
import { Client } from '../support/client.js';
import { ImportProductsDocument, SignInDocument } from '../support/generated/graphql.js';
import { documentInput, textsFor } from '../support/knowledge.js';
import { newMember, PASSWORD } from '../support/members.js';
import { serveUnpacked } from '../support/program.js';
import { startProcess } from '../support/rig/processes.js';
import { releasedProgram } from '../support/rig/released-build.js';
import { newFolder } from '../support/server.js';
import { productsOf, SHOP_CSV } from '../support/shop.js';
import { crivo, inDatabase, newFile, ownerSettings } from '../support/stored.js';
import { PENDING_WORK } from './pending-work.js';

const KEYS = { CRIVO_ADMIN_KEY: 'my-key', CRIVO_SECRET_KEY: 'x'.repeat(32) };
const ADD_DOCUMENT = `mutation ($input: DocumentImportInput!) {
  documentImport(input: $input) { userErrors { code } } }`;

beforeAll(() => void releasedProgram(), 1_800_000);
vi.setConfig({ testTimeout: 360_000 });

/** The release fills a database and is killed in mid-work. It then backs that moment up. */
async function runRelease() {
  // A folder with nothing in it, so that the release makes the embedded database itself.
  const settings = await ownerSettings({
    ...KEYS,
    CRIVO_DATA_DIR: await newFolder(),
    CRIVO_JUDGE_TIMEOUT_MS: '60000',
  });
  const cwd = await newFolder();
  const release = await startProcess(process.execPath, [releasedProgram(), 'serve'], {
    env: settings,
    cwd,
    ready: /serving (\S+)\/graphql\n/,
  });
  onTestFinished(() => release.stop('SIGKILL'));

  const team = new Client(release.match[1], KEYS.CRIVO_ADMIN_KEY);
  const member = await newMember(team, 'ATTENDANT');
  await team.change(
    ADD_DOCUMENT,
    documentInput('Trocas', 'Aceitamos devoluções em até sete dias.'),
  );
  await team.change(ImportProductsDocument, { csv: SHOP_CSV });
  const pending = [];
  for (const begin of PENDING_WORK) pending.push(await begin(team));
  await release.stop('SIGKILL');
  for (const { letGo } of pending) letGo();

  // From a copy, so that the new release is the first to open the folder after the crash.
  const [backup, copy] = [await newFile(), await newFolder()];
  await cp(settings.CRIVO_DATA_DIR, copy, { recursive: true });
  const env = { ...settings, CRIVO_DATA_DIR: copy };
  await promisify(execFile)(process.execPath, [releasedProgram(), 'backup', backup], { env, cwd });
  return { settings, backup, member, pending };
}

async function expectWholeAndFinished(settings, { backup, member, pending }) {
  expect(await inDatabase(settings, (query) => expectValuesOf(backup, query))).toBeGreaterThan(30);

  const server = await serveUnpacked(settings);
  await Promise.all(pending.map(({ check }) => check(server)));

  const team = new Client(server.url, KEYS.CRIVO_ADMIN_KEY);
  expect(await textsFor(team, 'devolucao')).toEqual(['Aceitamos devoluções em até sete dias.']);
  expect(await productsOf(team, 'cafeteira')).toMatchObject([{ code: 'CAF-1' }]);
  const input = { email: member.email, password: PASSWORD };
  await new Client(server.url).change(SignInDocument, { input });
  expect(await server.stop('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });
}

it("opens the release's database whole, and finishes its work once", async () => {
  const release = await runRelease();

  await crivo(release.settings, 'migrate');

  await expectWholeAndFinished(release.settings, release);
});

it("restores the release's backup whole, and finishes its work once", async () => {
  const release = await runRelease();
  const settings = await ownerSettings(KEYS);

  await crivo(settings, 'restore', release.backup, '--move');

  await expectWholeAndFinished(settings, release);
});
