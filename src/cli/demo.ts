import { parseArgs } from 'node:util';
import { furnish } from '../demo/furnish.js';
import { openShop } from '../demo/open-shop.js';
import { playStory } from '../demo/story.js';
import { setStage } from '../demo/stage.js';
import { tokenLink } from './links.js';
import { print } from './output.js';
import { untilStopped } from './stop-signal.js';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { exit: { type: 'boolean' } } });
  const stopped = untilStopped();

  print('Starting Crivo on a scratch folder…');
  const stage = await setStage(process.env);
  try {
    const shop = await openShop(stage);
    await playStory(stage, shop, print);
    if (values.exit) return;
    print('\nPlaying more conversations, for the console to show…');
    if (stage.modelName !== null) print('That takes several dozen calls to the model.');
    await furnish(stage, shop);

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
