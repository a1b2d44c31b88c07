import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { blocksOf, replaceIn } from '../docs/pages.js';
import { accept } from '../support/members.js';
import { freePort, startProcess } from '../support/rig/processes.js';

/** Runs the guide's commands after the first, in a folder where Crivo is installed. */
export async function followProductionGuide(cwd, PATH) {
  const [, settings, serve, backUp, watch, ...more] = blocksOf('docs/production.md', 'sh');
  const [PORT, metricsPort] = [String(await freePort()), String(await freePort())];
  const options = { cwd, env: { PATH, PORT, HOME: cwd } };
  const shell = async (script) =>
    (await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script], options)).stdout;

  const invited = await shell(replaceIn(settings, { 9464: metricsPort }));
  const [, token] = /https:\/\/crivo\.example\.com\/invitation#token=(\S+)/.exec(invited);
  const ready = /serving (\S+)\/graphql\n/;
  const server = await startProcess('bash', ['-c', `exec ${serve}`], { ...options, ready });
  onTestFinished(() => server.stop('SIGKILL'));
  const owner = await accept(`http://127.0.0.1:${PORT}`, token);

  expect(await owner.get('{ viewer { member { role } } }')).toEqual({ member: { role: 'OWNER' } });
  expect(await shell(backUp)).toContain('Restored');
  const local = { ':4000/': `:${PORT}/`, ':9464/': `:${metricsPort}/` };
  expect(await shell(replaceIn(watch, local))).toContain('crivo_queue_age_seconds{');
  expect(more).toEqual([]);
  expect(await server.stop()).toBe(0);
}
