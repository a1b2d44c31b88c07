import { parseArgs } from 'node:util';
import { z } from 'zod';
import { openStorage } from '../app/storage.js';
import { readConfig, type Config } from '../platform/config.js';
import type { Database } from '../platform/database/database.js';
import { SetupError } from '../platform/errors.js';
import { parseInput } from '../platform/validation.js';
import { asOperator } from '../workspaces/members/authority.js';
import { memberEmail } from '../workspaces/members/fields.js';
import { invite } from '../workspaces/members/invitation.service.js';
import { Member } from '../workspaces/members/member.js';
import { issueReset } from '../workspaces/members/password.service.js';
import { MemberRole } from '../workspaces/members/role.js';
import type { IssuedToken } from '../workspaces/members/tokens.js';
import type { Workspace } from '../workspaces/workspace.js';
import { WorkspaceService } from '../workspaces/workspace.service.js';
import { consoleUrl, tokenLink } from './links.js';
import { print, printable } from './output.js';

const USAGE =
  'Write it as: crivo member invite EMAIL [--role ROLE] [--workspace ID], or crivo member reset-password EMAIL [--workspace ID]';
const SEE_LIST = 'See: crivo workspace list';

const OPTIONS = { workspace: { type: 'string' }, role: { type: 'string' } } as const;

/** On a server that has never started, makes the first workspace as starting would. */
async function listWorkspaces(db: Database, config: Config): Promise<Workspace[]> {
  const service = new WorkspaceService(db);
  const existing = await service.all();
  if (existing.length > 0) return existing;
  const madeKey = await service.prepareFirst(config.adminKey);
  if (madeKey !== null) print(`Admin key, shown only this once: ${madeKey}`);
  return service.all();
}

function chooseWorkspace(workspaces: Workspace[], idOrName: string | undefined): Workspace {
  const wanted = idOrName?.toLowerCase();
  const [found, another] = workspaces.filter(
    ({ id, name }) => wanted === undefined || id === wanted || name.toLowerCase() === wanted,
  );
  if (!found) throw new SetupError(`There is no workspace "${idOrName}". ${SEE_LIST}`);
  if (another) throw new SetupError(`Say which workspace, with --workspace ID. ${SEE_LIST}`);
  return found;
}

async function inviteMember(
  db: Database,
  workspace: Workspace,
  email: string,
  role: MemberRole,
): Promise<IssuedToken> {
  const { invitation, token } = await asOperator(db, workspace.id, async ({ em }, operator) => {
    if (await em.findOne(Member, { workspaceId: workspace.id, email })) {
      throw new SetupError(`${email} is already a member. Use: crivo member reset-password`);
    }
    return invite(em, operator, { email, role });
  });
  print(`Invited ${email} to ${printable(workspace.name)} as ${role}.`);
  return { token, expiresAt: invitation.expiresAt };
}

async function resetPassword(
  db: Database,
  workspace: Workspace,
  email: string,
): Promise<IssuedToken> {
  const issued = await asOperator(db, workspace.id, async ({ em }, operator) => {
    const member = await em.findOne(Member, { workspaceId: workspace.id, email });
    if (!member) throw new SetupError(`${email} is not a member of that workspace.`);
    return issueReset(em, operator, member);
  });
  print(`${email} can set a new password for ${printable(workspace.name)}.`);
  return issued;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [action, givenEmail] = positionals;
  const isReset = action === 'reset-password' && values.role === undefined;
  if ((action !== 'invite' && !isReset) || positionals.length !== 2) throw new SetupError(USAGE);
  const email = parseInput(memberEmail, givenEmail, ['EMAIL']);
  const role = parseInput(z.enum(MemberRole), values.role?.toUpperCase() ?? 'OWNER', ['--role']);

  const config = readConfig(process.env);
  const storage = await openStorage(config);
  try {
    const { db } = storage;
    const workspace = chooseWorkspace(await listWorkspaces(db, config), values.workspace);
    const { token, expiresAt } = isReset
      ? await resetPassword(db, workspace, email)
      : await inviteMember(db, workspace, email, role);
    const link = tokenLink(consoleUrl(config), isReset ? 'reset' : 'invitation', token);
    print(`Link, shown only this once: ${link}`);
    print(`It works once, before ${expiresAt.toISOString()}, while the server is running.`);
  } finally {
    await storage.close();
  }
}
