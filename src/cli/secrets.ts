import { parseArgs } from 'node:util';
import { openStorage } from '../app/storage.js';
import { readConfig } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import { replaceKeptKey, secretBoxOf } from '../platform/secrets/secret-keys.js';
import {
  checkSecrets,
  resealSecrets,
  sealsWithKeyOf,
  type SecretsReport,
} from '../platform/secrets/stored-secrets.js';
import { print } from './output.js';

const ACTIONS = ['check', 'reseal', 'rotate'];
const ALONE = {
  aloneBecause:
    'Stop it first: a server reads its key as it starts, and could not open what a new one seals.',
};

function report({ current, spare, unreadable }: SecretsReport): void {
  print(`Sealed with the current key: ${current}`);
  print(`Sealed with a spare key: ${spare}`);
  print(`Opened by no key: ${unreadable.length}`);
  for (const secret of unreadable) print(`  ${secret}`);
  if (unreadable.length === 0) return;
  throw new SetupError(
    'Some secrets do not open. Set CRIVO_SPARE_SECRET_KEY to the key that sealed them, or replace them.',
  );
}

export async function run(args: string[]): Promise<void> {
  const [action = '', ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!ACTIONS.includes(action) || rest.length > 0) {
    throw new SetupError('Write it as: crivo secrets check, reseal or rotate');
  }
  const config = readConfig(process.env);
  if (action === 'rotate' && config.secretKey !== undefined) {
    throw new SetupError(
      'The key comes from CRIVO_SECRET_KEY. Change it there, with the former one in CRIVO_SPARE_SECRET_KEY, then run: crivo secrets reseal',
    );
  }

  const storage = await openStorage(config, action === 'rotate' ? ALONE : {});
  try {
    if (action === 'rotate') {
      print(`The former key, which earlier backups need, is in ${replaceKeptKey(config.dataDir)}`);
    }
    const box = secretBoxOf(config);
    if (action === 'reseal' && storage.lender && !sealsWithKeyOf(storage.lender.keyProof, box)) {
      throw new SetupError(
        'The running server has another secret key, and could not open what this one seals. Restart it with these settings first.',
      );
    }
    if (action !== 'check') print(`Resealed: ${await resealSecrets(storage.db, box)}`);
    report(await checkSecrets(storage.db, box));
  } finally {
    await storage.close();
  }
}
