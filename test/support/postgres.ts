import pg from 'pg';

/** Set both to run the tests on real servers. The role must be allowed to create databases. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;
export const REDIS_URL = process.env.TEST_REDIS_URL;

export async function onPostgres(sql, values = []) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}
