import { readFileSync } from 'node:fs';
import pg from 'pg';
import { startNode } from '../../support/rig/node.js';
import { createClinicAgent } from '../clinic.js';

const SEED = readFileSync(new URL('seed.sql', import.meta.url), 'utf8');
const AGENTS = 4;
const SEEDED_TABLES = [
  'contact',
  'conversation',
  'conversation_tag',
  'message',
  'turn',
  'review',
  'screening',
  'finding',
];

/** Building an index once is several times quicker than filling it row by row. */
async function withoutIndexes(client, load) {
  const { rows } = await client.query(
    `select indexname, indexdef from pg_indexes
     where schemaname = 'public' and tablename = any($1) and indexdef not like '% UNIQUE %'`,
    [SEEDED_TABLES],
  );
  for (const { indexname } of rows) await client.query(`drop index ${indexname}`);
  await load();
  for (const { indexdef } of rows) await client.query(indexdef);
}

/** Fills a new database with that many reviews, and the rest of what the console reads. */
export async function seedHistory(databaseUrl, reviews, endsAt) {
  const node = await startNode({ DATABASE_URL: databaseUrl });
  while ((await node.api.get('{ agents { nodes { id } } }')).nodes.length < AGENTS) {
    await createClinicAgent(node.api);
  }
  const viewer = await node.api.get('{ viewer { id } }');
  await node.stop();

  const client = new pg.Client(databaseUrl);
  await client.connect();
  // As a replica, it skips the check of each foreign key.
  await client.query(`set session_replication_role = replica; set maintenance_work_mem = '512MB'`);
  await client.query(
    `create temp table seeded as
     select workspace_id, array_agg(id order by id) as agent_ids,
       $1::int as reviews, $2::timestamptz as ends_at, $3::uuid as staff_id
     from agent group by workspace_id`,
    [reviews, endsAt, viewer.id],
  );
  await client.query('analyze seeded');
  await withoutIndexes(client, () => client.query(SEED));
  await client.query('vacuum analyze');
  await client.query('checkpoint');
  await client.end();
}
