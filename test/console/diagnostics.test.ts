import { expect, it } from 'vitest';
import { inPortuguese } from '../../src/console/app/i18n/reasons/reasons.js';
import { ONLY_TAGS, Receiver, tag } from '../external/event-webhooks/receiver.js';
import { setUpAgent, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { builtIn, startService } from '../support/service.js';

const REPORTED = '{ reason params message }';

it("words a webhook's test and its failed delivery in Portuguese", async () => {
  const chat = await startChat();
  const receiver = await Receiver.start(chat.team, ONLY_TAGS);
  receiver.answerWith(500);

  const { report } = await chat.team.get(
    `mutation { eventWebhookTest(id: "${receiver.id}") { report ${REPORTED} } }`,
  );
  expect(inPortuguese(report)).toBe('O endereço respondeu com HTTP 500.');

  await tag(chat, 'Lead');
  const log = `{ eventWebhook(id: "${receiver.id}") { deliveries { nodes { error errorReport ${REPORTED} } } } }`;
  await expect
    .poll(async () => (await chat.team.get(log)).deliveries.nodes)
    .toEqual([{ error: report.message, errorReport: report }]);
});

it.each([
  [500, 'O serviço respondeu com erro (HTTP 500).'],
  [429, 'O Feegow está sobrecarregado. Tente de novo em instantes.'],
  [404, 'O Feegow não conhece este pedido. Confira o endereço da integração.'],
])("words an integration's test that meets HTTP %d", async (status, portuguese) => {
  const { team } = await setUpAgent();
  const service = await startService(() => ({ status }));
  const input = {
    type: 'FEEGOW',
    name: 'Clínica',
    config: { baseUrl: service.url },
    credentials: { token: 'um-token' },
  };
  const { integration } = await team.change(api.CreateIntegrationDocument, { input });

  const { report, detail } = await team.get(
    `mutation { integrationTest(id: "${integration.id}") { detail report ${REPORTED} } }`,
  );

  expect([inPortuguese(report), report.message]).toEqual([portuguese, detail]);
});

it("words each of a trigger's warnings, with the fault that it quotes", async () => {
  const { team, agentId } = await setUpAgent({
    triggers: [
      builtIn('CATALOG', 'ADD_CART', {
        description: 'Carrinho.',
        config: { inputs: { quantity: -1 } },
      }),
    ],
  });

  const { triggers } = await team.get(
    `{ agent(id: "${agentId}") { triggers { warnings warningReports ${REPORTED} } } }`,
  );

  const [{ warnings, warningReports }] = triggers;
  expect(warningReports.map(({ message }) => message)).toEqual(warnings);
  expect(warningReports.map(inPortuguese)).toEqual([
    expect.stringMatching(/^Toda chamada vai falhar pelo valor definido para “quantity”\. Use /),
    expect.stringMatching(/^A descrição não diz quando usar o gatilho/),
  ]);
});
