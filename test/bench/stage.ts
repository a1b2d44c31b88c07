import { startNode } from '../support/rig/node.js';
import { startModel } from './model.js';

/** One node on a new database, and its model. BENCH_NODE_FLAGS can turn on Node's profiler. */
export async function setStage({ postgres, redis }, delayMs) {
  const model = await startModel(delayMs);
  const databaseUrl = await postgres.newDatabase();
  const settings = { DATABASE_URL: databaseUrl, REDIS_URL: redis.url };
  const node = await startNode(
    { ...settings, OPENAI_BASE_URL: model.baseUrl },
    { nodeFlags: process.env.BENCH_NODE_FLAGS?.split(' ') },
  );
  const strike = () => node.stop().then(() => model.stop());
  return { node, model, databaseUrl, strike };
}
