/** The workspace that the run talks to, set up through the API before any fault. */
import * as api from '../support/generated/graphql.js';
import { HOLDING_MESSAGE, LENIENT_AGENT, MAX_MESSAGE_CHARS, TRIGGERS } from './scenes.js';

const API_CONTACTS = 16;
const WHATSAPP_CONTACTS = 4;

function triggersFor(service) {
  return Object.entries(TRIGGERS).map(([name, { idempotent, inBackground }]) => ({
    name,
    description: 'Use quando o contato pedir.',
    parameters: { properties: { ref: { type: 'string' } }, required: ['ref'] },
    interpretResponse: !inBackground,
    action: {
      type: 'WEBHOOK',
      config: { url: `${service.url}/${name}`, idempotent, timeoutMs: 60_000 },
    },
  }));
}

/** With `enforcesJudge` the judge rules before a reply leaves, and otherwise in a job afterwards. */
async function createAgent(team, service, enforcesJudge) {
  const name = enforcesJudge ? 'Rigorosa' : LENIENT_AGENT;
  const input = {
    name,
    instructions: `Você é a ${name}, e atende numa clínica. Nunca garanta um resultado.`,
    holdingMessage: HOLDING_MESSAGE,
    maxInteractions: 10,
    quietMs: 0,
    // Otherwise a draft that only the judge can fault would rightly leave when the judge is down.
    onReviewError: enforcesJudge ? 'HAND_OFF' : undefined,
  };
  const agentId = (await team.get(api.CreateAgentDocument, { input })).agent.id;
  const document = { triggers: triggersFor(service) };
  await team.get(api.ImportTriggersDocument, { agentId, document });
  const guardrails = [
    { kind: 'INPUT_LENGTH', action: 'BLOCK', config: { maxChars: MAX_MESSAGE_CHARS } },
    { kind: 'INPUT_OFFENSIVE', action: 'LOG' },
    { kind: 'OUTPUT_PHONE', action: 'REJECT_AND_RERUN' },
    { kind: 'OUTPUT_BREAKS_RULE', action: enforcesJudge ? 'REJECT_AND_RERUN' : 'LOG' },
    { kind: 'OUTPUT_UNANSWERED', action: 'LOG' },
  ];
  await team.get(api.SaveGuardrailsDocument, { agentId, input: guardrails });
  return { agentId, enforcesJudge };
}

async function createChannel(team, provider, agentId) {
  const { type, credentials } = provider.dialect;
  const { integration } = await team.get(api.CreateIntegrationDocument, {
    input: { type, name: 'WhatsApp', config: provider.config, credentials },
  });
  const { channel, secret } = await team.get(api.CreateChannelDocument, {
    input: { agentId, integrationId: integration.id },
  });
  return { url: new URL(channel.webhookUrl).pathname, secret };
}

export async function openBusiness(team, service, provider) {
  const agents = [await createAgent(team, service, true), await createAgent(team, service, false)];
  const cursor = await team.get(api.EventCursorDocument);

  const contacts = [];
  for (let index = 0; index < API_CONTACTS; index += 1) {
    const { agentId, enforcesJudge } = agents[index % agents.length];
    const started = await team.get(api.StartConversationDocument, { agentId });
    const { conversation, contactToken: token } = started;
    contacts.push({ conversationId: conversation.id, token, enforcesJudge });
  }
  for (let index = 0; index < WHATSAPP_CONTACTS; index += 1) {
    contacts.push({ phone: String(5531988880001 + index), enforcesJudge: agents[0].enforcesJudge });
  }
  return { cursor, contacts, webhook: await createChannel(team, provider, agents[0].agentId) };
}
