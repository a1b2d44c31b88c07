import type { Environment } from '../platform/config.js';
import { setClockBack } from './clock.js';
import { furnish } from './furnish.js';
import { monthUntil } from './history/calendar.js';
import { playHistory } from './history/history.js';
import type { Print } from './narration.js';
import { openShop, type Shop } from './open-shop.js';
import { setStage, type Stage } from './stage.js';
import { playStory } from './story.js';

/** Plays the story alone, and leaves nothing behind. */
export async function tellStory(env: Environment, print: Print): Promise<void> {
  const stage = await setStage(env);
  try {
    await playStory(stage, await openShop(stage), print);
  } finally {
    await stage.close();
  }
}

/** Plays the past month, the story and the scenes. The caller closes the stage. */
export async function fillShop(
  env: Environment,
  print: Print,
): Promise<{ stage: Stage; shop: Shop }> {
  const month = monthUntil(Date.now());
  const clock = setClockBack(month.start);
  let stage: Stage | undefined;
  try {
    stage = await setStage(env, clock);
    const shop = await openShop(stage);
    print("Playing the shop's past month through the engine, with a scripted model…");
    await playHistory(stage, shop, { clock, month, print });
    await stage.leaveThePast();

    await playStory(stage, shop, print);
    print('\nPlaying more conversations, for the console to show…');
    if (stage.modelName !== null) print('That takes several dozen calls to the model.');
    await furnish(stage, shop, clock);
    return { stage, shop };
  } catch (error) {
    await stage?.close();
    throw error;
  } finally {
    clock.release();
  }
}
