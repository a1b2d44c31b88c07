import { randomBytes } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { Permission } from '../../src/workspaces/actor.js';
import { addressOf } from '../../src/workspaces/caller.js';
import { SIGN_INS_PER_ADDRESS } from '../../src/workspaces/members/sign-in-limits.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { RemoteClient } from '../support/remote-client.js';
import { sourceOf } from '../support/source.js';
import * as api from '../support/generated/graphql.js';
import {
  canSignIn,
  expectClosed,
  followChatcenter,
  isSignedIn,
  newEmail,
  newMember,
  PASSWORD,
  signIn,
  trySignIn,
} from '../support/members.js';
import { POSTGRES_URL, REDIS_URL } from '../support/postgres.js';
import { serverSettings, sharedServer, sql, storageSettings } from '../support/server.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const WRONG = 'não é esta a senha';

async function startNode(settings) {
  const app = await startApp(readConfig(settings));
  onTestFinished(() => app.close());
  return app;
}

async function guess(email, times) {
  const tries = await Promise.all(Array.from({ length: times }, () => trySignIn(email, WRONG)));
  return tries.map(
    ({ data, errors }) => errors?.[0].extensions.code ?? data.signIn.userErrors[0].code,
  );
}

describe('signing in', () => {
  it('gives a token that tells who the member is, in any letter case of the e-mail', async () => {
    const admin = await newWorkspace();
    const { id, url, email } = await newMember(admin, 'MANAGER', { name: 'Bia' });

    const member = await signIn({ url, email: ` ${email.toUpperCase()} ` });

    expect(await member.get(api.ViewerDocument)).toEqual({
      id,
      name: 'Bia',
      member: { email, role: 'MANAGER' },
      permissions: ['AGENTS_MANAGE', 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'],
      workspace: await admin.get('{ workspace { id name } }'),
      agentId: null,
      persistedOnly: false,
      hasModel: true,
      expiresAt: expect.any(String),
    });
  });

  it("answers alike to a wrong password, an unknown e-mail and another's workspace", async () => {
    const { email } = await newMember(await newWorkspace(), 'OWNER');
    const other = await (await newWorkspace()).get('{ workspace { id } }');

    const wrong = await trySignIn(email, WRONG);

    expect(wrong.data.signIn).toMatchObject({
      token: null,
      workspaces: null,
      userErrors: [{ code: 'INVALID', message: 'The e-mail or the password is wrong.' }],
    });
    expect(await trySignIn(newEmail())).toEqual(wrong);
    expect(await trySignIn('', '')).toEqual(wrong);
    expect(await trySignIn(email, PASSWORD, other.id)).toEqual(wrong);
  });

  it('refuses a NUL character as bad input', async () => {
    const { data } = await trySignIn('a\0@loja.example');
    expect(data.signIn.userErrors).toMatchObject([{ code: 'INVALID', field: ['input', 'email'] }]);
  });

  it('takes an accent however the keyboard encodes it', async () => {
    const password = 'pão com açúcar';
    const member = await newMember(await newWorkspace(), 'OWNER', { password });
    expect(await canSignIn(member, password.normalize('NFD'))).toBe(true);
  });

  it('opens only the workspaces of that password, and enters the one asked for', async () => {
    const email = newEmail();
    const ids = [];
    for (const password of [PASSWORD, PASSWORD, 'a senha da terceira']) {
      const member = await newMember(await newWorkspace(), 'OWNER', { email, password });
      ids.push((await member.get(api.ViewerDocument)).workspace.id);
    }
    const enter = async (id?) => (await trySignIn(email, PASSWORD, id)).data.signIn;

    const first = await enter();

    expect(first.viewer.workspace.id).toBe(ids[0]);
    expect(first.workspaces.map(({ id }) => id).sort()).toEqual(ids.slice(0, 2));
    expect((await enter(ids[1])).viewer.workspace.id).toBe(ids[1]);
    expect((await enter(ids[2])).token).toBeNull();
  });

  it('stores neither the password nor the token', async () => {
    const member = await newMember(await newWorkspace(), 'OWNER');
    const rows = await sql(
      'select * from member join member_session on member_id = member.id where member.id = ?',
      [member.id],
    );
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).not.toContain(PASSWORD);
    expect(JSON.stringify(rows)).not.toContain(member.secret);
  });

  it('gives a token that expires', async () => {
    const member = await newMember(await newWorkspace(), 'OWNER');
    await sql(
      `update member_session set expires_at = expires_at - interval '30 days' where member_id = ?`,
      [member.id],
    );
    expect(await isSignedIn(member)).toBe(false);
  });
});

