import { Client } from './client.js';
import { serveProgram } from './program.js';
import { serverSettings } from './server.js';

export const ADMIN_KEY = 'the-operators-key';

export async function nodeSettings(more = {}, storage?) {
  const own = { CRIVO_ADMIN_KEY: ADMIN_KEY, CRIVO_METRICS_PORT: '0', CRIVO_LOG_LEVEL: 'info' };
  return { ...(await serverSettings(storage)), ...own, ...more };
}

/** The real program, with what an operator sees of it. */
export async function serveNode(settings, role = 'all', serve = serveProgram) {
  const node = await serve(settings, 'serve', '--role', role);
  const monitorUrl = /Metrics: (\S+)\/metrics/.exec(node.output.stdout)?.[1];

  /** Each series' value, by its name and labels as Prometheus writes them. */
  async function scrape() {
    const lines = (await (await fetch(`${monitorUrl}/metrics`)).text()).split('\n');
    const samples = lines.flatMap((line) => [...line.matchAll(/^([^#].*) (\S+)$/g)]);
    return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
  }

  /** Throws on a line that is not JSON. */
  function logLines(msg?) {
    const lines = node.output.stderr.split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line)).filter((line) => !msg || line.msg === msg);
  }
  return { ...node, monitorUrl, scrape, logLines, team: new Client(node.url, ADMIN_KEY) };
}

export async function statusOf(url) {
  return (await fetch(url)).status;
}
