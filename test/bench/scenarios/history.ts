/** The console's reads in a year of history, against the last tenth of that same year. */
import { startNode } from '../../support/rig/node.js';
import { compare, WARM_UP } from '../history/compare.js';
import { readingsOf } from '../history/readings.js';
import { seedHistory } from '../history/seed.js';

const SIZES = [1_000_000, 100_000];

export async function run({ postgres, redis, report }) {
  report.section('Storing 1,000,000 reviews and 100,000, which takes some minutes');
  const endsAt = new Date();
  const databases = await Promise.all(
    SIZES.map(async (reviews) => {
      const databaseUrl = await postgres.newDatabase();
      await seedHistory(databaseUrl, reviews, endsAt);
      return databaseUrl;
    }),
  );
  const nodes = await Promise.all(
    databases.map((url) => startNode({ DATABASE_URL: url, REDIS_URL: redis.url })),
  );
  const [large, small] = await Promise.all(nodes.map(({ api }) => readingsOf(api)));

  // A node's code takes hundreds of requests to settle, whichever they are.
  for (const { Reviews, Inbox } of [large, small]) {
    for (let round = 0; round < WARM_UP; round++) {
      for (const request of [...Object.values(Reviews), ...Object.values(Inbox)]) await request();
    }
  }
  for (const group of Object.keys(large)) {
    report.section(
      `${group}: p50 / p95 in ms with 1,000,000 reviews and 100,000, and the p50 ratio`,
    );
    for (const name of Object.keys(large[group])) {
      await compare(report, name, [large[group][name], small[group][name]]);
    }
  }
  await Promise.all(nodes.map((node) => node.stop()));
}
