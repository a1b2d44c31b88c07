import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { backUp } from '../backup/back-up.js';
import { readConfig } from '../platform/config.js';
import { openPostgres } from '../platform/database/connect.js';
import { messageOf, SetupError } from '../platform/errors.js';
import { print } from './output.js';

export async function run(args: string[]): Promise<void> {
  const [file, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || rest.length > 0) throw new SetupError('Write it as: crivo backup FILE');
  const config = readConfig(process.env);
  if (config.databaseUrl === undefined && !existsSync(config.dataDir)) {
    throw new SetupError(`CRIVO_DATA_DIR (${config.dataDir}) does not exist.`);
  }

  const postgres = await openPostgres(config);
  try {
    print(`Wrote ${await backUp(postgres, file)} rows to ${file}.`);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`No backup was written: ${messageOf(error)}.`);
  } finally {
    await postgres.close();
  }
  const key =
    config.secretKey === undefined ? `secret.key in ${config.dataDir}` : 'CRIVO_SECRET_KEY';
  print(`The secret key is not in it. Keep a copy of ${key} somewhere else.`);
}
