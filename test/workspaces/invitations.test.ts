import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Permission } from '../../src/workspaces/actor.js';
import { Client } from '../support/client.js';
import { sourceOf } from '../support/source.js';
import * as api from '../support/generated/graphql.js';
import { accept, invite, newEmail, newMember, PASSWORD } from '../support/members.js';
import { sql } from '../support/server.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const BAD_TOKEN = ['INVALID input.token'];

function preview({ url }, token) {
  return new Client(url).get(api.InvitationPreviewDocument, { token });
}

function problemsAccepting({ url }, token, fields = {}) {
  const input = { token, name: 'Ana', password: PASSWORD, ...fields };
  return new Client(url).problems(api.AcceptInvitationDocument, { input });
}

function problemsInviting(client, email, role) {
  return client.problems(api.CreateInvitationDocument, { input: { email, role } });
}

describe('an invitation', () => {
  it('says what it offers, and makes a member who is signed in', async () => {
    const admin = await newWorkspace();
    const email = newEmail();
    const { token } = await invite(admin, 'ATTENDANT', email.toUpperCase());
    const offer = { email, role: 'ATTENDANT' };

    expect(await preview(admin, token)).toEqual({ ...offer, workspaceName: 'Loja de teste' });
    expect((await admin.get(api.InvitationsDocument)).nodes).toMatchObject([
      { ...offer, invitedBy: 'Admin' },
    ]);
    const member = await accept(admin.url, token, { name: ' Caio ' });

    expect((await member.get(api.MembersDocument)).nodes).toEqual([
      { ...offer, id: member.id, name: 'Caio' },
    ]);
    expect((await admin.get(api.InvitationsDocument)).nodes).toEqual([]);
    expect(await preview(admin, token)).toBeNull();
  });

  it('works once, even when sent twice at once', async () => {
    const admin = await newWorkspace();
    const { token } = await invite(admin, 'OWNER');

    const both = await Promise.all([1, 2].map(() => problemsAccepting(admin, token)));

    expect(both.flat()).toEqual(BAD_TOKEN);
    expect((await admin.get(api.MembersDocument)).nodes).toHaveLength(1);
  });

  it('outlives a name or a password that is refused', async () => {
    const admin = await newWorkspace();
    const { token } = await invite(admin, 'OWNER');

    expect(await problemsAccepting(admin, token, { name: ' ', password: '123456789' })).toEqual([
      'INVALID input.name',
      'INVALID input.password',
    ]);
    expect(await problemsAccepting(admin, token, { password: 'x'.repeat(257) })).toEqual([
      'INVALID input.password',
    ]);
    expect(await problemsAccepting(admin, token, { password: '1234567890' })).toEqual([]);
  });

  it('is replaced by the next one for that e-mail', async () => {
    const admin = await newWorkspace();
    const email = newEmail();
    const first = await invite(admin, 'OWNER', email);
    const second = await invite(admin, 'ATTENDANT', email);

    expect(await problemsAccepting(admin, first.token)).toEqual(BAD_TOKEN);
    expect(await preview(admin, second.token)).toMatchObject({ role: 'ATTENDANT' });
  });

  it('is revoked only from its own workspace', async () => {
    const admin = await newWorkspace();
    const { token, invitation } = await invite(admin, 'OWNER');
    const stranger = await newWorkspace();

    expect((await stranger.get(api.InvitationsDocument)).nodes).toEqual([]);
    expect(await stranger.problems(api.RevokeInvitationDocument, invitation)).toEqual([
      'NOT_FOUND id',
    ]);
    await admin.change(api.RevokeInvitationDocument, invitation);
    expect(await problemsAccepting(admin, token)).toEqual(BAD_TOKEN);
  });

  it('expires after seven days', async () => {
    const admin = await newWorkspace();
    const { token, invitation } = await invite(admin, 'OWNER');
    await sql(`update invitation set expires_at = expires_at - interval '7 days' where id = ?`, [
      invitation.id,
    ]);

    expect(await preview(admin, token)).toBeNull();
    expect(await problemsAccepting(admin, token)).toEqual(BAD_TOKEN);
  });

  it.each([
    ['a revoked key', (admin) => newKey(admin, Object.values(Permission)), api.RevokeKeyDocument],
    ['a removed owner', (admin) => newMember(admin, 'OWNER'), api.RemoveMemberDocument],
  ])('from %s stops working', async (_name, newIssuer, end) => {
    const admin = await newWorkspace();
    await newMember(admin, 'OWNER');
    const issuer = await newIssuer(admin);
    const { token } = await invite(issuer, 'OWNER');
    const unrelated = await invite(admin, 'OWNER');

    await admin.change(end, { id: issuer.id });

    expect(await problemsAccepting(admin, token)).toEqual(BAD_TOKEN);
    expect(await preview(admin, unrelated.token)).not.toBeNull();
  });
});

describe('inviting', () => {
  it("refuses a malformed e-mail, and a member's", async () => {
    const admin = await newWorkspace();
    const { email } = await newMember(admin, 'ATTENDANT');

    expect(await problemsInviting(admin, 'ana', 'OWNER')).toEqual(['INVALID input.email']);
    expect(await problemsInviting(admin, email, 'OWNER')).toEqual(['CONFLICT input.email']);
  });

  it('grants no permission that the inviter lacks', async () => {
    const permissions = ['WORKSPACE_MANAGE', 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'];
    const key = await newKey(await newWorkspace(), permissions);

    expect(await problemsInviting(key, newEmail(), 'MANAGER')).toEqual(['INVALID input.role']);
    expect(await problemsInviting(key, newEmail(), 'ATTENDANT')).toEqual([]);
  });

  it("is no way out of a partner's operations", async () => {
    const admin = await newWorkspace();
    const partner = await newKey(admin, Object.values(Permission), { persistedOnly: true });
    const body = sourceOf(api.CreateInvitationDocument);
    const id = createHash('sha256').update(body).digest('hex');
    const manifest = {
      format: 'apollo-persisted-query-manifest',
      version: 1,
      operations: [{ id, body, name: 'CreateInvitation', type: 'mutation' }],
    };
    await admin.change(api.RegisterOperationsDocument, { apiKeyId: partner.id, manifest });

    const { errors } = await partner.post({
      variables: { input: { email: newEmail(), role: 'OWNER' } },
      extensions: { persistedQuery: { version: 1, sha256Hash: id } },
    });

    expect(errors).toMatchObject([
      { message: expect.stringContaining('change members'), extensions: { code: 'FORBIDDEN' } },
    ]);
  });
});
