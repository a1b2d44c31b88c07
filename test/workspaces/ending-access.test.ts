import { describe, expect, it } from 'vitest';
import { Permission } from '../../src/workspaces/actor.js';
import { addEventWebhook } from '../privacy/history.js';
import { Chat, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import {
  addForwarding,
  changeWebhook,
  forwardUrlOf,
  GRANTS,
  isPaused,
  REMOVE_ADOPTING,
  replaceToken,
} from '../support/grants.js';
import { expectClosed, invite, isSignedIn, newMember } from '../support/members.js';
import { says } from '../support/model.js';
import { startService } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const ALL = Object.values(Permission);

const remove = (by, { id }) => by.change(api.RemoveMemberDocument, { id });
const setRole = (by, { id }, role) => by.change(api.UpdateMemberDocument, { id, input: { role } });
const areSignedIn = (...clients) => Promise.all(clients.map(isSignedIn));

describe('a contact token', () => {
  it("is not made for a channel's conversation", async () => {
    const team = await newWorkspace();
    const number = await startNumber(evolutionDialect, { team, model: () => says('Olá.') });
    await number.contactWrites('Oi');
    const list = async () => (await team.get('{ conversations { nodes { id } } }')).nodes;
    await expect.poll(list).toHaveLength(1);
    const [{ id }] = await list();

    const replace = `mutation { contactTokenReplace(id: "${id}") { userErrors { code field } } }`;
    expect(await team.problems(replace)).toEqual(['INVALID id']);
  });

  it('ends with the member who made it, by any route, and closes its subscription', async () => {
    const chat = await startChat();
    const untouched = await chat.another();
    await newMember(chat.team, 'OWNER');
    const member = await newMember(chat.team, 'OWNER');
    const key = await newKey(member, ALL);
    const [started, byKey] = [
      await Chat.start(member, chat.agentId),
      await Chat.start(key, chat.agentId),
    ];
    await member.change(api.RevokeKeyDocument, { id: key.id });
    const replaced = await replaceToken(member, chat.id);
    const after = await replaced.get(api.EventCursorDocument);
    const feed = replaced.subscribe(api.ConversationEventsDocument, {
      conversationId: chat.id,
      after,
    });
    await chat.teamSays('Olá');
    await expect.poll(() => feed.items.length).toBeGreaterThan(0);

    await remove(chat.team, member);

    expect(await areSignedIn(replaced, started.contact, byKey.contact, untouched.contact)).toEqual([
      false,
      false,
      false,
      true,
    ]);
    await expectClosed(feed);
  });
});

describe('what an owner made', () => {
  async function setUp() {
    const admin = await newWorkspace();
    const [owner, heir] = [await newMember(admin, 'OWNER'), await newMember(admin, 'OWNER')];
    const colleague = await newMember(admin, 'ATTENDANT');
    const service = await startService();
    const key = await newKey(owner, ALL);
    const subKey = await newKey(key, ALL);
    const webhook = await addEventWebhook(subKey, service);
    const [redirected, renamed] = [
      await addEventWebhook(admin, service),
      await addEventWebhook(admin, service),
    ];
    await changeWebhook(owner, redirected, { url: `${service.url}/outro` });
    await changeWebhook(owner, renamed, { name: 'Outro nome', url: `${service.url}/eventos` });
    const external = await addForwarding(owner, `${service.url}/segredo`);
    const invitation = await invite(subKey, 'OWNER');
    const reset = await key.change(api.CreatePasswordResetDocument, { id: colleague.id });

    const anyone = new Client(admin.url);
    const state = async () => ({
      keys: await areSignedIn(key, subKey, external.key),
      paused: await Promise.all([webhook, redirected, renamed].map((id) => isPaused(admin, id))),
      forwards: (await forwardUrlOf(admin, external.agentId)) !== null,
      invites:
        (await anyone.get(api.InvitationPreviewDocument, { token: invitation.token })) !== null,
    });
    const input = { token: reset.token, newPassword: 'uma senha novinha' };
    const useReset = () => anyone.problems(api.ResetPasswordDocument, { input });
    return { admin, owner, heir, key, webhook, service, state, useReset };
  }
  const STOPPED = {
    keys: [false, false, false],
    paused: [true, true, false],
    forwards: false,
    invites: false,
  };

  it('stops with them, also when made through a key or redirected', async () => {
    const { heir, owner, state, useReset } = await setUp();

    await remove(heir, owner);

    expect(await state()).toEqual(STOPPED);
    expect(await useReset()).toEqual(['INVALID input.token']);
  });

  it('stops as far as a lower role could not have made it', async () => {
    const { heir, owner, state } = await setUp();

    await setRole(heir, owner, 'MANAGER');
    expect(await state()).toEqual({ ...STOPPED, keys: [false, false, true], forwards: true });

    await setRole(heir, owner, 'ATTENDANT');
    expect(await state()).toEqual(STOPPED);
  });

  it('is listed, goes on when adopted, and then stops with the adopter', async () => {
    const { admin, heir, owner, key, service, state, useReset } = await setUp();
    const { contact } = await Chat.start(key, await newAgent(admin));
    const before = await state();
    const grants = await heir.get(GRANTS, { id: owner.id });
    expect(grants.map(({ kind }) => kind).join(' ')).toBe(
      'API_KEY API_KEY API_KEY EVENT_WEBHOOK EVENT_WEBHOOK FORWARDING INVITATION PASSWORD_RESET',
    );
    expect(grants[5]).toMatchObject({ name: 'Externo', destination: service.url });
    const removal = { id: owner.id, adopt: grants.map(({ id }) => id) };

    expect(await key.problems(REMOVE_ADOPTING, removal)).toEqual(['INVALID adopt']);
    expect(await heir.problems(REMOVE_ADOPTING, { ...removal, adopt: [heir.id] })).toEqual([
      'NOT_FOUND adopt.0',
    ]);
    await heir.change(REMOVE_ADOPTING, removal);
    expect(await state()).toEqual(before);
    expect(await isSignedIn(contact)).toBe(true);
    expect(await useReset()).toEqual([]);

    await newMember(admin, 'OWNER');
    await remove(admin, heir);
    expect(await state()).toEqual(STOPPED);
    expect(await isSignedIn(contact)).toBe(false);
  });

  it('passes to whoever resumes a webhook that stopped', async () => {
    const { admin, heir, owner, webhook } = await setUp();
    await remove(heir, owner);

    await changeWebhook(heir, webhook, { isPaused: false });

    expect(await admin.get(GRANTS, { id: heir.id })).toMatchObject([{ id: webhook }]);
  });

  it('includes a key that is made during the removal', async () => {
    const { admin, owner, key } = await setUp();
    const input = { name: 'Tardia', permissions: ALL };
    const making = Array.from({ length: 20 }, (_, index) =>
      (index % 2 ? owner : key).send(api.CreateKeyDocument, { input }),
    );

    await Promise.all([remove(admin, owner), ...making]);

    const { nodes } = await admin.get('{ apiKeys(first: 50) { nodes { name revokedAt } } }');
    expect(nodes.filter(({ revokedAt }) => revokedAt === null)).toMatchObject([{ name: 'Admin' }]);
  });
});

describe("people's data", () => {
  const EXPORT = '{ contactsExport(search: "Zuleica") { count } }';
  const EDIT = `mutation ($id: ID!, $input: ContactUpdateInput!) {
    contactUpdate(id: $id, input: $input) { userErrors { code } } }`;

  it('is exported and deleted by a manager or a key, and not by an attendant', async () => {
    const chat = await startChat();
    const attendant = await newMember(chat.team, 'ATTENDANT');
    const manager = await newMember(chat.team, 'MANAGER');
    const key = await newKey(chat.team, ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE']);

    expect(await attendant.errorCode(EXPORT)).toBe('FORBIDDEN');
    expect(await attendant.errorCode(api.DeleteConversationDocument, { id: chat.id })).toBe(
      'FORBIDDEN',
    );
    for (const client of [manager, key]) {
      await client.get(EXPORT);
      await client.change(api.DeleteConversationDocument, { id: (await chat.another()).id });
    }
  });

  it('leaves an entry for each export, edit and deletion, with no personal value', async () => {
    const chat = await startChat();
    const { team, agentId } = chat;
    const [attendant, manager] = [
      await newMember(team, 'ATTENDANT'),
      await newMember(team, 'MANAGER'),
    ];
    const start = (by, name) =>
      by.change(
        `mutation { conversationStart(agentId: "${agentId}", input: { contact: { externalId: "c1", name: "${name}" } }) {
          conversation { id contact { id } } userErrors { code } } }`,
      );
    const { conversation } = await start(team, 'Zuleica');
    const { id } = conversation.contact;
    const input = {
      email: 'zuleica@casa.example',
      attributes: [{ name: 'Zuleica', value: 'Zuleica' }],
    };

    await manager.get(EXPORT);
    await attendant.change(EDIT, { id, input });
    await attendant.change(EDIT, { id, input });
    await start(attendant, 'Zuleica Lima');
    await manager.change(api.DeleteConversationDocument, { id: conversation.id });
    await manager.change(
      `mutation { agentDelete(id: "${agentId}", withConversations: true) { userErrors { code } } }`,
    );

    const { nodes } = await team.get(api.AuditEntriesDocument);
    const deletion = { actorId: manager.id, action: 'DELETED', subject: 'CONVERSATION' };
    const edit = { actorId: attendant.id, action: 'UPDATED', subjectId: id };
    expect(nodes.filter(({ subject }) => /^CON/.test(subject)).reverse()).toMatchObject([
      { actorId: manager.id, action: 'EXPORTED', changes: [{ field: 'count', to: 1 }] },
      { ...edit, changes: [{ field: 'email' }, { field: 'attributes' }] },
      { ...edit, changes: [{ field: 'name' }] },
      { ...deletion, subjectId: conversation.id },
      deletion,
      deletion,
    ]);
    expect(JSON.stringify(nodes)).not.toMatch(/zuleica/i);
  });
});