describe('viewer', () => {
  it('describes a key too, and refuses a contact and a stranger', async () => {
    const chat = await startChat();
    const key = await newKey(chat.team, ['REVIEWS_REQUEST'], { agentId: chat.agentId });

    expect(await key.get(api.ViewerDocument)).toMatchObject({
      id: key.id,
      member: null,
      permissions: ['REVIEWS_REQUEST'],
      agentId: chat.agentId,
      expiresAt: null,
    });
    expect(await chat.contact.errorCode(api.ViewerDocument)).toBe('FORBIDDEN');
    expect(await new Client(key.url).errorCode(api.ViewerDocument)).toBe('UNAUTHENTICATED');
  });

  it('tells the first owner, invited with the admin key, that the server has no model', async () => {
    const { url, newAdminKey } = await startNode(await storageSettings());
    const owner = await newMember(new Client(url, newAdminKey), 'OWNER');

    expect(await owner.get(api.ViewerDocument)).toMatchObject({
      hasModel: false,
      permissions: Object.values(Permission),
    });
  });
});

describe('the throttle', () => {
  it('lets ten guesses through, even when sent at once, and then not the right password', async () => {
    const admin = await newWorkspace();
    const member = await newMember(admin, 'OWNER');
    const colleague = await newMember(admin, 'OWNER');

    const codes = await guess(member.email, 13);

    expect(codes.sort()).toEqual([...Array(10).fill('INVALID'), ...Array(3).fill('RATE_LIMITED')]);
    expect((await trySignIn(member.email.toUpperCase())).errors[0]).toMatchObject({
      message: expect.stringContaining('10 sign-in attempts'),
      extensions: { code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) },
    });
    expect(await isSignedIn(member)).toBe(true);
    expect(await canSignIn(colleague, PASSWORD)).toBe(true);

    const { token } = await admin.change(api.CreatePasswordResetDocument, { id: member.id });
    const input = { token, newPassword: 'uma senha novinha' };
    await new Client(admin.url).change(api.ResetPasswordDocument, { input });
    expect(await canSignIn(member, input.newPassword)).toBe(true);
  });

  it('starts over after a sign-in', async () => {
    const member = await newMember(await newWorkspace(), 'OWNER');
    await guess(member.email, 9);
    await signIn(member);
    expect(await guess(member.email, 2)).toEqual(['INVALID', 'INVALID']);
  });

  it('does not start over for a namesake in another workspace', async () => {
    const { email } = await newMember(await newWorkspace(), 'OWNER');
    const password = 'a senha do xará';
    const namesake = await newMember(await newWorkspace(), 'OWNER', { email, password });
    await guess(email, 9);
    await signIn(namesake, password);
    expect(await guess(email, 1)).toEqual(['RATE_LIMITED']);
  });

  it('counts a whole IPv6 network as one address', async () => {
    const settings = { ...(await storageSettings()), CRIVO_TRUSTED_PROXIES: 'loopback' };
    const { url } = await startNode(settings);
    // Random, since Redis keeps its counts from one run to the next.
    const network = `2001:db8:${randomBytes(2).toString('hex')}`;
    const tryFrom = async (address, email) => {
      const variables = { input: { email, password: WRONG } };
      const response = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-forwarded-for': address },
        body: JSON.stringify({ query: sourceOf(api.SignInDocument), variables }),
      });
      const { data, errors } = await response.json();
      return (errors ?? data.signIn.userErrors)[0].message;
    };

    const email = newEmail();
    for (let host = 1; host <= SIGN_INS_PER_ADDRESS.count; host++) {
      expect(await tryFrom(`${network}:1::${host}`, email)).not.toContain('An address');
    }

    expect(await tryFrom(`${network}:1::ffff`, newEmail())).toContain('An address has at most 100');
    expect(await tryFrom(`${network}:2::1`, newEmail())).toContain('password is wrong');
  });

  it('counts no successful sign-in against the address', async () => {
    const { email, url } = await newMember(await newWorkspace(), 'ATTENDANT');
    const { rateLimits } = (await sharedServer()).services;
    // An address of its own, since other tests sign in from the loopback and reset its count.
    const address = `10.${randomBytes(3).join('.')}`;
    const key = addressOf({ address: '127.0.0.1', claimedAddress: address });
    for (let spent = 1; spent < SIGN_INS_PER_ADDRESS.count; spent++) {
      await rateLimits.spend(SIGN_INS_PER_ADDRESS, key);
    }
    const browser = new RemoteClient(url, { 'x-forwarded-for': address });
    const enter = () =>
      browser.change(api.SignInDocument, { input: { email, password: PASSWORD } });

    await enter();

    expect((await enter()).token).toEqual(expect.any(String));
    await rateLimits.spend(SIGN_INS_PER_ADDRESS, key);
    const stranger = { input: { email: newEmail(), password: WRONG } };
    expect(await browser.errorCode(api.SignInDocument, stranger)).toBe('RATE_LIMITED');
  });
});

