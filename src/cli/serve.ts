import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { startApp, type App } from '../app/app.js';
import { hasModel, readConfig, ROLES, type Config } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import type { Log } from '../platform/monitoring/log.js';
import { hasOwner, inviteFirstOwner } from '../workspaces/members/invitation.service.js';
import { consoleUrl, tokenLink } from './links.js';
import { print } from './output.js';
import { untilStopped } from './stop-signal.js';
import { logStrayOutput } from './stray-output.js';

async function explainFirstSignIn({ services, newAdminKey }: App, url: string): Promise<void> {
  if (newAdminKey !== null) print(`Admin key, shown only this once: ${newAdminKey}`);
  const [first] = await services.workspaces.all();
  if (!first || (await hasOwner(services.db.fork(), first.id))) return;

  // The link is a secret too, so it goes only where the key has just gone.
  if (newAdminKey === null) {
    return print('There is no owner yet. For a one-time link, run: crivo member invite EMAIL');
  }
  const token = await inviteFirstOwner(services.db, first.id);
  print(`Set up the owner's account: ${tokenLink(url, 'welcome', token)}`);
}

async function announce(app: App, config: Config): Promise<void> {
  const isWorker = config.role === 'worker';
  // With PORT=0, only the running server knows its port.
  const url = consoleUrl({ ...config, port: config.port || Number(new URL(app.url).port) });

  if (!isWorker) await explainFirstSignIn(app, url);
  if (!hasModel(config.model)) {
    const effect =
      config.role === 'api' ? 'this node judges nothing' : 'every turn is handed to the team';
    print(`No model is configured, so ${effect}, unless its workspace has a provider.`);
    print('Add one in the console, or set OPENAI_API_KEY or OPENAI_BASE_URL for all of them.');
  }
  if (app.metricsUrl !== null) print(`Metrics: ${app.metricsUrl}`);
  if (isWorker) return print(`Crivo is working, and answers ${app.url}/readyz`);

  print(`Console: ${url}/`);
  print(`Explorer: ${url}/explorer/`);
  print(`Crivo is serving ${app.url}/graphql`);
}

function readServeConfig(args: string[]): Config {
  const { values } = parseArgs({ args, options: { role: { type: 'string' } } });
  if (values.role !== undefined && !ROLES.some((role) => role === values.role)) {
    throw new SetupError(`--role must be one of ${ROLES.join(', ')}.`);
  }
  return readConfig({ ...process.env, CRIVO_ROLE: values.role ?? process.env.CRIVO_ROLE });
}

/** A database that hangs would hold a stop for ever. What is cut short here is resumed. */
function exitAfter(timeoutMs: number, log: Log): void {
  const giveUp = (): void => {
    log.error({ timeoutMs }, 'The stop ran out of time; unfinished work will be resumed');
    process.exit(1);
  };
  setTimeout(giveUp, timeoutMs).unref();
}

export async function run(args: string[]): Promise<void> {
  const config = readServeConfig(args);
  // On a large machine, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=75');
  const stopped = untilStopped();
  const app = await startApp(config);
  const { log } = app.services;
  logStrayOutput(log);
  // A worker takes no requests, and so erases nothing.
  if (config.role !== 'worker') await app.services.journal.start(app.services.db);
  await announce(app, config);

  await stopped;
  print(`Finishing the ${config.role === 'api' ? 'requests' : 'turns'} in progress.`);
  exitAfter(config.stopTimeoutMs, log);
  await app.close();
}
