/** PGlite, with what it leaves out: flushing to disk, and stopping when PostgreSQL has stopped. */
import { constants, existsSync, fsyncSync } from 'node:fs';
import { rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { messageOf } from '../../errors.js';
import { FLUSHES_FOLDERS, flushFolder, flushOpenFolder } from '../../flush.js';
import { flushTree, meansNoRoom } from './disk.js';

export interface Watcher {
  onNoRoom(): void;
  /** Must not return: PGlite would call the stopped PostgreSQL again, for ever. */
  onCrash(cause: string): never;
}

/** The part of Emscripten's bridge to Node's files that is changed here. */
interface NodeFiles {
  tryFSOperation: <Result>(operation: () => Result) => Result;
  stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
}

/** How PGlite leaves PostgreSQL's main loop after an ordinary error in a statement. */
const STATEMENT_FAILED = 100;

const SETTINGS = [
  // The default, fdatasync, does nothing in Emscripten.
  'wal_sync_method=fsync',
  // How much of the log is kept to be written over, after a checkpoint.
  'min_wal_size=32MB',
  'max_wal_size=64MB',
];
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

function mendFiles(module: PGlite['Module'], watcher: Watcher): void {
  const files = module.NODEFS as unknown as NodeFiles;
  const { tryFSOperation: translatingErrors } = files;
  files.tryFSOperation = (operation) =>
    translatingErrors(() => {
      try {
        return operation();
      } catch (error) {
        if (!meansNoRoom(error)) throw error;
        watcher.onNoRoom();
        throw Object.assign(error as Error, { code: 'ENOSPC' });
      }
    });
  files.stream_ops.fsync = ({ nfd, node }) =>
    files.tryFSOperation(() => {
      if ((node.mode & constants.S_IFMT) !== constants.S_IFDIR) fsyncSync(nfd);
      else if (FLUSHES_FOLDERS) flushOpenFolder(nfd);
      return 0;
    });
}

/** An extension is PGlite's way in before PostgreSQL starts, which is when it recovers. */
function withMendedFiles(watcher: Watcher): Extension {
  return {
    name: 'files',
    setup: (_pglite, options: Partial<PGlite['Module']>) => {
      const mend = (module: PGlite['Module']): void => mendFiles(module, watcher);
      const preRun = [...(options.preRun ?? []), mend];
      return Promise.resolve({ emscriptenOpts: { ...options, preRun } });
    },
  };
}

/** Apart and then renamed, so that an interrupted first start leaves no half of a database. */
async function create(folder: string, files: Extension): Promise<void> {
  const unfinished = `${folder}.partial`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished, { extensions: { files } })).close();
  await flushTree(unfinished);
  // Fails unless it is empty: a folder that has lost PG_VERSION still holds someone's data.
  if (existsSync(folder)) await rmdir(folder);
  await rename(unfinished, folder);
}

/** PostgreSQL flushes only what it changes, and takes the rest to be on the disk already. */
async function prepare(dataDir: string, folder: string, files: Extension): Promise<void> {
  const flushedMark = join(dataDir, 'flushed');
  const isNew = !existsSync(join(folder, 'PG_VERSION'));
  if (!isNew && existsSync(flushedMark)) return;
  await (isNew ? create(folder, files) : flushTree(folder));
  await writeFile(flushedMark, '');
  flushFolder(dataDir);
  flushFolder(dirname(dataDir));
}

export async function startPglite(dataDir: string, watcher: Watcher): Promise<PGlite> {
  const folder = resolve(dataDir, 'database');
  let lastWords: string | undefined;
  const crash = (error: unknown): never => watcher.onCrash(lastWords ?? messageOf(error));
  const onStderr = (line: string): boolean => {
    // Lesser lines can quote a statement.
    lastWords ??= /^[^"']*\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
    return false;
  };

  try {
    const files = withMendedFiles(watcher);
    await prepare(resolve(dataDir), folder, files);
    // A crash leaves these behind, and PostgreSQL removes them only when it is a server.
    await rm(join(folder, 'base', 'pgsql_tmp'), { recursive: true, force: true });
    const extensions = { pg_trgm, unaccent, files };
    const pglite = await PGlite.create(folder, { extensions, startParams: START_PARAMS, onStderr });

    const { Module: module } = pglite;
    const { _PostgresMainLoopOnce: runOnce } = module;
    module._PostgresMainLoopOnce = () => {
      try {
        runOnce();
      } catch (error) {
        if ((error as { status?: number }).status === STATEMENT_FAILED) throw error;
        crash(error);
      }
    };
    // Crivo and BullMQ share the one session, so their table names must differ.
    await pglite.exec('set search_path = public, bullmq');
    return pglite;
  } catch (error) {
    if (meansNoRoom(error)) watcher.onNoRoom();
    return crash(error);
  }
}