describe('a stranger who guesses', () => {
  const DEVICE = { 'crivo-device': randomBytes(16).toString('hex') };
  /** Random, since Redis keeps its counts from one run to the next. */
  const newAddress = () => ({ 'x-forwarded-for': `10.${randomBytes(3).join('.')}` });

  async function attempt({ url, email }, password, headers = {}) {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({
        query: sourceOf(api.SignInDocument),
        variables: { input: { email, password } },
      }),
    });
    const { data, errors } = await response.json();
    return errors?.[0].extensions.code ?? data.signIn.userErrors[0]?.code ?? 'SIGNED_IN';
  }

  /** How many of the guesses were checked. */
  async function guessFrom(member, times, headersOf) {
    const tries = Array.from({ length: times }, () => attempt(member, WRONG, headersOf()));
    return (await Promise.all(tries)).filter((code) => code === 'INVALID').length;
  }

  it('is the only one locked out, and gets few guesses from many addresses', async () => {
    const settings = { ...(await storageSettings()), CRIVO_TRUSTED_PROXIES: 'loopback' };
    const { url, newAdminKey } = await startNode(settings);
    const member = await newMember(new Client(url, newAdminKey), 'OWNER');
    const [stranger, home] = [newAddress(), newAddress()];

    expect(await guessFrom(member, 60, () => stranger)).toBe(10);
    expect(await attempt(member, PASSWORD, stranger)).toBe('RATE_LIMITED');
    expect(await attempt(member, PASSWORD, { ...home, ...DEVICE })).toBe('SIGNED_IN');

    expect(await guessFrom(member, 45, newAddress)).toBe(40);
    expect(await attempt(member, PASSWORD, home)).toBe('SIGNED_IN');
    expect(await attempt(member, PASSWORD, { ...newAddress(), ...DEVICE })).toBe('SIGNED_IN');
  });

  it('is told apart behind an unlisted proxy, and gains little by lying', async () => {
    const member = await newMember(await newWorkspace(), 'OWNER');
    const stranger = newAddress();

    expect(await guessFrom(member, 12, () => stranger)).toBe(10);
    expect(await attempt(member, PASSWORD, newAddress())).toBe('SIGNED_IN');
    expect(await guessFrom(member, 25, newAddress)).toBe(20);
  });

  it("does not lock out the member's device at the same address, nor borrow a namesake's", async () => {
    const member = await newMember(await newWorkspace(), 'OWNER');
    const password = 'a senha do xará';
    await newMember(await newWorkspace(), 'OWNER', { email: member.email, password });
    const [office, theirs] = [newAddress(), { 'crivo-device': 'f'.repeat(32) }];
    await attempt(member, PASSWORD, { ...office, ...DEVICE });
    await attempt(member, password, { ...office, ...theirs });

    await guessFrom(member, 10, () => office);

    expect(await attempt(member, PASSWORD, office)).toBe('RATE_LIMITED');
    expect(await attempt(member, PASSWORD, { ...office, ...DEVICE })).toBe('SIGNED_IN');
    expect(await attempt(member, PASSWORD, { ...office, ...theirs })).toBe('INVALID');
    expect(await guessFrom(member, 12, () => ({ ...office, ...theirs }))).toBe(9);
  });
});

describe('signing out', () => {
  it("ends one sign-in and its subscriptions, and leaves the member's others", async () => {
    const chat = await startChat();
    const desk = await newMember(chat.team, 'ATTENDANT');
    const phone = await signIn(desk);
    const deskFeed = await followChatcenter(desk, chat);
    const phoneFeed = await followChatcenter(phone, chat);

    expect((await desk.change(api.SignOutDocument)).signedOut).toBe(1);

    await expectClosed(deskFeed);
    expect(await isSignedIn(desk)).toBe(false);
    await chat.teamSays('Depois da saída');
    await expect.poll(() => JSON.stringify(phoneFeed.items)).toContain('Depois da saída');
    expect(JSON.stringify(deskFeed.items)).not.toContain('Depois da saída');
  });

  it('everywhere ends them all', async () => {
    const chat = await startChat();
    const desk = await newMember(chat.team, 'ATTENDANT');
    const phone = await signIn(desk);
    const feed = await followChatcenter(phone, chat);

    expect((await desk.change(api.SignOutDocument, { everywhere: true })).signedOut).toBe(2);

    await expectClosed(feed);
    expect(await isSignedIn(phone)).toBe(false);
  });

  it('is not for a key', async () => {
    expect(await (await newWorkspace()).errorCode(api.SignOutDocument)).toBe('FORBIDDEN');
  });
});

it.runIf(POSTGRES_URL && REDIS_URL)('two nodes share sign-outs and the throttle', async () => {
  const settings = await serverSettings();
  const first = await startNode(settings);
  const second = await startNode(settings);
  const chat = await startChat({ team: new Client(first.url, first.newAdminKey) });
  const member = await newMember(chat.team, 'ATTENDANT');
  const feed = await followChatcenter(new Client(second.url, member.secret), chat);

  await member.change(api.SignOutDocument);
  await expectClosed(feed);

  await guess(member.email, 10);
  const input = { email: member.email, password: PASSWORD };
  expect(await new Client(second.url).errorCode(api.SignInDocument, { input })).toBe(
    'RATE_LIMITED',
  );
});
