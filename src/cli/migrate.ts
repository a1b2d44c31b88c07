import { parseArgs } from 'node:util';
import { openStorage } from '../app/storage.js';
import { readConfig } from '../platform/config.js';
import { print } from './output.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const storage = await openStorage(readConfig(process.env));
  await storage.close();
  for (const name of storage.applied) print(`Applied ${name}`);
  print('The database is up to date.');
}
