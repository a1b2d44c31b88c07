import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config.js';
import { flushFolder } from '../flush.js';
import { newToken, SecretBox } from './secrets.js';

const KEY_FILE = 'secret.key';
const RETIRED_PREFIX = `${KEY_FILE}.until-`;

type KeySettings = Pick<Config, 'secretKey' | 'spareSecretKey' | 'databaseUrl' | 'dataDir'>;

function readKey(file: string): string {
  return readFileSync(file, 'utf8').trim();
}

/** Through a rename, so that an interruption never leaves half a key. */
function writeKey(dataDir: string, name: string, key: string): string {
  const [unfinished, file] = [join(dataDir, 'key.partial'), join(dataDir, name)];
  writeFileSync(unfinished, key, { mode: 0o600, flush: true });
  renameSync(unfinished, file);
  // Or a power cut could keep what the key has sealed, and lose the key.
  flushFolder(dataDir);
  return file;
}

/** The embedded database's secret key, made when first needed and kept beside the data. */
function keepSecretKey(dataDir: string): string {
  const file = join(dataDir, KEY_FILE);
  if (!existsSync(file)) writeKey(dataDir, KEY_FILE, newToken(''));
  return readKey(file);
}

function keysInFolder(dataDir: string): string[] {
  return readdirSync(dataDir)
    .filter((name) => name === KEY_FILE || name.startsWith(RETIRED_PREFIX))
    .map((name) => readKey(join(dataDir, name)));
}

/** With the embedded database, call it once that is open, when no other process can be making the key. */
export function secretBoxOf(config: KeySettings): SecretBox {
  const { secretKey, spareSecretKey, databaseUrl, dataDir } = config;
  const key = secretKey ?? keepSecretKey(dataDir);
  // On PostgreSQL a folder's key would open secrets on one node only, and hide that others cannot.
  const kept = databaseUrl === undefined ? keysInFolder(dataDir) : [];
  return new SecretBox(key, spareSecretKey === undefined ? kept : [spareSecretKey, ...kept]);
}

/** Gives the folder a new key. The former one goes on opening, from the file that is returned. */
export function replaceKeptKey(dataDir: string): string {
  const now = new Date().toISOString().replace(/[-:.]/g, '');
  const retired = writeKey(dataDir, RETIRED_PREFIX + now, keepSecretKey(dataDir));
  writeKey(dataDir, KEY_FILE, newToken(''));
  return retired;
}
