import { parseArgs } from 'node:util';
import { startApp } from '../app/app.js';
import { hasModel, readConfig } from '../platform/config.js';
import { print } from './output.js';
import { untilStopped } from './stop-signal.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const config = readConfig(process.env);
  const stopped = untilStopped();
  const app = await startApp(config);

  if (app.newAdminKey !== null) print(`Admin key, shown only this once: ${app.newAdminKey}`);
  if (!hasModel(config.model)) {
    print('No model is configured, so every turn is handed to the team.');
    print('Set OPENAI_API_KEY, or OPENAI_BASE_URL for a compatible server.');
  }
  const keyFragment = app.newAdminKey === null ? '' : `#key=${app.newAdminKey}`;
  print(`Explorer: ${app.url}/explorer/${keyFragment}`);
  print(`Crivo is serving ${app.url}/graphql`);

  await stopped;
  print('Finishing the turns in progress.');
  await app.close();
}
