/** The workspace that the run talks to, set up through the API before any fault. */
import * as api from '../support/generated/graphql.js';
import {
  HOLDING_MESSAGE,
  instructionsOf,
  LENIENT_AGENT,
  MAX_MESSAGE_CHARS,
  TRIGGERS,
} from './scenes.js';

const WHATSAPP_CONTACTS = 4;
/** Where it is noon now, since reminders keep to daytime. */
const HOURS_WEST = new Date().getUTCHours() - 12;
export const TIME_ZONE = `Etc/GMT${HOURS_WEST < 0 ? '' : '+'}${HOURS_WEST}`;

function triggersFor(service) {
  return Object.entries(TRIGGERS).map(([name, { idempotent, inBackground, needsApproval }]) => ({
    name,
    description: 'Use quando o contato pedir.',
    parameters: { properties: { ref: { type: 'string' } }, required: ['ref'] },
    interpretResponse: !inBackground,
    approval: needsApproval ? {} : undefined,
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
    instructions: instructionsOf(name, 0),
    holdingMessage: HOLDING_MESSAGE,
    maxInteractions: 10,
    quietMs: 0,
    timeZone: TIME_ZONE,
    // Conversations grow to hundreds of messages, and the model needs only the last.
    historyTokens: 500,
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
  return { agentId, name, enforcesJudge, edition: 0 };
}

async function createChannel(team, provider, agentId) {
  const { type, credentials } = provider.dialect;
  const { integration } = await team.get(api.CreateIntegrationDocument, {
    input: { type, name: 'WhatsApp', config: provider.config, credentials },
  });
  const { channel, secret } = await team.get(api.CreateChannelDocument, {
    input: { agentId, integrationId: integration.id },
  });
  return { channelId: channel.id, url: new URL(channel.webhookUrl).pathname, secret };
}

async function createReminderRule(team, { config, auth }, channelId) {
  const { integration } = await team.get(api.CreateIntegrationDocument, {
    input: { type: 'GOOGLE_CALENDAR', name: 'Agenda', config, credentials: auth.keyFile },
  });
  const input = { integrationId: integration.id, channelId, minutesBefore: 48 * 60 };
  return (await team.get(api.CreateReminderRuleDocument, { input })).reminderRule.id;
}

async function createAttendant(team, name) {
  const input = { name, permissions: ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'] };
  return (await team.get(api.CreateKeyDocument, { input })).secret;
}

export async function openBusiness(team, { service, provider, google }, apiContacts) {
  const agents = [await createAgent(team, service, true), await createAgent(team, service, false)];
  const cursor = await team.get(api.EventCursorDocument);

  const contacts = [];
  for (let index = 0; index < apiContacts; index += 1) {
    const agent = agents[index % agents.length];
    const started = await team.get(api.StartConversationDocument, { agentId: agent.agentId });
    contacts.push({ agent, conversationId: started.conversation.id, token: started.contactToken });
  }
  for (let index = 0; index < WHATSAPP_CONTACTS; index += 1) {
    contacts.push({ agent: agents[0], phone: String(5531988880001 + index) });
  }
  // A reply of the team's stands for the agent's, and settles an approval's outcome too. So half the
  // contacts get none, and only those ask for approvals.
  for (const [index, contact] of contacts.entries()) contact.getsTeamReplies = index % 4 < 2;

  const webhook = await createChannel(team, provider, agents[0].agentId);
  return {
    agents,
    cursor,
    contacts,
    webhook,
    attendants: [await createAttendant(team, 'Manhã'), await createAttendant(team, 'Tarde')],
    ruleId: await createReminderRule(team, google, webhook.channelId),
  };
}
