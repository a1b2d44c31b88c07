import { expect, it } from 'vitest';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { accept, clientOf, isSignedIn, newEmail } from '../support/members.js';
import { POSTGRES_URL } from '../support/postgres.js';
import { runProgram, serveProgram } from '../support/program.js';
import { storageSettings } from '../support/server.js';

const keyIn = (output) => /^Admin key.*: (\S+)$/m.exec(output)?.[1];
const tokenIn = (output) => /^Link.*#token=(\S+)$/m.exec(output)?.[1];

async function outputOf(args, settings) {
  const { exitCode, stdout, stderr } = await runProgram(args, settings);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  return stdout;
}

async function expectRefusal(args, settings, cause) {
  const { exitCode, stdout, stderr } = await runProgram(args, settings);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
  expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
}

it('gives a server that has never started its first owner, and later resets their password', async () => {
  const settings = await storageSettings({ isEmpty: true });
  const email = newEmail();

  const invited = await outputOf(['member', 'invite', email], settings);
  const first = await serveProgram(settings);
  expect(invited).toContain('/invitation#token=');
  const owner = await accept(first.url, tokenIn(invited));
  expect((await owner.get(api.ViewerDocument)).member).toEqual({ email, role: 'OWNER' });
  const admin = new Client(first.url, keyIn(invited));
  expect((await admin.get(api.MembersDocument)).nodes).toMatchObject([{ email }]);
  await first.stop('SIGTERM');

  await expectRefusal(['member', 'invite', email], settings, 'already a member');
  await expectRefusal(['member', 'reset-password', newEmail()], settings, 'is not a member');
  const reset = await outputOf(['member', 'reset-password', email.toUpperCase()], {
    ...settings,
    HOST: '0.0.0.0',
    PORT: '4100',
  });
  expect(reset).toContain(' http://localhost:4100/reset#token=');
  const { url } = await serveProgram(settings);
  const input = { token: tokenIn(reset), newPassword: 'outra senha comprida' };
  const again = clientOf(url, await new Client(url).change(api.ResetPasswordDocument, { input }));

  expect(await isSignedIn(new Client(url, owner.secret))).toBe(false);
  const filter = { subjectId: owner.id, action: 'UPDATED' };
  expect((await again.get(api.AuditEntriesDocument, { filter })).nodes).toMatchObject([
    { actorId: owner.id, changes: [{ field: 'password' }] },
    { actorName: 'Server operator', changes: [{ field: 'passwordResetToken' }] },
  ]);
});

it('adds and lists workspaces, and invites to the one that is named', async () => {
  const settings = await storageSettings();
  const invite = ['member', 'invite', newEmail(), '--role', 'attendant'];
  await outputOf(['workspace', 'create', 'Loja'], settings);
  const created = await outputOf(['workspace', 'create', 'Clínica', 'Sol'], {
    ...settings,
    CRIVO_PUBLIC_URL: 'https://crivo.example/',
  });
  expect(created).toContain(' https://crivo.example/welcome#token=crivo_invite_');
  expect(created.split(keyIn(created))).toHaveLength(2);
  const [, id] = /^Workspace Clínica Sol: (\S+)$/m.exec(created);

  expect(await outputOf(['workspace', 'list'], settings)).toMatch(
    new RegExp(`^\\S+  Loja\n${id}  Clínica Sol\n$`),
  );
  await expectRefusal(invite, settings, 'Say which workspace');
  await expectRefusal([...invite, '--workspace', 'Bar'], settings, 'There is no workspace "Bar"');
  const invited = await outputOf([...invite, '--workspace', 'clínica sol'], settings);

  const { url } = await serveProgram(settings);
  const member = await accept(url, tokenIn(invited));
  expect(await member.get(api.ViewerDocument)).toMatchObject({
    member: { role: 'ATTENDANT' },
    workspace: { id },
  });
  expect((await new Client(url, keyIn(created)).get(api.ViewerDocument)).workspace.id).toBe(id);
});

it.runIf(POSTGRES_URL)('invites beside a running server on PostgreSQL', async () => {
  const settings = await storageSettings();
  const { url } = await serveProgram(settings);
  const invited = await outputOf(['member', 'invite', newEmail()], settings);

  expect(keyIn(invited)).toBeUndefined();
  expect(await isSignedIn(await accept(url, tokenIn(invited)))).toBe(true);
});

it.each([
  ['member', 'Write it as: crivo member invite'],
  ['member invite ana', 'EMAIL: Must be an e-mail address.'],
  ['member invite ana@loja.example --role chefe', '--role: '],
  ['member reset-password ana@loja.example --role owner', 'Write it as'],
  ['workspace create', 'Write it as: crivo workspace create'],
])('crivo %s is refused in one line', (line, cause) => expectRefusal(line.split(' '), {}, cause));
