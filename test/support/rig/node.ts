import { fileURLToPath } from 'node:url';
import { Pool } from 'undici';
import { sourceOf } from '../source.js';
import { scratchFolder } from './own-servers.js';
import { startProcess } from './processes.js';

const PROGRAM = fileURLToPath(new URL('../../../dist/src/cli/main.js', import.meta.url));

export const ADMIN_KEY = 'a-key-for-this-run-only';

/** Calls one node's API. It costs less than `fetch`, which matters when it is the load. */
export function apiOf(url, secret = ADMIN_KEY) {
  const pool = new Pool(url);
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${secret}` };

  /** The whole response. */
  async function send(document, variables = {}) {
    const body = JSON.stringify({ query: sourceOf(document), variables });
    const response = await pool.request({ path: '/graphql', method: 'POST', headers, body });
    return response.body.json();
  }

  /** The first root field. Throws on any error, user errors included. */
  async function get(document, variables = {}) {
    const { data, errors } = await send(document, variables);
    const [value] = Object.values(data ?? {});
    const problems = errors ?? value?.userErrors ?? [];
    if (problems.length > 0) throw new Error(JSON.stringify(problems));
    return value;
  }
  return { send, get };
}

/** `crivo serve` from the build, as a process of its own with only these settings. */
export async function startNode(settings, { nodeFlags = [], program = PROGRAM } = {}) {
  const env = {
    PORT: '0',
    CRIVO_ADMIN_KEY: ADMIN_KEY,
    CRIVO_SECRET_KEY: 'a secret that lasts for this run only',
    CRIVO_ALLOWED_HOSTS: '127.0.0.1',
    ...settings,
  };
  const options = { env, cwd: scratchFolder(), ready: /serving (\S+)\/graphql\n/ };
  const node = await startProcess(process.execPath, [...nodeFlags, program, 'serve'], options);
  const url = node.match[1];
  return { ...node, url, api: apiOf(url) };
}
