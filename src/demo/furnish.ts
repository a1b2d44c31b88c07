import { ApiClient } from './api-client.js';
import type { Clock } from './clock.js';
import * as operations from './generated/graphql.js';
import type { Shop } from './open-shop.js';
import type { Scene } from './script/scene.js';
import { SCENES } from './script/scenes.js';
import type { Stage } from './stage.js';
import { playTeamLine } from './team-line.js';

/** All the steps fit in the half hour that the history leaves. */
const BETWEEN_STEPS_MS = 45_000;

async function start(
  { url, shopServer }: Stage,
  shop: Shop,
  { contact, isAboutRecipes }: Scene,
): Promise<operations.StartVisitMutation> {
  const agentId = isAboutRecipes ? shop.recipeAgentId : shop.agentId;
  if (contact === 'visitor') {
    const site = new ApiClient(url, { origin: shopServer.url });
    return site.change(operations.StartVisitDocument, { agentId });
  }
  const owner = new ApiClient(url, shop.owner.token);
  return owner.change(operations.StartConversationDocument, { agentId, contact });
}

async function playScene(stage: Stage, shop: Shop, scene: Scene, clock: Clock): Promise<void> {
  const { started } = await start(stage, shop, scene);
  const conversationId = started.conversation?.id ?? '';
  const contact = new ApiClient(stage.url, started.contactToken ?? '');
  const team = new ApiClient(stage.url, shop.attendant.token);

  for (const step of scene.steps) {
    clock.moveTo(Date.now() + BETWEEN_STEPS_MS);
    if ('contact' in step) {
      const message = { conversationId, text: step.contact, wait: true };
      await contact.change(operations.SendMessageDocument, message);
    } else {
      await playTeamLine(team, shop, conversationId, step);
    }
  }
  const { tag, isSummarized, isResolved } = scene;
  if (tag) await team.change(operations.AddTagDocument, { conversationId, tag });
  // A real model may fail to write a summary, and the conversation is still worth showing.
  if (isSummarized) await team.request(operations.SummarizeDocument, { conversationId });
  if (isResolved) await team.change(operations.ResolveDocument, { conversationId });
}

/** Gives the console something to show: each scene goes through the public API and the engine. */
export async function furnish(stage: Stage, shop: Shop, clock: Clock): Promise<void> {
  for (const scene of SCENES) await playScene(stage, shop, scene, clock);
}
