import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { SIGN_INS_PER_ADDRESS } from '../../src/workspaces/members/sign-in-limits.js';
import { Client } from './client.js';
import * as api from './generated/graphql.js';
import { sharedServer } from './server.js';

export const PASSWORD = 'uma senha comprida';

/** Sign-in finds an e-mail in every workspace, so no two tests may share one. */
export function newEmail() {
  return `${randomUUID()}@loja.example`;
}

export function invite(admin, role, email = newEmail()) {
  return admin.change(api.CreateInvitationDocument, { input: { email, role } });
}

/** A client that holds the token of a payload which signs in. */
export function clientOf(url, { token, viewer }) {
  return Object.assign(new Client(url, token), { id: viewer.id, email: viewer.member.email });
}

export async function accept(url, token, { name = 'Ana', password = PASSWORD } = {}) {
  const input = { token, name, password };
  return clientOf(url, await new Client(url).change(api.AcceptInvitationDocument, { input }));
}

export async function newMember(admin, role, options = {}) {
  return accept(admin.url, (await invite(admin, role, options.email)).token, options);
}

/** The whole response. All tests come from one address, whose count is therefore cleared first. */
export async function trySignIn(email, password = PASSWORD, workspaceId?) {
  const { url, services } = await sharedServer();
  await services.rateLimits.reset(SIGN_INS_PER_ADDRESS, '127.0.0.1');
  return new Client(url).send(api.SignInDocument, { input: { email, password, workspaceId } });
}

/** Another sign-in of the same member. */
export async function signIn({ url, email }, password = PASSWORD) {
  const { data } = await trySignIn(email, password);
  expect(data.signIn.userErrors).toEqual([]);
  return clientOf(url, data.signIn);
}

export async function canSignIn({ email }, password) {
  return (await trySignIn(email, password)).data.signIn.token !== null;
}

export async function isSignedIn(client) {
  return (await client.errorCode(api.ViewerDocument)) !== 'UNAUTHENTICATED';
}

/** A subscription that has already delivered an event of the chat. */
export async function followChatcenter(client, chat) {
  const after = await client.get(api.EventCursorDocument);
  const feed = client.subscribe(api.ChatcenterEventsDocument, { after });
  await chat.teamSays('Olá');
  await expect.poll(() => feed.items.length).toBeGreaterThan(0);
  return feed;
}

/** Gives up before the periodic recheck, so that only the revocation itself can pass it. */
export function expectClosed(feed) {
  return expect.poll(() => feed.closeCode, { timeout: 20_000 }).toBe(4403);
}
