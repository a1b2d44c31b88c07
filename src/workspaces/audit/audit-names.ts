/** Names for the ids and hashes in the trail, which mean nothing to a reader. */
import { validate as isUuid } from 'uuid';
import { batched, groupBy, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { Field, ID, ObjectType } from '../../platform/graphql/decorators.js';
import { operationNameOf } from '../../platform/graphql/operation-name.js';
import type { AuditChange } from './audit-entry.js';

@ObjectType('What an id or a hash stands for.')
export class AuditName {
  @Field(() => ID, 'The id, or the hash of an operation.')
  id!: string;

  @Field(() => String, 'Its name now, or the last that the trail knows if it is gone.')
  name!: string;
}

type Lookup = (db: Database, workspaceId: string, ids: string[]) => Promise<AuditName[]>;
type LoadName = (workspaceId: string, id: string) => Promise<string | undefined>;

const IN_WORKSPACE = 'where workspace_id = ? and id in (?)';
const NAMED_TABLES = ['agent', 'integration', 'channel', 'member', 'api_key'];

const ofSetup: Lookup = async (db, workspaceId, ids) => {
  const found = await db.query<AuditName>(
    NAMED_TABLES.map((table) => `select id, name from ${table} ${IN_WORKSPACE}`).join(
      ' union all ',
    ),
    NAMED_TABLES.flatMap(() => [workspaceId, ids]),
  );
  const gone = ids.filter((id) => !found.some((each) => each.id === id));
  if (gone.length === 0) return found;
  const remembered = await db.query<AuditName>(
    `select distinct on (subject_id) subject_id as id, subject_name as name from audit_entry
     where workspace_id = ? and subject_id in (?) and subject_name is not null
     order by subject_id, audit_entry.id desc`,
    [workspaceId, gone],
  );
  return [...found, ...remembered];
};

const ofContacts: Lookup = (db, workspaceId, ids) =>
  db.query(`select id, coalesce(name, phone, email) as name from contact ${IN_WORKSPACE}`, [
    workspaceId,
    ids,
  ]);

const ofOperations: Lookup = async (db, workspaceId, hashes) => {
  const rows = await db.query<{ hash: string; body: string }>(
    `select distinct on (hash) hash, body from persisted_operation
     where api_key_id in (select id from api_key where workspace_id = ?) and hash in (?)`,
    [workspaceId, hashes],
  );
  return rows.map(({ hash, body }) => ({ id: hash, name: operationNameOf(body) ?? '' }));
};

function loaderOf(db: Database, lookUp: Lookup): LoadName {
  const load: Load<string | undefined> = batched(async (keys) => {
    const pairs = keys.map((key) => key.split(' ') as [workspaceId: string, id: string]);
    const pairsOf = groupBy(pairs, ([workspaceId]) => workspaceId);
    const names = new Map<string, string>();
    for (const workspaceId of new Set(pairs.map(([each]) => each))) {
      const ids = pairsOf(workspaceId).map(([, id]) => id);
      for (const { id, name } of await lookUp(db, workspaceId, ids)) {
        if (name) names.set(`${workspaceId} ${id}`, name);
      }
    }
    return (key) => names.get(key);
  });
  return (workspaceId, id) => load(`${workspaceId} ${id}`);
}

/** No access check. */
export class AuditNames {
  readonly ofContact: LoadName;
  private readonly ofSetup: LoadName;
  private readonly ofOperation: LoadName;

  constructor(db: Database) {
    this.ofContact = loaderOf(db, ofContacts);
    this.ofSetup = loaderOf(db, ofSetup);
    this.ofOperation = loaderOf(db, ofOperations);
  }

  async inChange(workspaceId: string, change: AuditChange): Promise<AuditName[]> {
    const { field, from, to, knownNames } = change;
    const texts = [from, to].flat().filter((value) => typeof value === 'string');
    const isOperations = field === 'operations';
    const ids = isOperations ? texts : texts.filter((text) => field.endsWith('Id') && isUuid(text));
    const load = isOperations ? this.ofOperation : this.ofSetup;
    const named = await Promise.all(
      ids.map(async (id) => ({ id, name: knownNames?.[id] ?? (await load(workspaceId, id)) })),
    );
    return named.filter((each): each is AuditName => Boolean(each.name));
  }
}
