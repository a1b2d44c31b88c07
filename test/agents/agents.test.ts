import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says, systemOf } from '../support/model.js';
import { newAgent, newWorkspace } from '../support/workspace.js';

describe('an agent', () => {
  it('starts with the defaults, and with every guardrail off at its mildest action', async () => {
    const admin = await newWorkspace();
    const agent = await admin.get(api.AgentDocument, { id: await newAgent(admin) });

    expect(agent).toMatchObject({
      holdingMessage: HOLDING_MESSAGE,
      maxInteractions: 2,
      timeZone: 'America/Sao_Paulo',
      preDecision: { enabled: false, rules: [] },
    });
    expect(agent.guardrails.map(({ enabled, action }) => [enabled, action])).toEqual(
      ['STRIP', 'TRUNCATE', ...Array(12).fill('LOG')].map((action) => [false, action]),
    );
  });

  it('changes only in the fields given, from its next turn on', async () => {
    const chat = await startChat({ agent: { maxInteractions: 5 }, model: [says('Olá!')] });
    const input = { instructions: 'Fale em versos.' };

    const { agent } = await chat.team.change(api.UpdateAgentDocument, { id: chat.agentId, input });
    await chat.contactSays('Oi');

    expect(agent).toMatchObject({ name: 'Atendente', maxInteractions: 5 });
    expect(systemOf(chat.model.requests[0])).toMatch(/^Fale em versos\./);
  });

  it('keeps the guardrails that a save does not name, and a config that it leaves out', async () => {
    const { team, agentId } = await startChat({
      enforce: ['OUTPUT_PHONE'],
      guardrails: [{ kind: 'OUTPUT_LENGTH', action: 'LOG', config: { maxChars: 300 } }],
    });
    const input = [{ kind: 'OUTPUT_LENGTH', action: 'REJECT_AND_RERUN' }];

    await team.change(api.SaveGuardrailsDocument, { agentId, input });

    const { guardrails } = await team.get(api.AgentDocument, { id: agentId });
    expect(guardrails.filter(({ enabled }) => enabled)).toMatchObject([
      { kind: 'OUTPUT_PHONE', label: 'Telefone não permitido' },
      { kind: 'OUTPUT_LENGTH', action: 'REJECT_AND_RERUN', config: { maxChars: 300 } },
    ]);
  });

  it('is deleted with its live conversations only when that is asked for', async () => {
    const chat = await startChat();
    const { team, agentId: id } = chat;

    expect(await team.problems(api.DeleteAgentDocument, { id })).toEqual(['CONFLICT id']);
    await team.change(api.DeleteAgentDocument, { id, withConversations: true });
    expect(await team.get(api.AgentDocument, { id })).toBeNull();
    expect(await chat.state()).toBeNull();
  });

  it('is listed page by page, oldest first', async () => {
    const admin = await newWorkspace();
    for (const name of ['A', 'B', 'C']) await newAgent(admin, { name });

    const one = await admin.get(api.AgentsDocument, { first: 2 });
    const two = await admin.get(api.AgentsDocument, { first: 2, after: one.pageInfo.endCursor });

    expect(one).toMatchObject({
      nodes: [{ name: 'A' }, { name: 'B' }],
      pageInfo: { hasNextPage: true },
    });
    expect(two).toMatchObject({ nodes: [{ name: 'C' }], pageInfo: { hasNextPage: false } });
  });
});
