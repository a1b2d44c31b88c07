import { parseArgs } from 'node:util';
import { causeOf, connectStorage } from '../app/storage.js';
import { readBackupFile } from '../backup/backup-file.js';
import { restore, type Restored } from '../backup/restore.js';
import { readConfig } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import { secretBoxOf } from '../platform/secret-keys.js';
import { checkSecrets } from '../platform/stored-secrets.js';
import { print, printable, printError } from './output.js';

function report({ rows, foreignTables, applied, held }: Restored, takenAt: string): void {
  print(`Restored ${rows} rows, as of ${takenAt}.`);
  for (const name of foreignTables)
    print(`Left out ${printable(name)}, which is not Crivo's table.`);
  for (const name of applied) print(`Applied ${name}`);
  if (!held) return;
  print('What was pending may have been done since, so it is left to the team:');
  print(`  Queued messages, now UNCONFIRMED: ${held.messages}`);
  print(`  Queued writes, now UNCONFIRMED: ${held.writes}`);
  print(`  Conversations that awaited a reply: ${held.conversations}`);
  print(`  WhatsApp messages yet to be taken in: ${held.webhooks}`);
  print('Repeat any erasure of a contact, and any removal of a key or member, made since then.');
}

export async function run(args: string[]): Promise<void> {
  const options = { move: { type: 'boolean', default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...rest] = positionals;
  if (!file || rest.length > 0) throw new SetupError('Write it as: crivo restore FILE [--move]');
  const config = readConfig(process.env);
  const backup = await readBackupFile(file);

  const storage = await connectStorage(config);
  try {
    const restored = await restore(storage.db, backup, { isMove: values.move }).catch((error) => {
      if (error instanceof SetupError) throw error;
      throw new SetupError(`The restore failed: ${causeOf(error)}.`);
    });
    report(restored, backup.takenAt);

    const { unreadable } = await checkSecrets(storage.db, secretBoxOf(config));
    if (unreadable.length === 0) return;
    printError(
      `crivo: The data is restored, but the secret key does not open ${unreadable.length} of its secrets. ` +
        'Set CRIVO_SECRET_KEY to the key of the time of the backup, then run: crivo secrets check',
    );
    process.exitCode = 2;
  } finally {
    await storage.close();
  }
}
