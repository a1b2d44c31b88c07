import { parseArgs } from 'node:util';
import { openStorage } from '../app/storage.js';
import { readConfig } from '../platform/config.js';
import type { Database } from '../platform/database/database.js';
import { SetupError } from '../platform/errors.js';
import { inviteFirstOwner } from '../workspaces/members/invitation.service.js';
import { WorkspaceService } from '../workspaces/workspace.service.js';
import { consoleUrl, tokenLink } from './links.js';
import { print, printable } from './output.js';

async function create(db: Database, name: string, url: string): Promise<void> {
  const { workspace, adminKey } = await new WorkspaceService(db).create(name);
  print(`Workspace ${printable(workspace.name)}: ${workspace.id}`);
  print(`Admin key, shown only this once: ${adminKey}`);
  const token = await inviteFirstOwner(db, workspace.id);
  print(`Set up the owner's account: ${tokenLink(url, 'welcome', token)}`);
}

async function list(workspaces: WorkspaceService): Promise<void> {
  for (const { id, name } of await workspaces.all()) print(`${id}  ${printable(name)}`);
}

export async function run(args: string[]): Promise<void> {
  const [action, ...words] = parseArgs({ args, allowPositionals: true }).positionals;
  if (action !== (words.length === 0 ? 'list' : 'create')) {
    throw new SetupError('Write it as: crivo workspace create NAME, or crivo workspace list');
  }
  const config = readConfig(process.env);
  const storage = await openStorage(config);
  try {
    if (action === 'list') await list(new WorkspaceService(storage.db));
    else await create(storage.db, words.join(' '), consoleUrl(config));
  } finally {
    await storage.close();
  }
}
