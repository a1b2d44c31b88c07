import { parseArgs } from 'node:util';
import { fillShop, tellStory } from '../demo/run-demo.js';
import { tokenLink } from './links.js';
import { print } from './output.js';
import { untilStopped } from './stop-signal.js';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { exit: { type: 'boolean' } } });
  const stopped = untilStopped();

  print('Starting Crivo on a scratch folder…');
  if (values.exit) return tellStory(process.env, print);

  const { stage, shop } = await fillShop(process.env, print);
  try {
    const { email, password, token } = shop.owner;
    print(`\nConsole: ${tokenLink(stage.url, 'welcome', token)}`);
    print(`  (or sign in as ${email}, with the password ${password})`);
    print(`Webchat, on the shop's site: ${stage.shopServer.url}/`);
    print(`Explorer: ${stage.url}/explorer/#key=${token}`);
    print(`Crivo is serving ${stage.url}/graphql`);
    print(`  (send "Authorization: Bearer ${stage.adminKey}")`);
    print('Press Ctrl+C to stop, and to delete the scratch folder.');
    await stopped;
  } finally {
    await stage.close();
  }
}
