import { expect } from 'vitest';
import { Client } from './client.js';
import * as api from './generated/graphql.js';
import { scriptModel } from './model.js';
import { newAgent, newWorkspace } from './workspace.js';

export const HOLDING_MESSAGE = 'Vou confirmar essa informação com a equipe e já te retorno.';

/** One conversation, from the contact's side and from the team's. */
export class Chat {
  constructor(
    public team: Client,
    public contact: Client,
    readonly agentId,
    readonly id,
    readonly model,
  ) {}

  static async start(team, agentId, model, input = {}) {
    const started = await team.change(api.StartConversationDocument, { agentId, input });
    const { conversation, contactToken } = started;
    const contact = contactToken ? new Client(team.url, contactToken) : team;
    return new Chat(team, contact, agentId, conversation.id, model);
  }

  /** Another conversation with the same agent. */
  another(input) {
    return Chat.start(this.team, this.agentId, this.model, input);
  }

  send(text, { wait = false, ...fields } = {}) {
    const variables = { conversationId: this.id, input: { text, ...fields }, wait };
    return this.contact.change(api.SendMessageDocument, variables);
  }

  /** Waits for the turn, and gives its replies. */
  async contactSays(text) {
    return (await this.send(text, { wait: true })).replies.map((reply) => reply.text);
  }

  teamSays(text, member = this.team) {
    return member.change(api.SendTeamMessageDocument, { conversationId: this.id, input: { text } });
  }

  async setStatus(status) {
    return (await this.team.change(api.SetStatusDocument, { id: this.id, status })).conversation;
  }

  state() {
    return this.team.get(api.ConversationDocument, { id: this.id });
  }

  /** What the agent and the team wrote, as the contact reads it. */
  async delivered() {
    const { messages } = await this.contact.get(api.ConversationDocument, { id: this.id });
    return messages.nodes.filter(({ author }) => author !== 'CONTACT').map(({ text }) => text);
  }

  async events(type) {
    const { timeline } = await this.state();
    return timeline.nodes.filter((event) => !type || event.__typename === type);
  }

  async runs() {
    return (await this.events('TriggerRan')).map(({ run }) => run);
  }

  /** Oldest first. */
  async reviews() {
    const filter = { conversationId: this.id };
    return (await this.team.get(api.ReviewsDocument, { filter })).nodes.reverse();
  }

  async outcomes() {
    return (await this.reviews()).map(({ outcome }) => outcome);
  }

  async turnsEnded(count, options) {
    await expect.poll(async () => (await this.events('TurnEnded')).length, options).toBe(count);
  }
}

/** An agent with a scripted model, and the guardrails and triggers that `options` name. */
export async function setUpAgent(options = {}) {
  const { enforce = [], log = [], guardrails = [], triggers = [], rules } = options;
  const team = options.team ?? (await newWorkspace());
  const model = scriptModel(options);
  const agentId = await newAgent(team, { model: model.name, ...options.agent });

  const input = [
    ...enforce.map((kind) => ({ kind, action: 'REJECT_AND_RERUN' })),
    ...log.map((kind) => ({ kind, action: 'LOG' })),
    ...guardrails,
  ];
  if (input.length > 0) await team.change(api.SaveGuardrailsDocument, { agentId, input });
  if (rules) await team.change(api.SavePreDecisionDocument, { agentId, input: { rules } });
  for (const input of triggers) await team.change(api.CreateTriggerDocument, { agentId, input });
  return { team, agentId, model };
}

export async function startChat(options = {}) {
  const { team, agentId, model } = await setUpAgent(options);
  return Chat.start(team, agentId, model, options.conversation);
}
