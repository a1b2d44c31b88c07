import { parseArgs } from 'node:util';
import { openStorage } from '../app/storage.js';
import { readConfig } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import { WorkspaceService } from '../workspaces/workspace.service.js';
import { print } from './output.js';

export async function run(args: string[]): Promise<void> {
  const [action, ...words] = parseArgs({ args, allowPositionals: true }).positionals;
  if (action !== 'create' || words.length === 0) {
    throw new SetupError('Write it as: crivo workspace create NAME');
  }
  const storage = await openStorage(readConfig(process.env));
  try {
    const { workspace, adminKey } = await new WorkspaceService(storage.db).create(words.join(' '));
    print(`Workspace ${workspace.name}: ${workspace.id}`);
    print(`Admin key, shown only this once: ${adminKey}`);
  } finally {
    await storage.close();
  }
}
