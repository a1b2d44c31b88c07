import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import {
  canSignIn,
  clientOf,
  expectClosed,
  followChatcenter,
  isSignedIn,
  newMember,
  PASSWORD,
  signIn,
} from '../support/members.js';
import { sql } from '../support/server.js';
import { newWorkspace } from '../support/workspace.js';

const NEW_PASSWORD = 'outra senha comprida';
const BAD_TOKEN = ['INVALID input.token'];

function change(currentPassword, newPassword = NEW_PASSWORD) {
  return { input: { currentPassword, newPassword } };
}

async function resetToken(issuer, { id }) {
  return (await issuer.change(api.CreatePasswordResetDocument, { id })).token;
}

function problemsResetting({ url }, token, newPassword = NEW_PASSWORD) {
  return new Client(url).problems(api.ResetPasswordDocument, { input: { token, newPassword } });
}

describe('changing a password', () => {
  it('ends the old one, the other sign-ins and any reset token', async () => {
    const chat = await startChat();
    const desk = await newMember(chat.team, 'ATTENDANT');
    const phone = await signIn(desk);
    const feed = await followChatcenter(phone, chat);
    const token = await resetToken(chat.team, desk);

    const { signedOut } = await desk.change(api.ChangePasswordDocument, change(PASSWORD));

    expect(signedOut).toBe(1);
    await expectClosed(feed);
    expect([await isSignedIn(desk), await isSignedIn(phone)]).toEqual([true, false]);
    expect(await canSignIn(desk, PASSWORD)).toBe(false);
    expect(await canSignIn(desk, NEW_PASSWORD)).toBe(true);
    expect(await problemsResetting(desk, token)).toEqual(BAD_TOKEN);
  });

  it('needs a long enough new one and the current one, which has ten guesses', async () => {
    const member = await newMember(await newWorkspace(), 'ATTENDANT');
    const problems = (variables) => member.problems(api.ChangePasswordDocument, variables);

    expect(await problems(change(PASSWORD, 'curta'))).toEqual(['INVALID input.newPassword']);
    for (let guess = 0; guess < 10; guess++) {
      expect(await problems(change(`palpite ${guess}`))).toEqual(['INVALID input.currentPassword']);
    }

    expect(await member.errorCode(api.ChangePasswordDocument, change(PASSWORD))).toBe(
      'RATE_LIMITED',
    );
  });
});

describe('a reset token', () => {
  it('sets the password once, ends every sign-in and starts a new one', async () => {
    const chat = await startChat();
    const member = await newMember(chat.team, 'ATTENDANT');
    const token = await resetToken(chat.team, member);
    const feed = await followChatcenter(member, chat);
    expect(await problemsResetting(member, token, 'curta')).toEqual(['INVALID input.newPassword']);

    const input = { token, newPassword: NEW_PASSWORD };
    const payload = await new Client(member.url).change(api.ResetPasswordDocument, { input });

    await expectClosed(feed);
    expect(await isSignedIn(member)).toBe(false);
    expect((await clientOf(member.url, payload).get(api.ViewerDocument)).id).toBe(member.id);
    expect(await canSignIn(member, PASSWORD)).toBe(false);
    expect(await canSignIn(member, NEW_PASSWORD)).toBe(true);
    expect(await problemsResetting(member, token)).toEqual(BAD_TOKEN);
  });

  it('is replaced by the next, and expires after a day', async () => {
    const admin = await newWorkspace();
    const member = await newMember(admin, 'ATTENDANT');
    const first = await resetToken(admin, member);
    const second = await resetToken(admin, member);
    expect(await problemsResetting(admin, first)).toEqual(BAD_TOKEN);

    await sql(
      `update password_reset set expires_at = expires_at - interval '24 hours' where member_id = ?`,
      [member.id],
    );

    expect(await problemsResetting(admin, second)).toEqual(BAD_TOKEN);
  });

  it('ends when its member or its issuer changes role', async () => {
    const admin = await newWorkspace();
    const issuer = await newMember(admin, 'OWNER');
    const member = await newMember(admin, 'ATTENDANT');

    for (const [{ id }, role] of [
      [member, 'OWNER'],
      [issuer, 'MANAGER'],
    ]) {
      const token = await resetToken(issuer, member);
      await admin.change(api.UpdateMemberDocument, { id, input: { role } });
      expect(await problemsResetting(admin, token)).toEqual(BAD_TOKEN);
    }
  });

  it('is no way round your own current password', async () => {
    const owner = await newMember(await newWorkspace(), 'OWNER');
    expect(await owner.problems(api.CreatePasswordResetDocument, { id: owner.id })).toEqual([
      'INVALID id',
    ]);
  });

  it('leaves the same e-mail in another workspace alone', async () => {
    const elsewhere = await newMember(await newWorkspace(), 'OWNER');
    const admin = await newWorkspace();
    const here = await newMember(admin, 'ATTENDANT', { email: elsewhere.email });

    expect(await problemsResetting(admin, await resetToken(admin, here))).toEqual([]);

    expect(await isSignedIn(elsewhere)).toBe(true);
    expect((await signIn(here, NEW_PASSWORD)).id).toBe(here.id);
    expect((await signIn(elsewhere, PASSWORD)).id).toBe(elsewhere.id);
  });
});
