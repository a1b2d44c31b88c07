import { startNode } from '../support/rig/node.js';
import { startModel } from './model.js';

/**
 * One node on a new database, and its model. BENCH_NODE_FLAGS can turn on Node's profiler, and
 * BENCH_PROGRAM can name the `main.js` of another build.
 */
export async function setStage(
  { postgres, redis },
  delayMs,
  { embedded = false, nodeFlags = [], program = process.env.BENCH_PROGRAM } = {},
) {
  const model = await startModel(delayMs);
  const databaseUrl = embedded ? undefined : await postgres.newDatabase();
  const storage = embedded ? {} : { DATABASE_URL: databaseUrl, REDIS_URL: redis.url };
  const node = await startNode(
    { ...storage, OPENAI_BASE_URL: model.baseUrl, CRIVO_PUBLIC_URL: 'https://crivo.example' },
    {
      nodeFlags: [...nodeFlags, ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])],
      program,
    },
  );

  async function strike(contacts = []) {
    await Promise.all(contacts.map((contact) => contact.leave()));
    await node.stop();
    await model.stop();
  }
  return { node, model, databaseUrl, strike };
}
