import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { newKey, newWorkspace } from '../support/workspace.js';
import { contactIdOf, erase } from './history.js';

const [MANAGE, READ, WRITE] = ['WORKSPACE_MANAGE', 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'];
const ON_CONTACT = [api.ExportContactDataDocument, api.EraseContactDocument];

async function signInAs(admin, role) {
  const email = `${randomUUID()}@example.com`;
  const invited = await admin.change(api.CreateInvitationDocument, { input: { email, role } });
  const input = { token: invited.token, name: role, password: randomUUID() };
  return new Client(admin.url, (await admin.change(api.AcceptInvitationDocument, { input })).token);
}

it.each([
  ['contactLookalikes', api.ContactLookalikesDocument, [MANAGE, READ]],
  ['contactDataExport', api.ExportContactDataDocument, [MANAGE, READ]],
  ['contactErase', api.EraseContactDocument, [MANAGE, READ, WRITE]],
  ['retentionPolicy', api.RetentionPolicyDocument, [MANAGE]],
  ['retentionPolicySave', api.SaveRetentionPolicyDocument, [MANAGE, READ, WRITE]],
])('%s needs each of its permissions, over the whole workspace', async (_, document, needed) => {
  const chat = await startChat();
  const { team, agentId } = chat;
  const variables = { id: await contactIdOf(chat), days: 30 };
  const lacking = (one) => ['AGENTS_MANAGE', MANAGE, READ, WRITE].filter((each) => each !== one);
  const refused = await Promise.all(needed.map((one) => newKey(team, lacking(one))));
  refused.push(chat.contact, await newKey(team, needed, { agentId }));

  for (const client of refused) {
    expect(await client.errorCode(document, variables)).toBe('FORBIDDEN');
  }
  expect(await new Client(team.url).errorCode(document, variables)).toBe('UNAUTHENTICATED');
  expect(await (await newKey(team, needed)).errorCode(document, variables)).toBeUndefined();
});

it('of the members only an owner exports and erases, and the audit trail says so', async () => {
  const chat = await startChat({ conversation: { contact: { name: 'Cliente Exemplo' } } });
  const id = await contactIdOf(chat);
  for (const role of ['MANAGER', 'ATTENDANT']) {
    const member = await signInAs(chat.team, role);
    for (const each of ON_CONTACT) expect(await member.errorCode(each, { id })).toBe('FORBIDDEN');
  }

  const owner = await signInAs(chat.team, 'OWNER');
  await owner.change(api.ExportContactDataDocument, { id });
  await erase(owner, id);

  const entry = { actorName: 'OWNER', subjectId: id, subjectName: null, changes: [] };
  const { nodes } = await owner.get(api.AuditEntriesDocument, { filter: { subject: 'CONTACT' } });
  expect(nodes).toMatchObject([
    { ...entry, action: 'DELETED' },
    { ...entry, action: 'EXPORTED' },
  ]);
});

it("another workspace's contact is not found, and a malformed id is named", async () => {
  const chat = await startChat();
  const id = await contactIdOf(chat);
  const stranger = await newWorkspace();

  for (const document of ON_CONTACT) {
    expect(await stranger.problems(document, { id })).toEqual(['NOT_FOUND id']);
    expect(await chat.team.problems(document, { id: 'x' })).toEqual(['INVALID id']);
  }
  expect(await stranger.errorCode(api.ContactLookalikesDocument, { id })).toBe('BAD_USER_INPUT');
  expect(await contactIdOf(chat)).toBe(id);
});
