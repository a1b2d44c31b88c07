import { expect, it, onTestFinished } from 'vitest';
import { setClockBack } from '../../src/demo/clock.js';
import { openShop } from '../../src/demo/open-shop.js';
import { startScriptedModel } from '../../src/demo/script/model-server.js';
import { setStage } from '../../src/demo/stage.js';
import { Chat } from '../support/chat.js';
import { Client } from '../support/client.js';

it('keeps a configured model out of the past, and uses it from then on', async () => {
  const model = await startScriptedModel();
  onTestFinished(() => model.close());
  const clock = setClockBack(Date.now() - 3_600_000);
  onTestFinished(() => clock.release());
  const stage = await setStage({ OPENAI_BASE_URL: model.url, CRIVO_MODEL: 'paid' }, clock);
  onTestFinished(() => stage.close());
  const shop = await openShop(stage);
  const owner = new Client(stage.url, shop.owner.token);

  async function modelsOfAChat() {
    const chat = await Chat.start(owner, shop.agentId);
    await chat.contactSays('Ver produtos');
    const { usageRecords } = await owner.data(
      'query ($id: ID!) { usageRecords(conversationId: $id) { nodes { model } } }',
      { id: chat.id },
    );
    return [...new Set(usageRecords.nodes.map(({ model }) => model))];
  }

  expect(await modelsOfAChat()).toEqual(['scripted']);
  await stage.leaveThePast();
  expect(await modelsOfAChat()).toEqual(['paid']);
}, 180_000);
