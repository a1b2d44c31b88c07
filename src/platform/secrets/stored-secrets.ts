import type { Database } from '../database/database.js';
import type { Log } from '../monitoring/log.js';
import type { SecretBox } from './secrets.js';

const PAGE_SIZE = 500;
const NIL_ID = '00000000-0000-0000-0000-000000000000';

interface SealedColumn {
  table: string;
  column: string;
  ownerColumn: string;
}

interface StoredSecret extends SealedColumn {
  owner: string;
  sealed: string;
}

export interface SecretsReport {
  /** Sealed with the key that seals now. */
  current: number;
  /** Sealed with a key that only opens. */
  spare: number;
  /** Those that no key opens, each as its table and its row's id. */
  unreadable: string[];
}

/** A secret is kept in a column named `sealed_…`, and is sealed for its row's primary key. */
export function sealedColumns(db: Database): SealedColumn[] {
  return Object.values(db.orm.getMetadata().getAll()).flatMap((entity) => {
    const [ownerColumn = ''] = entity.getPrimaryProps().flatMap(({ fieldNames }) => fieldNames);
    return entity.props
      .flatMap(({ fieldNames }) => fieldNames)
      .filter((column) => column.startsWith('sealed_'))
      .map((column) => ({ table: entity.tableName, column, ownerColumn }));
  });
}

async function* storedSecrets(db: Database): AsyncGenerator<StoredSecret> {
  for (const place of sealedColumns(db)) {
    const { table, column, ownerColumn } = place;
    let after: string | undefined = NIL_ID;
    while (after !== undefined) {
      const page: { owner: string; sealed: string }[] = await db.query(
        `select ${ownerColumn} as owner, ${column} as sealed from ${table}
         where ${column} is not null and ${ownerColumn} > ? order by 1 limit ${PAGE_SIZE}`,
        [after],
      );
      for (const row of page) yield { ...place, ...row };
      after = page[PAGE_SIZE - 1]?.owner;
    }
  }
}

export async function checkSecrets(db: Database, box: SecretBox): Promise<SecretsReport> {
  const report: SecretsReport = { current: 0, spare: 0, unreadable: [] };
  for await (const { table, owner, sealed } of storedSecrets(db)) {
    const key = box.keyOf(sealed, owner);
    if (key === null) report.unreadable.push(`${table} ${owner}`);
    else report[key] += 1;
  }
  return report;
}

/** Seals what a spare key opens with the current one, and returns how many. Safe beside running nodes. */
export async function resealSecrets(db: Database, box: SecretBox): Promise<number> {
  let resealed = 0;
  for await (const { table, column, ownerColumn, owner, sealed } of storedSecrets(db)) {
    if (box.keyOf(sealed, owner) !== 'spare') continue;
    // Only if it is still the value that was read: someone may have replaced the secret since.
    const changed = await db.query(
      `update ${table} set ${column} = ? where ${ownerColumn} = ? and ${column} = ? returning 1`,
      [box.seal(box.open(sealed, owner), owner), owner, sealed],
    );
    resealed += changed.length;
  }
  return resealed;
}

/** Lets another process tell whether it seals with the same key, without giving the key away. */
export function proofOfKey(box: SecretBox): string {
  return box.seal(null, NIL_ID);
}

export function sealsWithKeyOf(proof: string, box: SecretBox): boolean {
  return box.keyOf(proof, NIL_ID) === 'current';
}

/** The node still starts: all that needs no secret works, and the API is how one is replaced. */
export async function logUnreadableSecrets(db: Database, box: SecretBox, log: Log): Promise<void> {
  const { length: secrets } = (await checkSecrets(db, box)).unreadable;
  if (secrets === 0) return;
  log.error(
    { secrets },
    'Secrets were sealed with another CRIVO_SECRET_KEY. See: crivo secrets check',
  );
}
