import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { causeOf, connectStorage } from '../app/storage.js';
import { readBackupFile } from '../backup/backup-file.js';
import { restore, type Restored } from '../backup/restore.js';
import { readConfig } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import { secretBoxOf } from '../platform/secrets/secret-keys.js';
import { checkSecrets } from '../platform/secrets/stored-secrets.js';
import { journalFilesOf } from '../workspaces/journal/files.js';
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
}

function reportJournal({ journals, reapplied, suspended }: Restored): void {
  for (const { file, cause } of journals.unread) {
    print(`Could not read the journal ${printable(file)}: ${printable(cause)}.`);
    print('  If it is the only copy, restore again with --journal FILE, or repeat its changes.');
  }
  if (journals.files.length === 0) {
    if (!suspended) return;
    print('No journal was read, so contacts erased and members removed since the backup are back.');
    return print('Restore again with --journal FILE, or repeat those changes.');
  }
  for (const file of journals.files) print(`Read the journal ${printable(file)}`);
  print(`  Contacts erased again: ${reapplied.contacts}`);
  print(`  Keys revoked again: ${reapplied.keys}`);
  print(`  Removals and changes of role made again: ${reapplied.members}`);
  for (const email of reapplied.withoutPassword) {
    print(`  A password was changed since. Run: crivo member reset-password ${printable(email)}`);
  }
}

function reportAccess({ suspended }: Restored): void {
  if (!suspended) return;
  print('Sign-ins, invitations, reset links and contact tokens have ended.');
  print('These wait for an owner to resume them, in the console or with grantsResume:');
  print(`  Keys: ${suspended.keys}. The one in CRIVO_ADMIN_KEY resumes when the server starts.`);
  print(`  Event webhooks: ${suspended.webhooks}`);
  print(`  Forwarding addresses: ${suspended.forwarding}`);
  for (const name of suspended.withoutOwner) {
    print(`${printable(name)} has no owner. To add one, run: crivo member invite EMAIL`);
  }
}

export async function run(args: string[]): Promise<void> {
  const options = {
    move: { type: 'boolean', default: false },
    journal: { type: 'string', multiple: true },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...rest] = positionals;
  if (!file || rest.length > 0)
    throw new SetupError('Write it as: crivo restore FILE [--move] [--journal FILE]');
  const config = readConfig(process.env);
  const backup = await readBackupFile(file);
  const journalPlaces = {
    own: journalFilesOf(config.dataDir),
    // For a backup that names no journal, as those of release 0.1.0 do not.
    usual: journalFilesOf(readConfig({}).dataDir),
    given: (values.journal ?? []).map((path) => resolve(path)),
  };

  const storage = await connectStorage(config);
  try {
    const restored = await restore(storage.db, backup, {
      isMove: values.move,
      journalPlaces,
    }).catch((error) => {
      if (error instanceof SetupError) throw error;
      throw new SetupError(`The restore failed: ${causeOf(error)}.`);
    });
    report(restored, backup.takenAt);
    reportJournal(restored);
    reportAccess(restored);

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
