import { describe, expect, it } from 'vitest';
import { addIntegration } from '../support/actions.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { accept, invite, newMember, PASSWORD } from '../support/members.js';
import { sql } from '../support/server.js';
import { webhook } from '../support/service.js';
import { GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const SECRET = 'segredo-do-parceiro';
const BASE_URL = 'https://loja.example';

const hidden = (field) => ({ field, from: null, to: null, isSecret: true });
const changed = (field, from, to) => ({ field, from, to, isSecret: false });
const actionsOf = (entries) => entries.map(({ action }) => action);

/** Oldest first. */
async function trail(client, filter) {
  return (await client.get(api.AuditEntriesDocument, { filter })).nodes.reverse();
}

async function expectNotStored(client, ...secrets) {
  const { id } = await client.get('{ workspace { id } }');
  const rows = await sql('select * from audit_entry where workspace_id = ?', [id]);
  expect(rows).not.toEqual([]);
  for (const secret of secrets) expect(JSON.stringify(rows)).not.toContain(secret);
}

describe('the audit trail tells who changed', () => {
  it('an agent, even once both are gone', async () => {
    const admin = await newWorkspace();
    const manager = await newMember(admin, 'MANAGER', { name: 'Bia' });
    const id = await newAgent(admin, { instructions: 'Antes.' });
    const input = { name: 'Atendente', instructions: 'Depois.' };
    await manager.change(api.UpdateAgentDocument, { id, input });
    await manager.change(api.DeleteAgentDocument, { id });
    await admin.change(api.RemoveMemberDocument, { id: manager.id });

    const byBia = { actorId: manager.id, actorName: 'Bia' };
    expect(await trail(admin, { agentId: id })).toMatchObject([
      { action: 'CREATED', actorName: 'Admin', subject: 'AGENT', subjectName: 'Atendente' },
      { action: 'UPDATED', ...byBia, changes: [changed('instructions', 'Antes.', 'Depois.')] },
      { action: 'DELETED', ...byBia, subjectId: id },
    ]);
  });

  it('a trigger, without its config', async () => {
    const admin = await newWorkspace();
    const agentId = await newAgent(admin);
    const input = webhook('pedido', { url: `${BASE_URL}/?token=${SECRET}` });
    const { id } = (await admin.change(api.CreateTriggerDocument, { agentId, input })).trigger;
    const { action } = webhook('pedido', { url: `${BASE_URL}/v2?token=${SECRET}` });
    await admin.change(api.UpdateTriggerDocument, { id, input: { action } });
    const document = { triggers: [{ ...input, action, description: 'Nova.' }] };
    await admin.change(api.ImportTriggersDocument, { agentId, document });
    await admin.change(api.DeleteTriggerDocument, { id });

    expect(await trail(admin, { subject: 'TRIGGER', agentId })).toMatchObject([
      { action: 'CREATED', subjectId: id, subjectName: 'pedido' },
      { action: 'UPDATED', changes: [hidden('action.config')] },
      { action: 'UPDATED', changes: [changed('description', input.description, 'Nova.')] },
      { action: 'DELETED', changes: [] },
    ]);
    await expectNotStored(admin, SECRET);
  });

  it('a guardrail and the pre-decision', async () => {
    const admin = await newWorkspace();
    const agentId = await newAgent(admin);
    for (const enabled of [true, true, false]) {
      const input = [{ kind: 'OUTPUT_PHONE', action: 'LOG', enabled }];
      await admin.change(api.SaveGuardrailsDocument, { agentId, input });
    }
    const rules = [{ when: 'Pede um humano', route: 'TEAM' }];
    await admin.change(api.SavePreDecisionDocument, { agentId, input: { rules } });

    expect(await trail(admin, { subject: 'GUARDRAIL', agentId })).toMatchObject([
      {
        subjectId: 'OUTPUT_PHONE',
        changes: expect.arrayContaining([changed('enabled', false, true)]),
      },
      { subjectId: 'OUTPUT_PHONE', changes: [changed('enabled', true, false)] },
      {
        subjectId: 'PRE_DECISION',
        changes: expect.arrayContaining([
          changed('rules', [], [expect.objectContaining(rules[0])]),
        ]),
      },
    ]);
  });

  it('a decision', async () => {
    const admin = await newWorkspace();
    const kind = 'OUTPUT_BREAKS_RULE';
    await admin.change(api.SaveDecisionDocument, { kind, question: 'Promete desconto?' });
    await admin.change(api.RestoreDecisionDocument, { kind });

    const [saved, restored] = await trail(admin, { subject: 'DECISION', subjectId: kind });

    const original = saved.changes[0].from;
    expect(saved.changes).toContainEqual(changed('question', original, 'Promete desconto?'));
    expect(restored.changes).toContainEqual(changed('question', 'Promete desconto?', original));
  });

  it('a key, without its secret', async () => {
    const admin = await newWorkspace();
    const key = await newKey(admin, ['CONVERSATIONS_READ']);
    await admin.change(api.RevokeKeyDocument, { id: key.id });
    await admin.change(api.RevokeKeyDocument, { id: key.id });

    const entries = await trail(admin, { subject: 'API_KEY' });

    expect(entries).toMatchObject([
      { action: 'CREATED', subjectName: 'Admin', actorId: null, actorName: 'Server operator' },
      { action: 'CREATED', subjectId: key.id, actorName: 'Admin' },
      { action: 'DELETED', subjectId: key.id },
    ]);
    expect(entries[1].changes).toContainEqual(changed('permissions', null, ['CONVERSATIONS_READ']));
    await expectNotStored(admin, key.secret, admin.secret);
  });

  it("an external agent's key and address, without their secrets", async () => {
    const admin = await newWorkspace();
    const agentId = await newAgent(admin, { kind: 'EXTERNAL' });
    await admin.change(api.ReplaceExternalKeyDocument, { agentId });
    const key = await admin.change(api.ReplaceExternalKeyDocument, { agentId });
    const input = { url: `${BASE_URL}/${SECRET}` };
    const signing = await admin.change(api.SaveForwardingDocument, { agentId, input });

    const keys = await trail(admin, { subject: 'API_KEY', agentId });

    expect(actionsOf(keys)).toEqual(['CREATED', 'DELETED', 'CREATED']);
    expect(keys[2].changes).toContainEqual(changed('permissions', null, ['REVIEWS_REQUEST']));
    expect((await trail(admin, { subject: 'AGENT', agentId }))[1].changes).toEqual([hidden('url')]);
    await expectNotStored(admin, SECRET, key.secret, signing.secret);
  });

  it('an integration, without its credentials or config', async () => {
    const admin = await newWorkspace();
    const credentials = { headers: { 'x-key': SECRET } };
    const id = await addIntegration(admin, 'WEBHOOK', { baseUrl: BASE_URL }, credentials);
    await admin.change(api.UpdateIntegrationDocument, { id, input: { name: 'ERP' } });
    await admin.change(api.UpdateIntegrationDocument, { id, input: { credentials } });
    await admin.change(api.DeleteIntegrationDocument, { id });

    expect(await trail(admin, { subject: 'INTEGRATION' })).toMatchObject([
      { action: 'CREATED', changes: expect.arrayContaining([hidden('credentials')]) },
      { action: 'UPDATED', changes: [changed('name', 'WEBHOOK', 'ERP')] },
      { action: 'UPDATED', changes: [hidden('credentials')] },
      { action: 'DELETED', subjectId: id, subjectName: 'ERP' },
    ]);
    await expectNotStored(admin, SECRET, BASE_URL);
  });

  it('a channel, without its secret', async () => {
    const { team, channel, fake } = await startNumber(GATEWAYS[0]);
    const { id } = channel;
    await team.change(api.UpdateChannelDocument, { id, input: { name: 'Vendas' } });
    const { secret } = await team.change(api.ReplaceChannelSecretDocument, { id });
    await team.change(api.DeleteChannelDocument, { id });

    expect(await trail(team, { subject: 'CHANNEL', subjectId: id })).toMatchObject([
      { action: 'CREATED' },
      { action: 'UPDATED', changes: [{ field: 'name', to: 'Vendas' }] },
      { action: 'UPDATED', changes: [hidden('secret')] },
      { action: 'DELETED' },
    ]);
    await expectNotStored(team, secret, fake.webhook.secret);
  });

  it('a member, without a password or a token', async () => {
    const admin = await newWorkspace();
    const invited = await invite(admin, 'ATTENDANT');
    const { id, email } = await accept(admin.url, invited.token);
    await admin.change(api.UpdateMemberDocument, { id, input: { role: 'MANAGER' } });
    const { token } = await admin.change(api.CreatePasswordResetDocument, { id });
    const input = { token, newPassword: 'outra senha comprida' };
    await new Client(admin.url).change(api.ResetPasswordDocument, { input });
    await admin.change(api.RemoveMemberDocument, { id });

    expect(await trail(admin, { subject: 'MEMBER' })).toMatchObject([
      { action: 'CREATED', actorName: 'Admin', subjectName: `Invitation for ${email}` },
      { action: 'CREATED', actorId: id, subjectId: id },
      { actorName: 'Admin', changes: [changed('role', 'ATTENDANT', 'MANAGER')] },
      { actorName: 'Admin', changes: [hidden('passwordResetToken')] },
      { actorId: id, changes: [hidden('password')] },
      { action: 'DELETED', actorName: 'Admin', subjectName: 'Ana' },
    ]);
    await expectNotStored(admin, invited.token, token, PASSWORD, input.newPassword, 'scrypt');
  });

  it('the workspace', async () => {
    const admin = await newWorkspace();
    await admin.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap: 50 } });

    expect(await trail(admin, { subject: 'WORKSPACE' })).toMatchObject([
      { action: 'CREATED', actorName: 'Server operator' },
      { action: 'UPDATED', changes: [changed('monthlyCreditCap', null, 50)] },
    ]);
  });
});

