import { parseArgs } from 'node:util';
import { playStory } from '../demo/story.js';
import { setStage } from '../demo/stage.js';
import { print } from './output.js';
import { untilStopped } from './stop-signal.js';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { exit: { type: 'boolean' } } });
  const stopped = untilStopped();

  print('Starting Crivo on a scratch folder…');
  const stage = await setStage(process.env);
  try {
    await playStory(stage, print);
    if (values.exit) return;
    print(`\nExplorer: ${stage.url}/explorer/#key=${stage.adminKey}`);
    print(`API: ${stage.url}/graphql, with "Authorization: Bearer ${stage.adminKey}"`);
    print('Press Ctrl+C to stop, and to delete the scratch folder.');
    await stopped;
  } finally {
    await stage.close();
  }
}
