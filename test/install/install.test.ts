/** Installs Crivo as a user does, with the Node and npm on the PATH. It needs the npm registry. */
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { migrations } from '../../migrations/index.js';
import { writePdf } from '../knowledge/pdfs.js';
import { newPage, see } from '../support/browser.js';
import { Client } from '../support/client.js';
import { addDocument, textsFor } from '../support/knowledge.js';
import { startProcess } from '../support/rig/processes.js';
import { newFolder } from '../support/server.js';
import { widgetOn } from '../support/webchat-site.js';
import { followProductionGuide } from './production-guide.js';

const run = promisify(execFile);
const CHECKOUT = process.cwd();
/** The last commit, and not the working tree. */
const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`;

async function npm(cwd, ...args) {
  // What `npm run` adds would tie this npm to the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix|NODE_ENV)/.test(name),
    ),
  );
  env.PATH = userPath();
  return (await run('npm', ['--loglevel=error', ...args], { cwd, env })).stdout;
}

function userPath() {
  return process.env.PATH.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':');
}

/** As in `$(npm pack --silent)`, which needs the build to keep off standard output. */
async function pack(folder, ...args) {
  return join(folder, (await npm(folder, 'pack', '--silent', ...args)).trim());
}

async function installLocally(folder, source) {
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--no-audit', source);
  return join(folder, 'node_modules/.bin/crivo');
}

async function installGlobally(folder, source) {
  await npm(folder, 'install', '--no-audit', '--global', '--prefix', folder, source);
  return join(folder, 'bin/crivo');
}

async function start(crivo, command, options) {
  const ready = /serving (\S+)\/graphql\n/;
  const program = await startProcess(crivo, [command], { ...options, ready });
  onTestFinished(() => program.stop('SIGKILL'));
  const printed = (label) => new RegExp(`^${label}.*: (\\S+)$`, 'm').exec(program.output.stdout)[1];
  return { ...program, url: program.match[1], printed };
}

async function checkDemo(crivo, options) {
  const demo = await start(crivo, 'demo', options);
  const page = await newPage();

  await page.goto(demo.printed('Console'));
  await see(page.getByRole('link', { name: 'Chatcenter' }).first()).toBeVisible();

  await page.goto(demo.printed('Explorer'));
  await see(page.getByRole('button', { name: /^Execute query/ })).toBeVisible();

  await page.goto(demo.printed('Webchat'));
  const visitor = widgetOn(page);
  await visitor.says('Oi');
  await see(visitor.panel.getByRole('button', { name: 'Prazo de entrega' })).toBeVisible();

  expect(await demo.stop()).toBe(0);
  expect(demo.output.stderr).toBe('');
}

async function checkServer(crivo, options) {
  const { stdout } = await run(crivo, ['migrate'], options);
  expect(stdout.match(/(?<=^Applied ).*/gm)).toEqual(migrations.map(({ name }) => name));

  const server = await start(crivo, 'serve', options);
  const admin = new Client(server.url, server.printed('Admin key'));
  const pdf = await writePdf([['O jejum é de oito horas.']]);
  await addDocument(admin, 'Preparo', pdf, { format: 'PDF' });
  expect(await textsFor(admin, 'jejum')).toEqual(['O jejum é de oito horas.']);

  const page = await newPage();
  await page.goto(server.printed('Set up the owner'));
  await see(page.getByRole('button', { name: 'Criar minha conta' })).toBeVisible();
  expect(await server.stop()).toBe(0);
}

const INSTALLS = {
  // `npm run test:install` has just built it.
  'a tarball, in a project': async (folder) =>
    installLocally(folder, await pack(folder, '--ignore-scripts', CHECKOUT)),
  'a tarball, globally': async (folder) =>
    installGlobally(folder, await pack(folder, '--ignore-scripts', CHECKOUT)),
  'a git URL, in a project': (folder) => installLocally(folder, GIT_URL),
  'a git URL, packed and globally': async (folder) =>
    installGlobally(folder, await pack(folder, GIT_URL)),
};

it.each(Object.keys(INSTALLS))('the demo and the server work from %s', async (way) => {
  // With a leading dot as under nvm, and a space and an accent as in many a home folder.
  const folder = join(await newFolder(), '.minha instalação');
  await mkdir(folder);
  const crivo = await INSTALLS[way](folder);

  const options = { cwd: await newFolder(), env: { PATH: userPath(), PORT: '0' } };
  await checkDemo(crivo, options);
  await checkServer(crivo, options);
  if (way.endsWith('in a project')) await followProductionGuide(folder, userPath());
});

it('a global install of a git URL, which npm cannot build, says what to do instead', async () => {
  await expect(installGlobally(await newFolder(), GIT_URL)).rejects.toThrow('pack it first');
});
