import { parseArgs } from 'node:util';
import { startApp, type App } from '../app/app.js';
import { hasModel, readConfig, type Config } from '../platform/config.js';
import { Member } from '../workspaces/members/member.js';
import { consoleUrl, tokenLink } from './links.js';
import { print } from './output.js';
import { untilStopped } from './stop-signal.js';

async function firstWorkspaceHasMembers({ services }: App): Promise<boolean> {
  const [first] = await services.workspaces.all();
  return (await services.db.fork().count(Member, { workspaceId: first?.id })) > 0;
}

async function explainFirstSignIn(app: App, config: Config, url: string): Promise<void> {
  if (app.newAdminKey !== null) {
    print(`Admin key, shown only this once: ${app.newAdminKey}`);
    print(`Set up the owner's account: ${tokenLink(url, 'welcome', app.newAdminKey)}`);
  } else if (!(await firstWorkspaceHasMembers(app))) {
    // A key from the settings stays out of the log, and an earlier one is stored only as a hash.
    const key = config.adminKey === undefined ? 'the admin key' : 'CRIVO_ADMIN_KEY, URL-encoded';
    print(`Nobody has an account yet. Open ${url}/welcome#token=KEY, where KEY is ${key}.`);
    print('Or get a one-time link: crivo member invite EMAIL');
  }
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const config = readConfig(process.env);
  const stopped = untilStopped();
  const app = await startApp(config);
  // With PORT=0, only the running server knows its port.
  const url = consoleUrl({ ...config, port: config.port || Number(new URL(app.url).port) });

  await explainFirstSignIn(app, config, url);
  if (!hasModel(config.model)) {
    print('No model is configured, so every turn is handed to the team.');
    print('Set OPENAI_API_KEY, or OPENAI_BASE_URL for a compatible server.');
  }
  const keyFragment = app.newAdminKey === null ? '' : `#key=${app.newAdminKey}`;
  print(`Console: ${url}/`);
  print(`Explorer: ${url}/explorer/${keyFragment}`);
  print(`Crivo is serving ${app.url}/graphql`);

  await stopped;
  print('Finishing the turns in progress.');
  await app.close();
}