describe('the audit trail', () => {
  it('has nothing of a refused change, or of one that changed nothing', async () => {
    const admin = await newWorkspace();
    const id = await newAgent(admin);
    await admin.change(api.UpdateAgentDocument, { id, input: { name: 'Atendente' } });
    expect(await admin.problems(api.UpdateAgentDocument, { id, input: { name: '' } })).toEqual([
      'INVALID input.name',
    ]);

    expect(actionsOf(await trail(admin, { agentId: id }))).toEqual(['CREATED']);
  });

  it('pages newest first, and narrows by actor, action and time', async () => {
    const admin = await newWorkspace();
    const key = await newKey(admin, ['AGENTS_MANAGE']);
    const id = await newAgent(key);
    await key.change(api.UpdateAgentDocument, { id, input: { name: 'Outro' } });
    await key.change(api.DeleteAgentDocument, { id });
    const filter = { actorId: key.id };
    const cut = '2020-06-01T00:00:00Z';
    await sql(
      `update audit_entry set created_at = '2020-01-01' where agent_id = ? and action = 'CREATED'`,
      [id],
    );
    const actions = async (more) => actionsOf(await trail(admin, { ...filter, ...more }));

    const first = await admin.get(api.AuditEntriesDocument, { filter, first: 2 });
    const after = first.pageInfo.endCursor;
    const rest = await admin.get(api.AuditEntriesDocument, { filter, after });

    expect(actionsOf(first.nodes)).toEqual(['DELETED', 'UPDATED']);
    expect(actionsOf(rest.nodes)).toEqual(['CREATED']);
    expect(await actions({ action: 'UPDATED' })).toEqual(['UPDATED']);
    expect(await actions({ until: cut })).toEqual(['CREATED']);
    expect(await actions({ since: cut })).toEqual(['UPDATED', 'DELETED']);
  });

  it('refuses a filter that makes no sense', async () => {
    const admin = await newWorkspace();
    const backwards = { since: '2021-01-01T00:00:00Z', until: '2020-01-01T00:00:00Z' };
    for (const filter of [{ actorId: 'ana' }, backwards]) {
      expect(await admin.errorCode(api.AuditEntriesDocument, { filter })).toBe('BAD_USER_INPUT');
    }
  });

  it('is closed to another workspace, and to a key limited to one agent', async () => {
    const admin = await newWorkspace();
    const agentId = await newAgent(admin);
    const limited = await newKey(admin, ['WORKSPACE_MANAGE'], { agentId });

    expect(await trail(await newWorkspace(), { agentId })).toEqual([]);
    expect(await limited.errorCode(api.AuditEntriesDocument)).toBe('FORBIDDEN');
  });
});
