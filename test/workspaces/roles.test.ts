import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import {
  canSignIn,
  expectClosed,
  followChatcenter,
  isSignedIn,
  newEmail,
  newMember,
  PASSWORD,
} from '../support/members.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const NAMES = `query ($id: ID!) {
  conversation(id: $id) {
    agent { name }
    assignee { id name }
    messages { nodes { sender { id name } } }
  }
}`;

const toRole = ({ id }, role) => ({ id, input: { role } });

it.each([
  ['OWNER', ['reply', 'names', 'instructions', 'agents', 'decisions', 'keys', 'invite', 'audit']],
  ['MANAGER', ['reply', 'names', 'instructions', 'agents']],
  ['ATTENDANT', ['reply', 'names']],
])('%s may do this, and no more: %j', async (role, expected) => {
  const chat = await startChat();
  const member = await newMember(chat.team, role);
  const deeds = {
    reply: [api.SendTeamMessageDocument, { conversationId: chat.id, input: { text: 'Olá' } }],
    names: ['{ members { nodes { name } } agents { nodes { name } } }'],
    instructions: ['{ agents { nodes { instructions } } }'],
    agents: [api.UpdateAgentDocument, { id: chat.agentId, input: { name: 'Outro' } }],
    decisions: [api.SaveDecisionDocument, { kind: 'OUTPUT_BREAKS_RULE', question: 'Promete?' }],
    keys: ['{ apiKeys { nodes { id } } }'],
    invite: [api.CreateInvitationDocument, { input: { email: newEmail(), role: 'ATTENDANT' } }],
    audit: [api.AuditEntriesDocument],
  };

  for (const [deed, [document, variables]] of Object.entries(deeds)) {
    const code = await member.errorCode(document, variables);
    expect(code, deed).toBe(expected.includes(deed) ? undefined : 'FORBIDDEN');
  }
});

describe('in a conversation', () => {
  it('a message and a claim name their member, to attendants and not to the contact', async () => {
    const chat = await startChat();
    const ana = await newMember(chat.team, 'ATTENDANT', { name: 'Ana' });
    const bia = await newMember(chat.team, 'ATTENDANT', { name: 'Bia' });
    const { id } = chat;

    await chat.teamSays('Olá', ana);

    expect(await bia.get(NAMES, { id })).toEqual({
      agent: { name: 'Atendente' },
      assignee: { id: ana.id, name: 'Ana' },
      messages: { nodes: [{ sender: { id: ana.id, name: 'Ana' } }] },
    });
    expect(await chat.contact.get(NAMES, { id })).toEqual({
      agent: null,
      assignee: null,
      messages: { nodes: [{ sender: null }] },
    });
    expect((await bia.get(api.SetStatusDocument, { id, status: 'TEAM' })).userErrors).toMatchObject(
      [{ code: 'CONFLICT', message: expect.stringContaining('Ana has this conversation') }],
    );
    await bia.change(api.SetStatusDocument, { id, status: 'TEAM', force: true });
    expect((await ana.get(NAMES, { id })).assignee).toEqual({ id: bia.id, name: 'Bia' });
  });

  it('a message keeps the name that its member had, even once they are removed', async () => {
    const chat = await startChat();
    const member = await newMember(chat.team, 'ATTENDANT', { name: 'Ana' });
    await chat.teamSays('Antes', member);
    await member.change(api.UpdateProfileDocument, { input: { name: 'Ana Lima' } });
    await chat.teamSays('Depois', member);
    await chat.team.change(api.RemoveMemberDocument, { id: member.id });

    const { messages } = await chat.team.get(NAMES, { id: chat.id });

    expect(messages.nodes.map(({ sender }) => sender.name)).toEqual(['Ana', 'Ana Lima']);
  });
});

describe('changing a member', () => {
  it('to another role holds at once, and closes their subscriptions', async () => {
    const chat = await startChat();
    const member = await newMember(chat.team, 'MANAGER');
    const feed = await followChatcenter(member, chat);

    await chat.team.change(api.UpdateMemberDocument, toRole(member, 'ATTENDANT'));

    await expectClosed(feed);
    expect(await member.errorCode(api.AgentDocument, { id: chat.agentId })).toBe('FORBIDDEN');
    expect((await member.get(api.ViewerDocument)).member.role).toBe('ATTENDANT');
  });

  it('by removal ends their sign-ins and subscriptions, and frees the e-mail', async () => {
    const chat = await startChat();
    const member = await newMember(chat.team, 'ATTENDANT');
    const feed = await followChatcenter(member, chat);

    await chat.team.change(api.RemoveMemberDocument, { id: member.id });

    await expectClosed(feed);
    expect(await canSignIn(member, PASSWORD)).toBe(false);
    await newMember(chat.team, 'ATTENDANT', { email: member.email });
    expect(await isSignedIn(member)).toBe(false);
  });

  it('is refused to a manager, another workspace, and a key with less than the member', async () => {
    const admin = await newWorkspace();
    const manager = await newMember(admin, 'MANAGER');
    const key = await newKey(admin, ['WORKSPACE_MANAGE', 'CONVERSATIONS_READ']);
    const stranger = await newWorkspace();

    for (const [document, variables] of [
      [api.UpdateMemberDocument, toRole(manager, 'OWNER')],
      [api.RemoveMemberDocument, { id: manager.id }],
      [api.CreatePasswordResetDocument, { id: manager.id }],
    ]) {
      expect(await manager.errorCode(document, variables)).toBe('FORBIDDEN');
      expect(await key.problems(document, variables)).toEqual(['INVALID id']);
      expect(await stranger.problems(document, variables)).toEqual(['NOT_FOUND id']);
    }
  });

  it('grants no permission that the caller lacks', async () => {
    const admin = await newWorkspace();
    const member = await newMember(admin, 'ATTENDANT');
    const permissions = ['WORKSPACE_MANAGE', 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'];
    const key = await newKey(admin, permissions);

    expect(await key.problems(api.UpdateMemberDocument, toRole(member, 'OWNER'))).toEqual([
      'INVALID input.role',
    ]);
  });
});

it("the team's e-mails are kept from a key that only reads conversations", async () => {
  const key = await newKey(await newWorkspace(), ['CONVERSATIONS_READ']);
  expect(await key.errorCode(api.MembersDocument)).toBe('FORBIDDEN');
});

describe('the last owner', () => {
  it('is neither demoted nor removed until there is another', async () => {
    const admin = await newWorkspace();
    const owner = await newMember(admin, 'OWNER');
    const heir = await newMember(admin, 'MANAGER');

    expect(await owner.problems(api.UpdateMemberDocument, toRole(owner, 'MANAGER'))).toEqual([
      'CONFLICT id',
    ]);
    expect(await admin.problems(api.RemoveMemberDocument, { id: owner.id })).toEqual([
      'CONFLICT id',
    ]);
    await owner.change(api.UpdateMemberDocument, toRole(heir, 'OWNER'));
    await owner.change(api.RemoveMemberDocument, { id: owner.id });
    expect((await heir.get(api.MembersDocument)).nodes).toMatchObject([{ id: heir.id }]);
  });

  it('remains when all the owners step down at once', async () => {
    const admin = await newWorkspace();
    const owners = await Promise.all([1, 2, 3].map(() => newMember(admin, 'OWNER')));

    const problems = await Promise.all(
      owners.map((owner) => owner.problems(api.UpdateMemberDocument, toRole(owner, 'MANAGER'))),
    );

    expect(problems.flat()).toEqual(['CONFLICT id']);
    const { nodes } = await admin.get(api.MembersDocument);
    expect(nodes.map(({ role }) => role).sort()).toEqual(['MANAGER', 'MANAGER', 'OWNER']);
  });
});
